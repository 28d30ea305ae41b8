"""The store's tables. Any change needs a new step here and a sample file in tests/progress/samples."""

import re
import sqlite3
import zlib
from collections.abc import Sequence
from functools import cache

from tutor.progress.memory import Memory

# Step n takes a file from version n to version n + 1.
STEPS = (
    """
    CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, chosen INTEGER NOT NULL);
    CREATE TABLE settings (
        profile INTEGER NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (profile, key));
    CREATE TABLE lessons (
        profile INTEGER NOT NULL, lesson TEXT NOT NULL, step INTEGER NOT NULL DEFAULT 0,
        finished INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (profile, lesson));
    CREATE TABLE tasks (
        profile INTEGER NOT NULL, lesson TEXT NOT NULL, name TEXT NOT NULL,
        PRIMARY KEY (profile, lesson, name));
    CREATE TABLE matches (
        profile INTEGER NOT NULL, game TEXT NOT NULL, seed TEXT NOT NULL, layout TEXT NOT NULL,
        PRIMARY KEY (profile, game));
    CREATE TABLE match_deals (
        profile INTEGER NOT NULL, game TEXT NOT NULL, number INTEGER NOT NULL, keys TEXT NOT NULL,
        PRIMARY KEY (profile, game, number));
    CREATE TABLE deals (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, time REAL NOT NULL, game TEXT NOT NULL,
        seed TEXT NOT NULL, number INTEGER NOT NULL, record TEXT NOT NULL, seats TEXT NOT NULL,
        scores TEXT NOT NULL,
        UNIQUE (profile, game, seed, number));
    CREATE INDEX deals_in_order ON deals (profile, id);
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, time REAL NOT NULL, game TEXT NOT NULL,
        skill TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, correct INTEGER NOT NULL);
    CREATE TABLE skills (
        profile INTEGER NOT NULL, game TEXT NOT NULL, skill TEXT NOT NULL, memory TEXT NOT NULL,
        PRIMARY KEY (profile, game, skill));
    CREATE TABLE days (
        profile INTEGER NOT NULL, day TEXT NOT NULL, asked INTEGER NOT NULL, correct INTEGER NOT NULL,
        PRIMARY KEY (profile, day));
    CREATE TABLE repeats (
        profile INTEGER NOT NULL, kind TEXT NOT NULL, item TEXT NOT NULL, seat INTEGER NOT NULL,
        game TEXT NOT NULL, skill TEXT NOT NULL, due REAL NOT NULL, last REAL NOT NULL, memory TEXT NOT NULL,
        PRIMARY KEY (profile, kind, item, seat));
    CREATE INDEX repeats_due ON repeats (profile, due);
    CREATE INDEX repeats_last ON repeats (profile, last);
    CREATE TABLE ratings (
        profile INTEGER NOT NULL, theme TEXT NOT NULL, rating REAL NOT NULL, tries INTEGER NOT NULL,
        PRIMARY KEY (profile, theme));
    CREATE TABLE rating_history (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, theme TEXT NOT NULL, time REAL NOT NULL,
        rating REAL NOT NULL);
    CREATE INDEX ratings_in_order ON rating_history (profile, theme, id)
    """,
)
VERSION = len(STEPS)
# The tables whose rows each belong to one profile.
OWNED = (
    "settings", "lessons", "tasks", "matches", "match_deals", "deals", "answers", "skills", "days",
    "repeats", "ratings", "rating_history",
)  # fmt: skip
TABLES = ("profiles", *OWNED)
NOBODY = 0  # the profile under which the store keeps notes of its own


def add_functions(db: sqlite3.Connection) -> None:
    """With these a statement works from the row as it is, even when it is replayed from a journal."""
    db.create_function("digest", 1, digest)
    db.create_function("remembered", 3, lambda text, right, now: memory_in(text).after(right, now).write())


def digest(text: object) -> str:
    """Tells one state of a piece of work from another."""
    data = str(text).encode()
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def memory_in(text: str = "") -> Memory:
    """A row's memory; a fresh one if there is no row or it is garbled."""
    try:
        return Memory.read(text)
    except TypeError, ValueError:
        return Memory()


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """Brings a file up to date, within the caller's transaction."""
    for version in range(version_of(db), VERSION):
        for statement in STEPS[version].split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version + 1}")


def layout_of(db: sqlite3.Connection) -> set[str]:
    """The statements that made a file's tables and indexes."""
    made = db.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'")
    return {"".join(str(statement).split()) for (statement,) in made}


def layout() -> set[str]:
    return layout_of(_model())


@cache
def _model() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    upgrade(db)
    return db


def columns(table: str) -> dict[str, str]:
    """Each column's type, but for the row's own id and its profile's."""
    described = _model().execute("SELECT name, type FROM pragma_table_info(?)", (table,)).fetchall()
    return {name: kind for name, kind in described if name not in ("id", "profile")}


def fits(row: Sequence[object], kinds: Sequence[str]) -> bool:
    """Whether values from outside are ones that the tutor could have stored. SQLite takes anything."""
    return len(row) == len(kinds) and all(map(_fits, row, kinds, strict=True))


def _fits(value: object, kind: str) -> bool:
    if kind == "TEXT":
        return isinstance(value, str) and (value.isascii() or not re.search("[\ud800-\udfff]", value))
    if kind == "INTEGER":
        return isinstance(value, int) and 0 <= value < 1 << 62
    return isinstance(value, int | float) and abs(value) < 1e11
