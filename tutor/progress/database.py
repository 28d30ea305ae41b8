"""One SQLite file, and a copy in memory that stands in whenever the file cannot be used."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from tutor.notes import Note
from tutor.progress import schema

# A change may be run twice, first in memory and later on the file, so it carries its own time.
Change = Callable[[sqlite3.Connection], object]

PATIENCE = 2.0  # seconds to wait for another copy of the app to finish writing
RETRY = 5.0  # seconds between tries at a file that has failed


class Newer(sqlite3.Error):
    """The file was written by a later version of the tutor."""


class Damaged(sqlite3.Error):
    """SQLite can read the file, but it is not a whole store."""


# SQLite's own message may quote a damaged file's bytes, and then cannot be decoded.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Note | None = None
        self._file: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._damaged = False  # reading leaves a damaged file in place; the next write moves it aside
        self._kept_aside: Note | None = None
        self._next_try = 0.0
        self._lock = RLock()
        self._action: list[Change] | None = None  # the changes so far within `together`

    def read(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            if not self._memory:
                try:
                    if not self._file and not self.path.exists():
                        return []
                    return self._open(PATIENCE).execute(query, values).fetchall()
                except FAULTS as error:
                    self._fail(error)
            assert self._memory
            return self._memory.execute(query, values).fetchall()

    def write(self, change: Change) -> None:
        """Makes a change, wholly or not at all. If the file refuses it, it is tried again later."""
        with self.together():
            assert self._action is not None
            if not self._memory:
                try:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                    _apply(self._open(PATIENCE), [change])
                except FAULTS as error:
                    self._fail(error)
            if self._memory:
                _apply(self._memory, [change])
            self._action.append(change)

    @contextmanager
    def together(self) -> Iterator[None]:
        """One transaction, from the first write within it. An exception undoes it."""
        with self._lock:
            if self._action is not None:
                yield
                return
            self._action = action = []
            try:
                yield
                if self._file and action:
                    try:
                        self._file.commit()
                    except FAULTS as error:
                        self._fail(error)
                if self._memory and action:
                    self._memory.commit()
                    self._unsaved += action
            finally:
                self._action = None
                if db := self._memory or self._file:
                    db.rollback()
            if self._memory and action and time.monotonic() >= self._next_try:
                self._save()

    def close(self) -> None:
        with self._lock:
            if self._unsaved:
                self._save()
            self._close_file()

    def _save(self, *changes: Change) -> bool:
        was_damaged = self._damaged
        try:
            if was_damaged:
                self._keep_aside()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A lock that has already outlasted our patience must not stall the screen again.
            _commit(self._open(0.05 if self._next_try else PATIENCE), [*self._unsaved, *changes])
        except FAULTS as error:
            self._fail(error)
            if self._damaged and not was_damaged:
                return self._save(*changes)
            self._next_try = time.monotonic() + RETRY
            return False
        if self._memory:
            self._memory.close()
            self._close_file()  # the next use opens it with full patience
        self._memory, self._unsaved, self._next_try, self.trouble = None, [], 0.0, self._kept_aside
        return True

    def _open(self, patience: float) -> sqlite3.Connection:
        if not self._file:
            self._file = db = _connect(self.path, patience)
            version = schema.version_of(db)
            if version > schema.VERSION:
                raise Newer
            if version < schema.VERSION:
                _create_or_upgrade(db, patience)
            if schema.layout_of(db) != schema.layout():
                raise Damaged
            # With a write-ahead log this survives a crash, and no move waits for the disk.
            db.execute("PRAGMA synchronous = NORMAL")
        return self._file

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _fail(self, error: Exception) -> None:
        if isinstance(error, Newer):
            self.trouble = Note("store.trouble.newer", path=str(self.path))
        elif _is_damage(error):
            self._damaged = True
            self.trouble = Note("store.trouble.damaged", path=str(self.path))
        else:
            cause = getattr(error, "strerror", None) or str(error)
            self.trouble = Note("store.trouble.not-saving", path=str(self.path), cause=cause)
        if not self._memory:
            if self._file:
                with suppress(*FAULTS):
                    self._file.rollback()
            self._memory = _connect(":memory:")
            schema.upgrade(self._memory)
            if not isinstance(error, Newer):
                self._rescue(self._memory)
            if self._action:
                _apply(self._memory, self._action)
        self._close_file()

    def _rescue(self, memory: sqlite3.Connection) -> None:
        """Copies every row that can still be read."""
        if self._file and _copy_rows(self._file, memory):
            return
        # In a read-only folder SQLite cannot make its log, and reads only if told that nothing will change.
        address = f"{self.path.absolute().as_uri()}?immutable=1"
        with suppress(*FAULTS), closing(sqlite3.connect(address, uri=True)) as frozen:
            _copy_rows(frozen, memory)

    def _keep_aside(self) -> None:
        """Moves the damaged file to a name of its own, and starts a new one from what was rescued."""
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        self.path.rename(aside)
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._damaged = False
        self._kept_aside = Note("store.trouble.kept-aside", path=str(aside))
        assert self._memory
        rescued = _connect(":memory:")
        self._memory.backup(rescued)
        self._unsaved = [partial(_copy_table, rescued, table=table) for table in schema.TABLES]


def _is_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | UnicodeDecodeError):
        return True
    if not hasattr(error, "sqlite_errorcode"):
        return isinstance(error, sqlite3.OperationalError)  # a stored text is not UTF-8
    return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _connect(path: Path | str, patience: float = PATIENCE) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)


def _create_or_upgrade(db: sqlite3.Connection, patience: float) -> None:
    if db.execute("SELECT 1 FROM sqlite_master, pragma_user_version WHERE user_version < 1").fetchone():
        raise Damaged
    # SQLite does not wait for the lock that this takes, and two copies may be starting at once.
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    _commit(db, [schema.upgrade])


def _commit(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with db:
        _apply(db, changes)


def _apply(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    if not db.in_transaction:
        db.execute("BEGIN IMMEDIATE")
        if schema.version_of(db) > schema.VERSION:
            raise Newer
    for change in changes:
        change(db)


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> bool:
    """Copies each table up to its first fault. Returns whether there was anything to copy."""
    with suppress(*FAULTS):
        source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
    for table in schema.TABLES:
        with suppress(*FAULTS):
            _copy_table(source, target, table)
    return target.total_changes > 0


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> None:
    rows = source.execute(f"SELECT * FROM {table}")
    marks = ", ".join("?" * len(rows.description))
    target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)
