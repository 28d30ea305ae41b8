"""All that is kept for the current profile. No method raises for storage trouble: see `trouble`."""

import json
import sqlite3
from contextlib import suppress
from datetime import date
from typing import Any, Literal, NamedTuple
from weakref import WeakKeyDictionary

from tutor.progress.memory import DAY, SOON, Memory, start_of_day
from tutor.progress.profiles import Profiles
from tutor.progress.schema import digest, memory_in
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.records import dumps, from_keys, to_keys

# A repeat is put away once its latest answers are these: right twice running.
LEARNT = "11"


class LessonProgress(NamedTuple):
    step: int = 0  # the one last reached
    passed: frozenset[str] = frozenset()  # task names
    finished: bool = False


class SavedDeal(NamedTuple):
    id: int
    time: float  # seconds since 1970
    game: str
    record: str  # TOML
    seats: tuple[int, ...]  # the learner's
    scores: tuple[int, ...]


class Repeat(NamedTuple):
    """Something that the learner got wrong, and that comes back as it was."""

    kind: Literal["drill", "mistake"]
    item: str  # a drill's id, or the record up to the mistake
    seat: int  # whose mistake it was; 0 for a drill
    game: str
    skill: str


class Rating(NamedTuple):
    rating: float
    tries: int  # how many times it has been set


class Day(NamedTuple):
    day: str  # the local date, as 2030-01-31
    asked: int
    correct: int


