"""The store's file, which several copies of the app may share: opening it, taking turns, replacing it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from tutor.progress import schema
from tutor.progress.journal import Recorder
lazy from tutor.progress.salvage import salvage


class Newer(sqlite3.Error):
    """The file was written by a later version of the tutor."""


class Damaged(sqlite3.Error):
    """SQLite can read the file, but it is not a whole store."""


class StoreFile:
    """Paths go to SQLite as they are, never as URIs, so that any folder's name will do."""

    def __init__(self, path: Path, patience: float) -> None:
        self.path = path
        self.patience = patience
        self.db: sqlite3.Connection | None = None
        self.opened: tuple[int, int] | None = None  # which file was last opened under this name
        self.kept_aside: Path | None = None
        self._rescued = path.with_stem(f"{path.stem}-rescued")
        # Writers take turns by a second file, since a damaged store cannot be locked.
        self._turns_path = path.with_suffix(".lock")
        self._turns: sqlite3.Connection | None = None

    def exists(self) -> bool:
        return bool(self.db) or self.path.exists() or self._rescued.exists()

    def open(self) -> sqlite3.Connection:
        """The file that has the name now: another copy may have replaced it."""
        if self.db and (self.db.in_transaction or self.opened == self._identity()):
            return self.db
        self._disconnect()
        with self._turn() if self._turns_path.exists() else nullcontext():
            self._finish_rescue()
            self.db = db = connect(self.path, self.patience)
            self.opened = self._identity()
            version = schema.version_of(db)
            if version > schema.VERSION:
                raise Newer
            _wait_for_the_disk(db)
            if version < schema.VERSION:
                _create_or_upgrade(db, self.patience)
            if schema.layout_of(db) != schema.layout():
                raise Damaged
        return db

    def begin(self) -> sqlite3.Connection:
        """Starts a transaction, unless one is going. `commit`, `rollback` or `close` ends it."""
        if self.db and self.db.in_transaction:
            return self.db
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.open()  # a newer version's folder is left untouched
        self._take_turn()
        self._finish_rescue()
        db = self.open()
        _begin(db)
        return db

    def commit(self) -> None:
        assert self.db
        self.db.commit()
        self.rollback()  # gives up the turn

    def rollback(self) -> None:
        for db in filter(None, (self.db, self._turns)):
            db.rollback()

    def close(self) -> None:
        self._disconnect()
        if self._turns:
            self._turns.close()
            self._turns = None

    def snapshot(self) -> Recorder:
        """All that can be read, in memory."""
        self._disconnect()
        memory = blank()
        salvage(self.path, memory)
        return memory

    def rescue(self) -> None:
        """Keeps the damaged file aside and puts what it holds in its place, unless another copy has."""
        with self._turn():
            if not self._rescued.exists() and self.opened == self._identity():
                partial = self._rescued.with_suffix(".part")
                partial.unlink(missing_ok=True)
                with closing(self.snapshot()) as memory, closing(connect(partial)) as new:
                    _wait_for_the_disk(new)
                    memory.backup(new)
                    new.execute("PRAGMA journal_mode = WAL")
                partial.rename(self._rescued)
            self._finish_rescue()

    def _finish_rescue(self) -> None:
        """Once the new file is whole, any copy can take these steps, from wherever a kill stopped them."""
        if not self._rescued.exists():
            return
        self._disconnect()
        if self.path.exists():
            names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in count(1))
            aside = next(name for name in names if not name.exists())
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").replace(f"{aside}{suffix}")
            self.kept_aside = aside
        self._rescued.rename(self.path)

    def _identity(self) -> tuple[int, int] | None:
        with suppress(FileNotFoundError):
            found = self.path.stat()
            return found.st_dev, found.st_ino
        return None

    def _disconnect(self) -> None:
        if self.db:
            self.db.close()
            self.db = None

    def _take_turn(self) -> bool:
        """Returns whether it was not ours already."""
        if not self._turns:
            if self._turns_path.exists() and self._turns_path.stat().st_size:
                self._turns_path.write_bytes(b"")  # it holds nothing, unless it too was damaged
            self._turns = connect(self._turns_path, self.patience)
            self._turns.execute("PRAGMA journal_mode = MEMORY")
        if self._turns.in_transaction:
            return False
        self._turns.execute("BEGIN IMMEDIATE")
        return True

    @contextmanager
    def _turn(self) -> Iterator[None]:
        taken = self._take_turn()
        try:
            yield
        finally:
            if taken and self._turns:
                self._turns.rollback()


def connect(path: Path, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)
    schema.add_functions(db)
    return db


def blank() -> Recorder:
    """An empty store in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False, factory=Recorder)
    schema.add_functions(db)
    schema.upgrade(db)
    return db


def _wait_for_the_disk(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache


def _begin(db: sqlite3.Connection) -> None:
    db.execute("BEGIN IMMEDIATE")
    if schema.version_of(db) > schema.VERSION:
        raise Newer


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
    with db:
        _begin(db)
        schema.upgrade(db)
