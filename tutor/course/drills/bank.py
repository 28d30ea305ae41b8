"""The shipped drills: a file for each theme, read when it is first wanted."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tutor.core.paths import find_assets
from tutor.course.drills.drill import Drill


class Bank:
    def __init__(self, *folders: Path) -> None:
        self.folders = folders  # a new theme goes in the first
        self._read: dict[str, dict[str, Drill]] = {}

    def themes(self) -> list[str]:
        return sorted(path.stem for folder in self.folders for path in folder.glob("*.jsonl"))

    def of(self, theme: str) -> dict[str, Drill]:
        """A theme's drills, by id."""
        if theme not in self._read:
            self._read[theme] = {drill.id: drill for drill in map(Drill.read, self._stored(theme))}
        return self._read[theme]

    def all(self) -> list[Drill]:
        return [drill for theme in self.themes() for drill in self.of(theme).values()]

    def find(self, id: str) -> Drill | None:
        """None if the drill has left the bank."""
        theme = id.rpartition("-")[0]
        if theme in self._read:
            return self._read[theme].get(id)
        # Parsing only the lines that mention it keeps the home screen quick.
        likely = (Drill.read(line) for line in self._stored(theme) if id in line)
        return next((drill for drill in likely if drill.id == id), None)

    def add(self, theme: str, drills: list[Drill]) -> None:
        self.of(theme).update((drill.id, drill) for drill in drills)
        self.folders[0].mkdir(parents=True, exist_ok=True)
        with self._path(theme).open("a", encoding="utf-8", newline="\n") as file:
            file.write(_lines(drills))

    def replace(self, theme: str, drills: list[Drill]) -> None:
        self._read[theme] = {drill.id: drill for drill in drills}
        path = self._path(theme)
        # A run that is stopped must not leave half a file.
        draft = path.with_suffix(".draft")
        draft.write_text(_lines(drills), encoding="utf-8", newline="\n")
        draft.replace(path)

    def _stored(self, theme: str) -> list[str]:
        if theme not in self.themes():
            return []
        return self._path(theme).read_text(encoding="utf-8").splitlines()

    def _path(self, theme: str) -> Path:
        paths = [folder / f"{theme}.jsonl" for folder in self.folders]
        return next(filter(Path.exists, paths), paths[0])


def _lines(drills: Iterable[Drill]) -> str:
    return "".join(f"{drill.write()}\n" for drill in drills)


@cache
def shipped_bank() -> Bank:
    return Bank(*find_assets("drills"))