class Store(Profiles):
    """`Store()` opens the learner's store. It creates no file until something is written."""

    # Lessons.

    def lessons(self) -> dict[str, LessonProgress]:
        passed: dict[str, list[str]] = {}
        for lesson, name in self.read("SELECT lesson, name FROM tasks WHERE profile = ?"):
            passed.setdefault(lesson, []).append(name)
        rows = self.read("SELECT lesson, step, finished FROM lessons WHERE profile = ?")
        return {
            id: LessonProgress(step, frozenset(passed.get(id, ())), bool(done)) for id, step, done in rows
        }

    def reach_step(self, lesson_id: str, step: int) -> None:
        """Notes where to resume, be it further on or further back."""
        self.run(
            "INSERT INTO lessons VALUES (?1, ?2, ?3, 0)"
            " ON CONFLICT (profile, lesson) DO UPDATE SET step = ?3",
            lesson_id,
            step,
        )

    def pass_task(self, lesson_id: str, name: str) -> None:
        def change(db: sqlite3.Connection, profile: int) -> None:
            db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, 0, 0)", (profile, lesson_id))
            db.execute("INSERT OR IGNORE INTO tasks VALUES (?, ?, ?)", (profile, lesson_id, name))

        self.write(change)

    def finish_lesson(self, lesson_id: str) -> None:
        self.run(
            "INSERT INTO lessons VALUES (?, ?, 0, 1)"
            " ON CONFLICT (profile, lesson) DO UPDATE SET finished = 1",
            lesson_id,
        )

    def rename_lesson(self, old: str, new: str) -> None:
        """Moves a lesson's progress to its new id, adding to any that is there."""

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, old, new)
            db.execute(
                "INSERT INTO lessons SELECT ?1, ?3, step, finished FROM lessons"
                " WHERE profile = ?1 AND lesson = ?2"
                " ON CONFLICT (profile, lesson) DO UPDATE SET finished = max(finished, excluded.finished)",
                key,
            )
            db.execute("DELETE FROM lessons WHERE profile = ? AND lesson = ?", key[:2])
            db.execute("UPDATE OR REPLACE tasks SET lesson = ?3 WHERE profile = ?1 AND lesson = ?2", key)

        self.write(change)

    def rename_course(self, old: str, new: str) -> None:
        """Moves all progress in a course to its new name, adding to any that is there."""
        if old == new:
            return
        with self.together():
            # Of a skill known under both names, the memory under the new one is the later.
            self.run("UPDATE OR IGNORE skills SET game = ?3 WHERE profile = ?1 AND game = ?2", old, new)
            self.run("DELETE FROM skills WHERE profile = ? AND game = ?", old)
            self.run("UPDATE repeats SET game = ?3 WHERE profile = ?1 AND game = ?2", old, new)
            self.run(
                "UPDATE answers SET game = ?3, item = CASE WHEN instr(item, ?2 || '/') = 1"
                " THEN ?3 || substr(item, length(?2) + 1) ELSE item END WHERE profile = ?1 AND game = ?2",
                *(old, new),
            )
            for lesson in self.lessons():
                if lesson.startswith(f"{old}/"):
                    self.rename_lesson(lesson, new + lesson.removeprefix(old))
            if (mark := self.get(f"exam/{old}", -1)) >= 0:
                self.update(f"exam/{new}", -1, lambda best: max(best, mark))
                self.run("DELETE FROM settings WHERE profile = ? AND key = ?", f"exam/{old}")
            if self.get("course", "") == old:
                self.set("course", new)
            if (place := self.get("place", "")).startswith(f"lesson:{old}/"):
                self.set("place", place.replace(f"lesson:{old}/", f"lesson:{new}/", 1))

    # The match in progress: one for each game, and any that it has displaced, as "game@state".

    def save_match(self, match: Match, table: dict[str, Any], replaces: Match | None = None) -> None:
        """Saves a match with the screen's own JSON. Only the deals that have changed are written.

        `replaces` is the match as it was loaded or last saved. Any other stays among `matches`.
        """
        game, seed, layout = match.game.name, str(match.seed), json.dumps(table)
        deals = [_as_json(deal) for deal in match.deals]
        outdated = [f"{game}@{_state(each)}" for each in (match, replaces or match)]

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, game)
            for name, columns in (("match_deals", "number, keys"), ("matches", "seed, layout")):
                db.execute(
                    f"{_STORED} REPLACE INTO {name} SELECT profile, aside, {columns} FROM stored, {name}"
                    " WHERE aside NOT IN (?3, ?4) AND profile = ?1 AND game = ?2",
                    (*key, *outdated),
                )
                db.execute(f"DELETE FROM {name} WHERE profile = ? AND game IN (?, ?)", (profile, *outdated))
            db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", (*key, seed, layout))
            db.execute(
                "DELETE FROM match_deals WHERE profile = ? AND game = ? AND number >= ?", (*key, len(deals))
            )
            db.executemany(
                "INSERT INTO match_deals VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT (profile, game, number) DO UPDATE SET keys = ?4 WHERE keys != ?4",
                [(*key, *deal) for deal in enumerate(deals)],
            )

        self.write(change)

    def match(self, game: str) -> tuple[Match, dict[str, Any]] | None:
        """The match last saved, and its table. None if there is none, or it no longer replays."""
        rows = self.read(
            "SELECT seed, layout, keys FROM matches JOIN match_deals USING (profile, game)"
            " WHERE profile = ? AND game = ? ORDER BY number",
            game,
        )
        with suppress(IndexError, TypeError, ValueError):
            deals = tuple(from_keys(dict(json.loads(keys))) for *_, keys in rows)
            _written.update(zip(deals, (keys for *_, keys in rows), strict=True))
            return Match(int(rows[0][0]), deals), dict(json.loads(rows[0][1]))
        return None

    def other_matches(self, game: str) -> list[tuple[Match, dict[str, Any]]]:
        """Those that were being played beside it, in another copy of the app. The latest is first."""
        query = "SELECT game FROM matches WHERE profile = ? AND instr(game, ?) = 1 ORDER BY rowid DESC"
        return [saved for (name,) in self.read(query, f"{game}@") if (saved := self.match(name))]

    # The history.

    def keep_deal(self, match: Match, seats: tuple[int, ...], by: str = "") -> None:
        """Keeps the deal on the table. It replaces the same deal of the same match, as after an undo.

        Only what was kept `by` the same screen, or else the same copy of the app, is replaced.
        """
        deal, record = match.deal, dumps(match.deal)
        game, seed, number = match.game.name, str(match.seed), len(match.deals)
        with self.together():
            self.run(
                "DELETE FROM deals WHERE profile = ?1 AND game = ?2 AND seed BETWEEN ?3 AND ?3 || '/~'"
                " AND number = ?4 AND record = ?5",
                *(game, seed, number, record),
            )
            self.run(
                "REPLACE INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(self.clock(), game, f"{seed}/{by or self.copy}", number),
                *(record, json.dumps(seats), json.dumps(deal.scores or ())),
            )

    def deals(self, limit: int = 50, offset: int = 0) -> list[SavedDeal]:
        """The latest first."""
        kept = []
        for id, time, game, record, seats, scores in self.read(
            "SELECT id, time, game, record, seats, scores FROM deals"
            " WHERE profile = ? ORDER BY id DESC LIMIT ? OFFSET ?",
            *(limit, offset),
        ):
            with suppress(TypeError, ValueError):
                kept.append(
                    SavedDeal(id, time, game, record, tuple(json.loads(seats)), tuple(json.loads(scores)))
                )
        return kept

    # Answers and skills.

    def record_answer(self, skill: str, game: str, source: str, item: str, right: bool) -> None:
        """Stores a first try and reschedules its skill. Call it before the feedback shows.

        `skill` is a rule, such as "dasanjia.beat"; `source` is "lesson", "quiz", "drill" or "play";
        `item` names the task, question or drill.
        """
        now = self.clock()

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, game, skill)
            db.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (profile, now, game, skill, source, item, right),
            )
            # Screens read only these running totals, so they cost the same however many answers there are.
            db.execute(
                "INSERT INTO days VALUES (?1, ?2, 1, ?3)"
                " ON CONFLICT (profile, day) DO UPDATE SET asked = asked + 1, correct = correct + ?3",
                (profile, date.fromtimestamp(now).isoformat(), right),
            )
            db.execute(
                "REPLACE INTO skills VALUES (?1, ?2, ?3, remembered("
                "(SELECT memory FROM skills WHERE (profile, game, skill) = (?1, ?2, ?3)), ?4, ?5))",
                (*key, right, now),
            )

        self.write(change)

    def answered(self, source: str) -> set[str]:
        """The items of one source that have had a first try."""
        rows = self.read("SELECT DISTINCT item FROM answers WHERE profile = ? AND source = ?", source)
        return {item for (item,) in rows}

    def skills(self) -> dict[tuple[str, str], Memory]:
        """Each skill that has been asked, by game and rule."""
        rows = self.read("SELECT game, skill, memory FROM skills WHERE profile = ?")
        return {(game, skill): memory for game, skill, text in rows if (memory := memory_in(text)).asked}

    def postpone_skill(self, skill: str, game: str, days: float) -> None:
        """Takes a skill that cannot be asked just now off the list of those due."""
        now = float(self.clock())
        if memory := self.skills().get((game, skill)):
            later = memory._replace(last=min(memory.last, now), due=now + days * DAY)
            self.run("REPLACE INTO skills VALUES (?, ?, ?, ?)", game, skill, later.write())

    def days(self, limit: int = 30) -> list[Day]:
        """The latest days on which something was answered, oldest first."""
        query = "SELECT day, asked, correct FROM days WHERE profile = ? ORDER BY day DESC LIMIT ?"
        return [Day(*row) for row in reversed(self.read(query, limit))]

    # Misses that come back.

    def keep_drill(self, drill_id: str, skill: str, game: str) -> None:
        """Makes a missed drill come back. This does not record the answer."""
        self.review_repeat(Repeat("drill", drill_id, 0, game, skill), False)

    def keep_mistake(self, record: str, seat: int, skill: str, game: str) -> None:
        """Makes a big mistake come back. `record` is the deal just before it, with `seat` to move."""
        self.review_repeat(Repeat("mistake", record, seat, game, skill), False)

    def due_repeats(self, limit: int = 20, kind: str = "%") -> list[Repeat]:
        """Those to ask again now, the longest overdue first. Both kinds, unless one is named."""
        now = self.clock()
        select = "SELECT kind, item, seat, game, skill FROM repeats WHERE profile = ? AND kind LIKE ?"
        # One that has waited since an earlier day is due all through its date, whatever hour was stored.
        is_due = "due < ? AND (due <= ? OR (last < ? AND due - last > ?))"
        times = (start_of_day(now, 1), now, start_of_day(now), SOON.total_seconds() + 1)
        due = self.read(f"{select} AND {is_due} ORDER BY due LIMIT ?", kind, *times, limit)
        misdated = self.read(f"{select} AND last > ? LIMIT ?", kind, now + DAY, limit - len(due))
        return [Repeat(*row) for row in due + misdated]

    def review_repeat(self, repeat: Repeat, right: bool) -> None:
        """Reschedules a repeat after a first try at it. Two right in a row put it away."""
        now = self.clock()

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, *repeat[:3])
            memory = memory_in(*db.execute(f"SELECT memory {_REPEAT}", key).fetchone() or ()).after(
                right, now
            )
            if memory.recent.endswith(LEARNT):
                db.execute(f"DELETE {_REPEAT}", key)
            else:
                row = (profile, *repeat, memory.due, memory.last, memory.write())
                db.execute("REPLACE INTO repeats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

        self.write(change)

    def drop_repeat(self, repeat: Repeat) -> None:
        """Forgets one that can no longer be asked, such as a drill that has left the bank."""
        self.run(f"DELETE {_REPEAT}", *repeat[:3])

    # Drill ratings.

    def ratings(self) -> dict[str, Rating]:
        """The current rating of each theme that has one."""
        rows = self.read("SELECT theme, rating, tries FROM ratings WHERE profile = ?")
        return {theme: Rating(rating, tries) for theme, rating, tries in rows}

    def set_rating(self, theme: str, rating: float) -> None:
        """Sets a theme's rating, which the caller works out, and adds it to the theme's history."""
        now = self.clock()

        def change(db: sqlite3.Connection, profile: int) -> None:
            db.execute(
                "INSERT INTO ratings VALUES (?1, ?2, ?3, 1)"
                " ON CONFLICT (profile, theme) DO UPDATE SET rating = ?3, tries = tries + 1",
                (profile, theme, rating),
            )
            db.execute("INSERT INTO rating_history VALUES (NULL, ?, ?, ?, ?)", (profile, theme, now, rating))

        self.write(change)

    def rating_history(self, theme: str, limit: int = 200) -> list[tuple[float, float]]:
        """The latest times and ratings, oldest first."""
        query = (
            "SELECT time, rating FROM rating_history WHERE profile = ? AND theme = ? ORDER BY id DESC LIMIT ?"
        )
        return self.read(query, theme, limit)[::-1]


_REPEAT = "FROM repeats WHERE (profile, kind, item, seat) = (?, ?, ?, ?)"
# The name under which the stored match would be set aside; `_state` gives the same for a `Match`.
_STORED = """WITH stored AS MATERIALIZED (
    SELECT ?2 || '@' || digest(seed || (SELECT group_concat(keys, '') FROM (
        SELECT keys FROM match_deals WHERE profile = ?1 AND game = ?2 ORDER BY number))) AS aside
    FROM matches WHERE profile = ?1 AND game = ?2)"""
_written: WeakKeyDictionary[Deal, str] = WeakKeyDictionary()


def _as_json(deal: Deal) -> str:
    if deal not in _written:
        _written[deal] = json.dumps(to_keys(deal))
    return _written[deal]


def _state(match: Match) -> str:
    return digest(f"{match.seed}{''.join(map(_as_json, match.deals))}")
