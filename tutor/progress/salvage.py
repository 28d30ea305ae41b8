"""Reads what a store's file still holds, from its bytes alone, so that no lock or damage is in the way."""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tutor.progress import schema

PAGE = 4096
# The places and sizes below are those of https://sqlite.org/fileformat.html.
_TABLE_LEAF = 0x0D
_LOG_HEADER = 32
_FRAME_HEADER = 24
_WIDEST = 12  # columns, with room to spare
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_STORED_AS = {"INTEGER": int, "REAL": int | float, "TEXT": str}
# A page does not name its table. These tell apart the tables whose columns are alike.
_TELLS = {
    "settings": "json_valid(?3)",
    "tasks": "instr(?2, '/') AND NOT json_valid(?3)",
    "matches": "?4 LIKE '{%'",
    "skills": "?4 LIKE '[%'",
    "lessons": "instr(?2, '/')",
    "days": "date(?2) = ?2",
    "ratings": "NOT instr(?2, '/') AND date(?2) IS NULL",
}


def salvage(path: Path, target: sqlite3.Connection) -> None:
    """Copies every row that can be read into an empty store. This process must not have the file open."""
    image = _image(path)
    if len(image) <= PAGE:
        return
    with target:
        target.execute("BEGIN")
        with closing(_opened(image)) as source:
            broken = [table for table in schema.TABLES if not _copy_table(source, target, table)]
        if broken:
            _copy_leaves(image, target, broken)
        for table in schema.OWNED:
            # A learner whose name is lost is still a learner.
            target.execute(
                f"INSERT OR IGNORE INTO profiles SELECT DISTINCT profile, '', 0 FROM {table}"
                " WHERE typeof(profile) = 'integer' AND profile != ?",
                (schema.NOBODY,),
            )


def _image(path: Path) -> bytearray:
    """The file in whole pages, with the commits that are still in its write-ahead log."""
    image = bytearray(path.read_bytes())
    log = b""
    with suppress(FileNotFoundError):
        log = Path(f"{path}-wal").read_bytes()
    image += bytes(-len(image) % PAGE)
    frame = _FRAME_HEADER + PAGE
    uncommitted = {}
    for start in range(_LOG_HEADER, len(log) - frame + 1, frame):
        number, commits, salt = struct.unpack_from(">II8s", log, start)
        if salt != log[16:24] or not 0 < number <= (len(image) + len(log)) // PAGE:
            break
        uncommitted[number] = log[start + _FRAME_HEADER : start + frame]
        while commits and uncommitted:
            number, page = uncommitted.popitem()
            image += bytes(max(0, number * PAGE - len(image)))
            image[(number - 1) * PAGE : number * PAGE] = page
    return image


def _opened(image: bytearray) -> sqlite3.Connection:
    image = image.copy()
    image[18:20] = b"\1\1"  # no log
    image[28:32] = (len(image) // PAGE).to_bytes(4)
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")
    db.deserialize(image)
    return db


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> bool:
    """Copies up to the first fault. Returns whether there was none."""
    try:
        rows = source.execute(f"SELECT * FROM {table}")
        marks = ", ".join("?" * len(rows.description))
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)
        if source.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]:
            return True
    except _UNREADABLE:
        pass
    return False


def _copy_leaves(image: bytearray, target: sqlite3.Connection, tables: list[str]) -> None:
    """Finds the rows of broken tables page by page, without the pages that lead to them."""
    described = "SELECT name, type FROM pragma_table_info(?)"
    layouts = {table: target.execute(described, (table,)).fetchall() for table in tables}
    for rowid, *stored in _leaf_rows(image):
        while stored and stored[-1] is None:
            stored.pop()
        for table, columns in layouts.items():
            # A row's own id is stored apart, and leaves a NULL in its place.
            has_own_id = columns[0][0] == "id"
            row = stored
            if has_own_id:
                if stored[:1] != [None]:
                    continue
                row = [rowid, *stored[1:]]
            kinds = [_STORED_AS[kind] for _, kind in columns]
            if len(row) == len(kinds):
                marks = ", ".join(f"?{place + 1}" for place in range(len(row)))
                insert = f"INSERT OR IGNORE INTO {table} SELECT {marks} WHERE {_TELLS.get(table, 1)}"
                if all(map(isinstance, row, kinds, strict=True)):
                    target.execute(insert, row)


def _leaf_rows(image: bytearray) -> Iterator[Any]:
    """Has SQLite read each page of rows as if it were a whole table."""
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.execute(f"PRAGMA page_size = {PAGE}")
        blank.execute(f"CREATE TABLE leaf ({', '.join(f'c{place}' for place in range(_WIDEST))})")
        first_page = blank.serialize()[:PAGE]
    free = _free_pages(image)
    with closing(_opened(bytearray(first_page) + image[PAGE:])) as db:
        for number in range(2, len(image) // PAGE + 1):
            kind, cells = struct.unpack_from(">B2xH", image, (number - 1) * PAGE)
            if kind != _TABLE_LEAF or number in free:
                continue
            db.execute("PRAGMA writable_schema = ON")
            db.execute("UPDATE sqlite_master SET rootpage = ?", (number,))
            db.execute("PRAGMA writable_schema = RESET")
            for place in range(min(cells, PAGE // 4)):
                with suppress(*_UNREADABLE):
                    yield from db.execute("SELECT rowid, * FROM leaf LIMIT 1 OFFSET ?", (place,))


def _free_pages(image: bytearray) -> set[int]:
    """They may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = int.from_bytes(image[32:36])
    with suppress(struct.error):
        while trunk and trunk not in free:
            start = (trunk - 1) * PAGE
            following, count = struct.unpack_from(">II", image, start)
            if count > PAGE // 4:
                break
            free.update((trunk, *struct.unpack_from(f">{count}I", image, start + 8)))
            trunk = following
    return free
