"""First tries, and the memory of each skill that follows from them."""

import sqlite3
from datetime import date
from typing import Literal, NamedTuple

from tutor.progress.memory import DAY, Memory
from tutor.progress.profiles import Profiles
from tutor.progress.schema import memory_in

Source = Literal["lesson", "quiz", "exam", "drill", "play"]


class Day(NamedTuple):
    day: str  # the local date, as 2030-01-31
    asked: int
    correct: int


class AnswerStore(Profiles):
    def record_answer(self, skill: str, game: str, source: Source, item: str, right: bool) -> None:
        """Stores a first try and reschedules its skill. Call it before the feedback shows.

        `skill` is a rule, such as "tricks.follow". `item` names the task, question or drill.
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

    def answered(self, source: Source) -> set[str]:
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
