"""A lesson's files as text, and errors that point at a line of one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tutor.core.notes import Note
from tutor.errors import RecordError, TutorError
from tutor.notation.fields import LARGEST_FILE, decode
from tutor.words import LANGUAGES


class LessonError(RecordError):
    def __init__(self, path: Path, line: int, cause: Note) -> None:
        super().__init__(Note("check.at", file=str(path), line=str(line), cause=cause))
        self.path = path
        self.line = line
        self.cause = cause

    def within(self, folder: Path) -> Note:
        """The same message, without the folder in the file's name."""
        return Note("check.at", **{**self.note.facts, "file": str(self.path.relative_to(folder))})


@dataclass(frozen=True)
class Source:
    """A stretch of a file, from its line `first` on."""

    path: Path
    text: str
    first: int = 1

    @classmethod
    def read(cls, path: Path) -> Source:
        with cls(path, "").blamed():
            # A folder that came from someone else must not show the reader's other files.
            strays = path.is_symlink() and path.resolve().parent != path.parent.resolve()
            if strays or not path.is_file():
                raise RecordError(Note("check.file.outside" if path.is_symlink() else "check.file.missing"))
            try:
                with path.open("rb") as file:
                    return cls(path, decode(file.read(LARGEST_FILE + 1)))
            except OSError as error:
                raise RecordError(
                    Note("input.file.unreadable", path=path.name, cause=error.strerror)
                ) from None

    def from_line(self, pattern: str) -> Source:
        """The part that starts at the first line to match, or all of it if none does."""
        found = re.search(rf"(?m)^.*(?:{pattern})", self.text)
        if not found:
            return self
        start = found.start()
        return Source(self.path, self.text[start:], self.first + self.text.count("\n", 0, start))

    def error(self, cause: Note) -> LessonError:
        if "line" in cause.facts:
            line = self.first + cause.facts["line"] - 1
            return LessonError(self.path, line, Note(cause.key, **{**cause.facts, "line": line}))
        key = cause.facts.get("key")
        place = self
        if key:
            place = self.from_line(rf"(?<![\w-])(?i:{re.escape(key)})\W?\s*[=\]]")
        return LessonError(self.path, place.first, cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives any error raised inside a place in this stretch."""
        try:
            yield
        except LessonError:
            raise
        except TutorError as error:
            raise self.error(error.note) from None


def read_pages(folder: Path, stem: str) -> dict[str, Source]:
    """A Markdown page, in each language that it has."""
    paths = {lang: folder / f"{stem}.{lang}.md" for lang in LANGUAGES}
    return {lang: Source.read(path) for lang, path in paths.items() if path.exists()}
