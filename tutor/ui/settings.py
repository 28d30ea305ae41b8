"""The learner's choices, saved as they are made."""

from tutor.progress.store import Store

# Each setting's values, the default first.
CHOICES = {
    "theme": ("dark", "light"),
    "pace": ("normal", "fast", "instant", "step", "slow"),
    "forced": ("ask", "auto"),
    "warn": ("on", "mistakes", "off"),
    "counter": ("on", "off"),
    "tally": ("strokes", "circles"),
    "glyphs": ("rich", "plain"),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self.store = store

    def __getitem__(self, name: str) -> str:
        return _chosen(name, self.store.get(name, None))

    def turn(self, name: str, step: int = 1) -> None:
        values = CHOICES[name]
        self.store.update(
            name, None, lambda old: values[(values.index(_chosen(name, old)) + step) % len(values)]
        )


def _chosen(name: str, stored: object) -> str:
    return str(stored) if stored in CHOICES[name] else CHOICES[name][0]
