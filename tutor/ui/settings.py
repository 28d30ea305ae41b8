"""The learner's choices, saved as they are made."""

from tutor.progress.store import Store

# Each setting's values, the default first.
CHOICES = {
    "theme": ("dark", "light"),
    "pace": ("normal", "fast", "instant", "step", "slow"),
    "forced": ("ask", "auto"),
    "warn": ("on", "off"),
    "counter": ("on", "off"),
    "tally": ("strokes", "circles"),
    "glyphs": ("rich", "plain"),
}
SECONDS_A_MOVE = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}


class Settings:
    def __init__(self, store: Store) -> None:
        self.store = store

    def __getitem__(self, name: str) -> str:
        value = self.store.get(name, None)
        return str(value) if value in CHOICES[name] else CHOICES[name][0]

    def turn(self, name: str, step: int = 1) -> None:
        values = CHOICES[name]
        self.store.set(name, values[(values.index(self[name]) + step) % len(values)])
