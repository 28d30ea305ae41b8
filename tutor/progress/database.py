"""The store's file, and a copy in memory that stands in whenever the file cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from tutor.core.notes import Note
from tutor.progress import schema
from tutor.progress.file import Damaged, Newer, StoreFile, blank
from tutor.progress.journal import Journal, Recorder, Statement, replay

# A change may be run twice, first in memory and later on the file, so it carries its own time.
Change = Callable[[sqlite3.Connection], object]

PATIENCE = 2.0  # seconds to wait for another copy of the app to finish writing
RETRY = 5.0  # seconds between tries at a file that has failed
# SQLite's own message may quote a damaged file's bytes, and then cannot be decoded.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)


class Action(NamedTuple):
    """A transaction that the file has yet to take."""

    changes: list[Change]
    statements: list[Statement]  # what the changes did in memory, for a journal


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.on_trouble: Callable[[], object] = lambda: None  # called when saving stops or resumes
        self._file = StoreFile(self.path, PATIENCE)
        self._fault: Note | None = None
        self._memory: Recorder | None = None
        self._unsaved: dict[str, Action] = {}  # by ids that sort in order of time
        self._journals: list[Journal] = []
        self._journalled: set[str] = set()
        self._damaged = False  # reading leaves a damaged file in place; the next write moves it aside
        self._next_try = 0.0
        self._lock = RLock()
        self._changes: list[Change] | None = None  # those so far within `together`
        self._adopt_journals()

    @property
    def saving(self) -> bool:
        return self._memory is None

    @property
    def trouble(self) -> Note | None:
        aside = self._file.kept_aside
        if aside and not self._fault:
            return Note("store.trouble.kept-aside", path=str(aside))
        return self._fault

    @property
    def at_risk(self) -> bool:
        """Whether some change is in memory and nowhere else."""
        return bool(self._unsaved.keys() - self._journalled)

    def read(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            if not self._memory:
                try:
                    if not self._file.exists():
                        return []
                    return self._file.open().execute(query, values).fetchall()
                except FAULTS as error:
                    self._fail(error)
            assert self._memory
            return self._memory.execute(query, values).fetchall()

    def write(self, change: Change) -> None:
        """Makes a change, wholly or not at all. If the file refuses it, it is tried again later."""
        with self.together():
            assert self._changes is not None
            if not self._memory:
                try:
                    change(self._file.begin())
                except FAULTS as error:
                    self._fail(error)
            if self._memory:
                self._record(change)
            self._changes.append(change)

    @contextmanager
    def together(self) -> Iterator[None]:
        """One transaction, from the first write within it. An exception undoes it."""
        with self._lock:
            if self._changes is not None:
                yield
                return
            changes: list[Change] = []
            self._changes = changes
            try:
                yield
                if changes:
                    self._commit(changes)
            finally:
                self._changes = None
                self._file.rollback()
                if self._memory:
                    self._memory.rollback()
                    self._memory.heard = None
            if self._memory and changes:
                if time.monotonic() >= self._next_try:
                    self._save()
                self._journal()

    def retry(self) -> None:
        """Tries a file that has failed, unless that would split a transaction."""
        with self._lock:
            if self._memory and not self._changes:
                self._save()
                self._journal()

    def close(self) -> None:
        with self._lock:
            if self._unsaved:
                self._save(PATIENCE)
                self._journal()
            self._file.close()
            while self._journals:
                self._journals.pop().close()

    def _record(self, change: Change) -> None:
        assert self._memory
        if not self._memory.in_transaction:
            self._memory.execute("BEGIN")
            self._memory.heard = []
        change(self._memory)

    def _commit(self, changes: list[Change]) -> None:
        if not self._memory:
            try:
                self._file.commit()
            except FAULTS as error:
                self._fail(error)
        if self._memory:
            self._memory.commit()
            # A clock that is coarse, or was set back, must not reorder them.
            moment = time.time_ns()
            if latest := next(reversed(self._unsaved), None):
                moment = max(moment, int(latest[:20]) + 1)
            self._unsaved[f"{moment:020}-{os.urandom(4).hex()}"] = Action(changes, self._memory.heard or [])

    def _save(self, patience: float = 0.05) -> None:
        """A lock that has already outlasted our patience must not stall the screen again."""
        was_damaged = self._damaged
        self._file.close()
        self._file.patience = min(patience, PATIENCE)
        try:
            if was_damaged:
                self._file.rescue()
                self._damaged = False
            self._catch_up(self._file.begin())
            self._file.commit()
        except FAULTS as error:
            self._fail(error)
            if self._damaged and not was_damaged:
                self._save(patience)
            else:
                self._next_try = time.monotonic() + RETRY
            return
        finally:
            self._file.close()
            self._file.patience = PATIENCE
        if self._memory:
            self._memory.close()
        while self._journals:
            self._journals.pop().discard()
        self._memory = None
        self._fault = None
        self._next_try = 0.0
        self._unsaved = {}
        self._journalled = set()
        self.on_trouble()

    def _catch_up(self, db: sqlite3.Connection) -> None:
        """Makes each unsaved action once only, even if a kill leaves its journal behind."""
        for id, action in self._unsaved.items():
            mark = "INSERT OR IGNORE INTO settings VALUES (?, ?, 'true')"
            if db.execute(mark, (schema.NOBODY, f"saved/{id}")).rowcount:
                for change in action.changes:
                    change(db)

    def _journal(self) -> None:
        if not self.at_risk or (self._fault and self._fault.key == "store.trouble.newer"):
            return
        actions = {id: each.statements for id, each in self._unsaved.items() if id not in self._journalled}
        if not (self._journals and self._journals[-1].add(actions)):
            if not (journal := Journal.begin(self.path, actions)):
                return
            self._journals.append(journal)
        self._journalled.update(actions)

    def _adopt_journals(self) -> None:
        """Saves what earlier runs could not."""
        found: dict[str, list[Statement]] = {}
        for journal in Journal.abandoned(self.path):
            self._journals.append(journal)
            found |= journal.actions()
        self._unsaved = {id: Action([partial(replay, found[id])], found[id]) for id in sorted(found)}
        self._journalled = set(found)
        if self._journals:
            self._save(PATIENCE)

    def _fail(self, error: Exception) -> None:
        self._file.close()
        if isinstance(error, Newer):
            self._fault = Note("store.trouble.newer", path=str(self.path))
        elif _is_damage(error):
            self._damaged = True
            self._fault = Note("store.trouble.damaged", path=str(self.path))
        else:
            cause = getattr(error, "strerror", None) or str(error)
            self._fault = Note("store.trouble.not-saving", path=str(self.path), cause=cause)
        if not self._memory:
            self._file.kept_aside = None  # old news by the time that this spell ends
            if not isinstance(error, Newer):
                with suppress(*FAULTS):
                    self._memory = self._file.snapshot()
            self._memory = self._memory or blank()
            self._catch_up(self._memory)
            for change in self._changes or ():
                self._record(change)
            self.on_trouble()


def _is_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | UnicodeDecodeError):
        return True
    if not hasattr(error, "sqlite_errorcode"):
        return isinstance(error, sqlite3.OperationalError)  # a stored text is not UTF-8
    garbled_header = "unsupported file format" in str(error)
    return garbled_header or error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
