"""Choosing a file or a folder, by typing its path or by browsing."""

# Unlike pathlib's, the tests in os.path never raise.
# ruff: noqa: PTH110, PTH112, PTH113

import os
import re
from collections.abc import Callable
from datetime import datetime
from os.path import exists, isdir, isfile
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.progress.store import Store
from tutor.rules.files import typed_path

MOST_LISTED = 200
RECORD_SUFFIX = ".toml"
Purpose = Literal["open", "save", "folder"]
# A separator, and then the start of a whole path: ~/, /, C:\, or one of those in quotes.
_FRESH_START = re.compile(r"""[\\/](~[\\/]|～/|["'“][~/\\]|/|["'“]?[A-Za-z]:\\)""")


class Listing(NamedTuple):
    parent: Path | None
    folders: list[Path]
    files: list[Path]
    left_out: int = 0


def dated_name(stem: str, time: float, suffix: str) -> str:
    return f"{stem}-{datetime.fromtimestamp(time):%Y%m%d-%H%M}{suffix}"


class FileChooser:
    def __init__(
        self, store: Store, purpose: Purpose, suggested: str = "", suffix: str = "", replaces: bool = True
    ) -> None:
        """`suggested` is the name for a new file. Only files that end in `suffix` are listed."""
        self.store = store
        self.purpose = purpose
        self.suggested = suggested
        self.suffix = suffix
        self.may_replace = replaces
        self.replacing: Path | None = None  # the file that the learner is being asked about replacing
        last = store.get("folder", "")
        start = Path(last) if isdir(last) else typed_path("~")
        self.text = _spelt(start, suggested)

    def type(self, text: str) -> None:
        # A whole path that is typed, pasted or dropped after the folder takes its place.
        if whole := _FRESH_START.search(text, 1):
            text = text[whole.start(1) :]
        self.text = text
        self.replacing = None

    def enter(self, folder: Path) -> None:
        """Goes into a folder. A name to save under goes along."""
        _, begun = self._folder_and_name()
        self.type(_spelt(folder, self._name_to_save(begun)))

    def pick(self, file: Path) -> None:
        self.type(_spelt(file.parent, file.name))

    def submit(self) -> Path | None:
        """The chosen path; or None if it was a folder to go into. Raises `TutorError` if it will not do."""
        path = typed_path(self.text)
        if isdir(path):
            if self.purpose == "folder":
                return path
            self.type(_spelt(path, self.suggested))
            return None
        if self.purpose == "save":
            return self._new_file(path)
        if self.purpose == "open" and isfile(path):
            return path
        raise TutorError(Note(f"files.wrong.{self.purpose}", path=str(path)))

    def _new_file(self, path: Path) -> Path:
        if not path.suffix:
            path = path.with_name(path.name + self.suffix)
        if not isdir(path.parent):
            raise TutorError(Note("files.wrong.folder", path=str(path.parent)))
        if not exists(path):
            return path
        if self.may_replace and isfile(path):
            self.replacing = path
        raise TutorError(Note("files.wrong.exists", path=str(path)))

    def hand_over[Result](self, path: Path, accept: Callable[[Path], Result]) -> Result:
        """Unless `accept` refuses the path, the next choice starts beside it."""
        self.replacing = None
        result = accept(path)
        self.store.set("folder", str(path.parent))
        return result

    def listing(self) -> Listing:
        """The typed folder's contents; or those of the typed name's folder that begin with it."""
        try:
            folder, begun = self._folder_and_name()
        except TutorError:
            return Listing(None, [], [])
        if self._name_to_save(begun):
            begun = ""  # it names the new file, and is no search
        folders, files = _contents(folder, begun)
        files = [file for file in files if self._is_wanted(file)]
        left_out = max(0, len(folders) + len(files) - MOST_LISTED)
        folders = folders[:MOST_LISTED]
        files = files[: MOST_LISTED - len(folders)]
        parent = None if folder.parent == folder else folder.parent
        return Listing(
            parent, [folder / name for name in folders], [folder / name for name in files], left_out
        )

    def _is_wanted(self, name: str) -> bool:
        return self.purpose != "folder" and name.casefold().endswith(self.suffix)

    def _folder_and_name(self) -> tuple[Path, str]:
        path = typed_path(self.text)
        if isdir(path):
            return path, ""
        return path.parent, path.name

    def _name_to_save(self, begun: str) -> str:
        if self.purpose != "save":
            return ""
        return begun or self.suggested


def _contents(folder: Path, begun: str) -> tuple[list[str], list[str]]:
    """The names of the folders and of the files that begin so, in order, without hidden ones."""
    folders: list[str] = []
    files: list[str] = []
    try:
        with os.scandir(folder) as items:
            for item in items:
                if item.name.startswith(".") or not item.name.casefold().startswith(begun.casefold()):
                    continue
                if _is_folder(item):
                    folders.append(item.name)
                else:
                    files.append(item.name)
    except OSError:
        return [], []
    return sorted(folders, key=_alphabetical), sorted(files, key=_alphabetical)


def _alphabetical(name: str) -> tuple[str, str]:
    return name.casefold(), name


def _is_folder(item: os.DirEntry[str]) -> bool:
    # `is_dir` needs no system call, but raises at a link that leads round in a circle.
    return isdir(item) if item.is_symlink() else item.is_dir()


def _spelt(folder: Path, name: str) -> str:
    home = typed_path("~")
    if folder.is_relative_to(home):
        folder = Path("~", folder.relative_to(home))
    return f"{str(folder).rstrip(os.sep)}{os.sep}{name}"
