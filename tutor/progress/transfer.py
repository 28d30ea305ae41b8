"""One profile as one JSON file, to keep as a copy or to carry to another computer."""

import json
import os
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.progress import schema
from tutor.progress.profiles import LONGEST_NAME, Profile, Profiles, tidy_name

FORMAT = "chinese-card-tutor profile"
LARGEST_MB = 200


def export_profile(store: Profiles, path: Path) -> None:
    """Writes the current profile to a new file. Raises `TutorError` rather than overwrite one."""
    tables = {}
    for table in schema.OWNED:
        names = list(schema.columns(table))
        rows = store.read(f"SELECT {', '.join(names)} FROM {table} WHERE profile = ? ORDER BY rowid")
        tables[table] = {"columns": names, "rows": rows}
    document = {"format": FORMAT, "version": schema.VERSION, "name": store.profile.name, "tables": tables}
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        raise TutorError(Note("store.transfer.exists", path=str(path))) from None
    except (OSError, ValueError) as error:
        raise _failure("unwritable", path, error) from None
    try:
        with file:
            file.write(json.dumps(document, ensure_ascii=False))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        path.unlink(missing_ok=True)  # half a copy would pass for a whole one
        raise _failure("unwritable", path, error) from None


def import_profile(store: Profiles, path: Path) -> Profile:
    """Adds a file's learner as a new profile, and switches to it. Nothing already stored is changed."""
    name, tables = _read(path)
    profile = Profile.new(_unused_name(store, name or path.stem))

    def add(db: sqlite3.Connection, _: int) -> None:
        db.execute("INSERT INTO profiles VALUES (?, ?, 0)", profile)
        for table, rows in tables.items():
            names = schema.columns(table)
            insert = f"REPLACE INTO {table} (profile, {', '.join(names)}) VALUES (?{', ?' * len(names)})"
            db.executemany(insert, ((profile.id, *row) for row in rows))

    with store.together():
        store.write(add)
        store.switch_profile(profile)
    return profile


def _read(path: Path) -> tuple[str, dict[str, list[list[Any]]]]:
    try:
        if path.stat().st_size > LARGEST_MB << 20:
            raise TutorError(Note("store.transfer.large", path=str(path), limit=LARGEST_MB))
        document = json.loads(path.read_bytes()) if path.is_file() else None
    except TutorError:
        raise
    except OSError as error:
        raise _failure("unreadable", path, error) from None
    except ValueError, RecursionError:
        document = None
    match document:
        case {"format": format, "version": int(version)} if format == FORMAT and version > schema.VERSION:
            raise TutorError(Note("store.transfer.newer", path=str(path)))
        case {"format": format, "name": str(name), "tables": dict(tables)} if format == FORMAT:
            return name, {table: _rows(path, table, tables.get(table)) for table in schema.OWNED}
    raise TutorError(Note("store.transfer.foreign", path=str(path)))


def _rows(path: Path, table: str, written: object) -> list[list[Any]]:
    columns = schema.columns(table)
    match written:
        case {"columns": names, "rows": list(rows)} if names == list(columns):
            kinds = list(columns.values())
            if all(isinstance(row, list) and schema.fits(row, kinds) for row in rows):
                return rows
    raise TutorError(Note("store.transfer.damaged", path=str(path), table=table))


def _unused_name(store: Profiles, name: str) -> str:
    for number in count(1):
        suffix = f" {number}" if number > 1 else ""
        with suppress(TutorError):
            return store.free_name(tidy_name(name)[: LONGEST_NAME - len(suffix)] + suffix)
    raise AssertionError


def _failure(case: str, path: Path, error: Exception) -> TutorError:
    cause = getattr(error, "strerror", None) or str(error)
    return TutorError(Note(f"store.transfer.{case}", path=str(path), cause=cause))
