"""The learner's own big mistakes from coached play, asked again: one try at each."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.hints import Hints
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.requests import Signal
from tutor.activities.table import Table
from tutor.advice.reviews import last_move
from tutor.coach.evaluation import MISTAKES, Evaluation
from tutor.progress.mistakes import Mistake
from tutor.table.picker import Picker


class Phase(Enum):
    CHOOSING = auto()
    JUDGING = auto()


class Judged(NamedTuple):
    move: int
    evaluation: Evaluation

    @property
    def right(self) -> bool:
        return self.evaluation.grade(self.move) not in MISTAKES


class RetryingMistakes(Activity):
    def __init__(self, context: Context, mistakes: Sequence[Mistake]) -> None:
        super().__init__(context)
        self.mistakes = mistakes
        self.number = 0
        self._pose()

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state is Phase.CHOOSING

    @property
    def awaits_coach(self) -> bool:
        return self.state is Phase.JUDGING

    def handle(self, intent: Intent) -> None:
        match intent:
            case Play() | Act() | Do.CONFIRM if self.my_turn:
                if deal := self.table.try_move(intent):
                    self._make(last_move(deal))
            case Do.ONWARD if isinstance(self.state, Judged):
                self._onward()
            case _:
                self.table.handle(intent)

    def _pose(self) -> None:
        self._repeat, deal = self.mistakes[self.number]
        self.number += 1
        self.state: Phase | Judged = Phase.CHOOSING
        self.table = Table(self.context, deal, (self._repeat.seat,))
        self.table.lay(deal, my_turn=True)
        self.hints = Hints(self.context, deal)
        self.hints.think()

    def _make(self, move: int) -> None:
        self.state = Phase.JUDGING
        self.table.lay(self.table.deal, my_turn=False)  # the position stays, since the verdict is about it
        self.hints.then(partial(self._judge, move))

    def _judge(self, move: int) -> None:
        assert self.hints.evaluation  # it had one when the mistake was made
        judged = Judged(move, self.hints.evaluation)
        self.context.store.review_repeat(self._repeat, judged.right)
        self.state = judged
        self.hints.why_not(move)
        self.outbox.put(Signal.REDRAW)

    def _onward(self) -> None:
        self.hints.drop()
        if self.number < len(self.mistakes):
            self._pose()
        else:
            self.outbox.put(Signal.LEAVE)
