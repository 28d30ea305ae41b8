"""The card-counting drill: watch some tricks go by, then say how many of some ranks are still out."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.coach import Inquiry
from tutor.activities.context import Context
from tutor.activities.drill_jobs import plays_to_watch
from tutor.activities.intents import Digit, Do, Intent, Step
from tutor.activities.pace import seconds_a_move
from tutor.activities.requests import Go
from tutor.course.drills.counting import Count, Tally
from tutor.course.drills.drill import LEARNER
from tutor.course.lesson import Lesson
from tutor.rules.deal import Move

LEISURELY = 1.3  # times the bots' pace: each step here is a play to be remembered


class Phase(Enum):
    READY = auto()
    WATCHING = auto()
    ASKING = auto()
    MARKED = auto()


class Counting(Activity):
    def __init__(
        self,
        context: Context,
        count: Count,
        judged: Callable[[bool, bool], None],
        onward: Callable[[], None],
    ) -> None:
        """`judged` is as for any other drill."""
        super().__init__(context)
        self.count = count
        self.judged = judged
        self.onward = onward
        self.tried = False
        self._plays = Inquiry(context.coach, self.outbox, partial(plays_to_watch, count))
        self._begin()

    def _begin(self) -> None:
        self.state = Phase.READY
        self.deal = self.count.start()
        self.tallies: list[Tally] = []  # a row for each, once they are asked for
        self.given: dict[int, int] = {}  # by row
        self.row = 0
        self._watched = 0

    @property
    def awaits_coach(self) -> bool:
        return self._plays.awaited

    @property
    def lesson(self) -> Lesson | None:
        return self.context.library.teacher_of(self.count.rule, self.count.game, deepest=True)

    def is_right(self, row: int) -> bool:
        return self.given[row] == self.tallies[row].out

    def delay(self) -> float | None:
        seconds = seconds_a_move(self.context.settings)
        # At the instant pace nothing could be counted, so the learner steps through instead.
        if not seconds or self.state is not Phase.WATCHING or self.awaits_coach:
            return None
        return seconds * LEISURELY

    def handle(self, intent: Intent) -> None:
        match self.state, intent:
            case Phase.READY | Phase.WATCHING, Do.GO_ON:
                self.state = Phase.WATCHING
                self._plays.then(self._watch)
            case Phase.ASKING, Digit(number, row):
                self._give(self.row if row is None else row, number)
            case Phase.ASKING, Step(way):
                self.row = (self.row + way) % len(self.tallies)
            case Phase.ASKING, Do.CONFIRM:
                self._hand_in()
            case Phase.MARKED, Do.RETRY:
                self._begin()
            case Phase.MARKED, Do.ONWARD:
                self.onward()
            case Phase.MARKED, Do.OPEN_LESSON if self.lesson:
                self.outbox.put(Go(places.Lesson(self.lesson.id)))

    def _watch(self, plays: list[list[Move]]) -> None:
        if self._watched == len(plays):
            self.state = Phase.ASKING
            self.tallies = self.count.tallies(self.deal.view(LEARNER))
            return
        for move in plays[self._watched]:
            self.deal = self.deal.play(move)
        self._watched += 1

    def _give(self, row: int, number: int) -> None:
        if number <= self.tallies[row].total:
            self.given[row] = number
            self.row = min(row + 1, len(self.tallies) - 1)

    def _hand_in(self) -> None:
        rows = range(len(self.tallies))
        if blank := [row for row in rows if row not in self.given]:
            self.row = blank[0]
            return
        self.state = Phase.MARKED
        if not self.tried:
            self.tried = True
            self.judged(all(map(self.is_right, rows)), False)
