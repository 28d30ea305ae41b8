"""Misses that come back."""

import sqlite3
from typing import Literal, NamedTuple

from tutor.progress.memory import DAY, SOON, start_of_day
from tutor.progress.profiles import Profiles
from tutor.progress.schema import memory_in

# A repeat is put away once its latest answers are these: right twice running.
LEARNT = "11"
_REPEAT = "FROM repeats WHERE (profile, kind, item, seat) = (?, ?, ?, ?)"


class Repeat(NamedTuple):
    """Something that the learner got wrong, and that comes back as it was."""

    kind: Literal["drill", "mistake"]
    item: str  # a drill's id, or the record up to the mistake
    seat: int  # whose mistake it was; 0 for a drill
    game: str
    skill: str

    @property
    def key(self) -> tuple[str, str, int]:
        return self.kind, self.item, self.seat


class RepeatStore(Profiles):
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
        # One last answered in the future was answered before the clock was set back.
        misdated = self.read(f"{select} AND last > ? LIMIT ?", kind, now + DAY, limit - len(due))
        return [Repeat(*row) for row in due + misdated]

    def review_repeat(self, repeat: Repeat, right: bool) -> None:
        """Reschedules a repeat after a first try at it. Two right in a row put it away."""
        now = self.clock()

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, *repeat.key)
            stored = db.execute(f"SELECT memory {_REPEAT}", key).fetchone() or ()
            memory = memory_in(*stored).after(right, now)
            if memory.recent.endswith(LEARNT):
                db.execute(f"DELETE {_REPEAT}", key)
            else:
                row = (profile, *repeat, memory.due, memory.last, memory.write())
                db.execute("REPLACE INTO repeats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

        self.write(change)

    def drop_repeat(self, repeat: Repeat) -> None:
        """Forgets one that can no longer be asked, such as a drill of a game that is gone."""
        self.run(f"DELETE {_REPEAT}", *repeat.key)
