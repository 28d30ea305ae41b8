"""Changes that the store has refused, written to a side file so that they outlast the process."""

import json
import os
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

PREFIX = "progress-unsaved-"
# SQL and its parameters.
Statement = tuple[str, Any]


class Recorder(sqlite3.Connection):
    """A connection that notes the statements that change it, while `heard` is a list."""

    heard: list[Statement] | None = None

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if self.heard is not None and not sql.startswith(("SELECT", "PRAGMA", "BEGIN")):
            self.heard.append((sql, parameters))
        return super().execute(sql, parameters)

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        if self.heard is not None:
            rows = list(rows)
            self.heard += [(sql, row) for row in rows]
        return super().executemany(sql, rows)


class Journal:
    """Its owner keeps it locked, so one that can be opened was left by a copy that has ended."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._db.execute("PRAGMA fullfsync = ON")
            self._db.execute("BEGIN EXCLUSIVE")
            self._db.commit()
        except sqlite3.Error:
            self.close()
            raise

    @classmethod
    def begin(cls, store: Path, actions: dict[str, list[Statement]]) -> Self | None:
        """A new one in the first place that takes it, if any does."""
        for folder in _places(store):
            path = folder / f"{PREFIX}{time.time_ns()}-{os.urandom(4).hex()}.sqlite"
            journal = None
            with suppress(OSError, sqlite3.Error):
                folder.mkdir(0o700, exist_ok=True)
                path.touch(0o600, exist_ok=False)
                journal = cls(path)
                if journal.add(actions):
                    return journal
            if journal:
                journal.close()
            with suppress(OSError):
                path.unlink()
        return None

    @classmethod
    def abandoned(cls, store: Path) -> Iterator[Self]:
        for folder in _places(store):
            paths = []
            with suppress(OSError):
                paths = [path for path in folder.iterdir() if path.name.startswith(PREFIX)]
            for path in (path for path in paths if path.suffix == ".sqlite"):
                with suppress(OSError, sqlite3.Error):
                    found = path.lstat()
                    # Anybody can put a file in the temporary folder. An empty one is only just being begun.
                    trusted = folder == store.parent or os.name != "posix" or found.st_uid == os.getuid()
                    if trusted and found.st_size:
                        yield cls(path)

    def add(self, actions: dict[str, list[Statement]]) -> bool:
        with suppress(sqlite3.Error), self._db as db:
            db.execute("BEGIN")
            db.execute("CREATE TABLE IF NOT EXISTS actions (id TEXT PRIMARY KEY, statements TEXT)")
            rows = [(id, json.dumps(statements)) for id, statements in actions.items()]
            db.executemany("INSERT OR IGNORE INTO actions VALUES (?, ?)", rows)
            db.commit()
            return True
        return False

    def actions(self) -> dict[str, list[Statement]]:
        """Those that can be read, by id."""
        found = {}
        with suppress(sqlite3.Error, ValueError, TypeError):
            for id, statements in self._db.execute("SELECT id, statements FROM actions"):
                found[id] = json.loads(statements)
        return found

    def close(self) -> None:
        self._db.close()

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            self.path.unlink()


def replay(statements: list[Statement], db: sqlite3.Connection) -> None:
    """A garbled statement is skipped, or it would stop all saving for ever."""
    for sql, parameters in statements:
        try:
            db.execute(sql, parameters)
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if code not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH):
                raise


def _places(store: Path) -> Iterator[Path]:
    """Beside the store; or in the temporary folder, which may be on another disk."""
    yield store.parent
    with suppress(OSError):
        yield Path(tempfile.gettempdir(), f"chinese-card-tutor-{zlib.crc32(bytes(store)):08x}")
