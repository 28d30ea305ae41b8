"""The learners who share one store, and each one's settings."""

import json
import os
import sqlite3
import time
import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

lazy from platformdirs import user_data_path

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.progress import schema
from tutor.progress.database import Database

FILE = "progress.sqlite"
LONGEST_NAME = 24
TO_READ = ("lang", "glyphs")  # the settings without which a fresh start could not be read
_SETTING = "SELECT value FROM settings WHERE profile = ? AND key = ?"
# Given the connection and the profile's id.
OwnChange = Callable[[sqlite3.Connection, int], object]


class Profile(NamedTuple):
    id: int
    name: str  # empty for the first profile, until it is given one

    @classmethod
    def new(cls, name: str) -> Profile:
        # A random id is as good on the file as in memory, whatever other copies of the app have added.
        return cls(int.from_bytes(os.urandom(7)), name)


def data_folder() -> Path:
    if home := os.environ.get("TUTOR_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (pathlib raises if it knows no home)
    return user_data_path("chinese-card-tutor", appauthor=False)


class Profiles:
    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.copy = os.urandom(4).hex()  # tells this copy of the app from others
        self.database = Database((folder or data_folder()) / FILE)
        latest = self.database.read("SELECT id, name FROM profiles ORDER BY chosen DESC LIMIT 1")
        # Each open copy of the app keeps its own learner, whoever the others switch to.
        self.profile = Profile(*latest[0]) if latest else Profile(1, "")

    @property
    def trouble(self) -> Note | None:
        """Why nothing is being saved, or which damaged file was kept aside. Any call may change it."""
        return self.database.trouble

    def close(self) -> None:
        self.database.close()

    def together(self) -> AbstractContextManager[None]:
        """Makes the writes within it one transaction, which reads within it see. Never await inside it.

        From its first write on, no other copy of the app can write.
        """
        return self.database.together()

    def read(self, query: str, *values: object) -> list[Any]:
        """Runs a query whose first parameter is the current profile."""
        return self.database.read(query, self.profile.id, *values)

    def write(self, change: OwnChange) -> None:
        profile = self.profile

        def owned(db: sqlite3.Connection) -> None:
            # It may be new, or another copy of the app may have deleted it.
            db.execute("INSERT OR IGNORE INTO profiles VALUES (?, ?, 0)", profile)
            change(db, profile.id)

        self.database.write(owned)

    def run(self, statement: str, *values: object) -> None:
        """Runs a statement whose first parameter is the current profile."""
        self.write(lambda db, profile: db.execute(statement, (profile, *values)))

    def get(self, key: str, default: Any) -> Any:
        """A setting, or any small JSON value. A value of another type than `default` gives `default`."""
        return _setting(self.read(_SETTING, key), default)

    def set(self, key: str, value: Any) -> None:
        self.run("REPLACE INTO settings VALUES (?, ?, ?)", key, json.dumps(value))

    def update(self, key: str, default: Any, change: Callable[[Any], Any]) -> Any:
        """Sets a setting to `change` of its latest value, whatever other copies do, and returns that.

        `change` may be called again later, so it must depend on nothing that changes.
        """

        def rewrite(db: sqlite3.Connection, profile: int) -> None:
            value = change(_setting(db.execute(_SETTING, (profile, key)).fetchall(), deepcopy(default)))
            db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (profile, key, json.dumps(value)))

        with self.together():
            self.write(rewrite)
            return self.get(key, default)

    def rename_within(self, key: str, old: str, new: str) -> None:
        """Renames one entry of a setting that is a table, keeping the order."""
        self.update(key, {}, lambda table: {new if name == old else name: table[name] for name in table})

    def save_work(self, key: str, value: Any, replaces: Any) -> None:
        """Like `set`, for work such as a score sheet. `replaces` is the value as loaded or last saved.

        Any other value there is another copy's work, and stays in `other_work`.
        """
        text = json.dumps(value)
        outdated = (text, json.dumps(replaces))
        with self.together():
            self.run(
                "REPLACE INTO settings SELECT profile, key || '@' || digest(value), value FROM settings"
                " WHERE profile = ? AND key = ? AND value NOT IN (?, ?)",
                *(key, *outdated),
            )
            self.drop_work(key, value)
            self.drop_work(key, replaces)
            self.set(key, value)

    def other_work(self, key: str) -> list[dict[str, Any]]:
        """What `save_work` has set aside, the latest first."""
        query = "SELECT value FROM settings WHERE profile = ? AND instr(key, ?) = 1 ORDER BY rowid DESC"
        return [value for row in self.read(query, f"{key}@") if (value := _setting([row], {}))]

    def drop_work(self, key: str, value: Any) -> None:
        aside = f"{key}@{schema.digest(json.dumps(value))}"
        self.run("DELETE FROM settings WHERE profile = ? AND key = ?", aside)

    def profiles(self) -> list[Profile]:
        names = dict([self.profile, *self.database.read("SELECT id, name FROM profiles")])
        return sorted(map(Profile._make, names.items()), key=lambda profile: profile.name.casefold())

    def switch_profile(self, profile: Profile) -> None:
        """Also makes it the one that the app next opens with."""
        self.profile = profile
        self.run("UPDATE profiles SET chosen = (SELECT max(chosen) + 1 FROM profiles) WHERE id = ?")

    def add_profile(self, name: str) -> Profile:
        """Starts a learner afresh, with the settings `TO_READ`, and switches profile."""
        profile = Profile.new(self.free_name(name))
        kept = {key: value for key in TO_READ if (value := self.get(key, None))}
        with self.together():
            self.switch_profile(self.profile)  # the first profile may not have been stored yet
            self.switch_profile(profile)
            for key, value in kept.items():
                self.set(key, value)
        return profile

    def rename_profile(self, profile: Profile, name: str) -> None:
        renamed = Profile(profile.id, self.free_name(name, profile))
        if profile.id == self.profile.id:
            self.profile = renamed
        self.write(lambda db, _: db.execute("UPDATE profiles SET name = ?2 WHERE id = ?1", renamed))

    def delete_profile(self, profile: Profile) -> None:
        if profile.id == self.profile.id:
            raise TutorError(Note("store.profile.in-use"))

        def delete(db: sqlite3.Connection, _: int) -> None:
            for table in schema.OWNED:
                db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile.id,))
            db.execute("DELETE FROM profiles WHERE id = ?", (profile.id,))

        self.write(delete)

    def reset(self) -> None:
        """Forgets all that the current profile has done. Its name and the settings `TO_READ` stay."""

        def forget(db: sqlite3.Connection, profile: int) -> None:
            for table in schema.OWNED:
                spared = f" AND key NOT IN {TO_READ}" if table == "settings" else ""
                db.execute(f"DELETE FROM {table} WHERE profile = ?{spared}", (profile,))

        self.write(forget)

    def free_name(self, name: str, owner: Profile | None = None) -> str:
        """A name tidied for keeping. Raises `TutorError` if it is empty, too long or another's."""
        name = tidy_name(name)
        if not name:
            raise TutorError(Note("store.profile.empty"))
        if len(name) > LONGEST_NAME:
            raise TutorError(Note("store.profile.long", limit=LONGEST_NAME))
        for other in self.profiles():
            if _folded(other.name) == _folded(name) and not (owner and owner.id == other.id):
                raise TutorError(Note("store.profile.taken", name=other.name))
        return name


def tidy_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split()))).strip()


def _setting(rows: list[Any], default: Any) -> Any:
    for (text,) in rows:
        with suppress(TypeError, ValueError, RecursionError):
            value = json.loads(text)
            if default is None or _json_type(value) is _json_type(default):
                return value
    return default


def _json_type(value: object) -> type:
    if isinstance(value, int):
        return float
    if isinstance(value, tuple):
        return list
    return type(value)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
