"""Files that a person names: typed paths, and records on disk."""

import os
import re
from pathlib import Path
from typing import BinaryIO

from tutor.core.notes import Note
from tutor.errors import RecordError, TutorError
from tutor.notation.fields import LARGEST_FILE, decode
from tutor.rules.deal import Deal
from tutor.rules.records import dumps, loads


def typed_path(text: str) -> Path:
    """A path as it is typed, as Windows copies it, or as a file dropped on the terminal spells it."""
    text = text.strip().strip("\"'“”‘’\u202a")
    if not text or re.search("[\x00-\x1f\x7f-\x9f]", text):
        raise TutorError(Note("files.wrong.no-path"))
    if os.sep == "/":
        text = text.replace("\\ ", " ")
    return Path(os.path.expanduser(re.sub("^～", "~", text))).absolute()  # noqa: PTH111 (pathlib raises for ~nobody)


def read_stream(stream: BinaryIO) -> Deal:
    return loads(decode(stream.read(LARGEST_FILE + 1)))


def read_record(path: Path) -> Deal:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise RecordError(Note("input.file.unreadable", path=str(path), cause=error.strerror)) from None
    except RecordError as error:
        raise RecordError(Note("files.wrong.within", name=path.name, cause=error.note)) from None


def write_record(deal: Deal, path: Path) -> None:
    """Replaces any file that is there, but only once the new one is whole."""
    draft = path.with_name(f".tutor-{os.getpid()}.part")
    try:
        draft.write_text(dumps(deal), encoding="utf-8")
        try:
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError(Note("files.wrong.unwritable", path=str(path), cause=error.strerror)) from None
