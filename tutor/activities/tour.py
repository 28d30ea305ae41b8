"""A commented deal: it follows one line, and stops at each comment."""

from collections.abc import Callable
from enum import Enum, auto

from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.pace import pause_at
from tutor.activities.table import Table
from tutor.core.notes import Note
from tutor.course.exercise import Tour
from tutor.progress.first_tries import Task
from tutor.rules.deal import Deal
from tutor.table.picker import Picker, Spot


class Phase(Enum):
    CHOOSING = auto()  # the learner is to make the line's move
    READING = auto()  # a comment
    WATCHING = auto()
    ENDED = auto()


class Touring(Activity):
    def __init__(self, context: Context, tour: Tour, record: Task, onward: Callable[[], None]) -> None:
        super().__init__(context)
        self.tour = tour
        self.record = record
        self.onward = onward
        self.table = Table(context, tour.start, tour.seats, tour.open)
        self._turn_to(0)

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state is Phase.CHOOSING

    @property
    def takes_cards(self) -> bool:
        return self.table.takes_cards(self.delay() is not None)

    def next_move(self) -> int:
        code = self.tour.line[self.made + 1].code
        assert code is not None
        return code

    def delay(self) -> float | None:
        if self.state is not Phase.WATCHING:
            return None
        return pause_at(self.table.deal, self.context.settings)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Do.CONFIRM if self.my_turn and not self._strays():
                self._turn_to(self.made + 1)
            case Play() | Act() | Do.CONFIRM if self.my_turn:
                if deal := self.table.try_move(intent):
                    self._make(deal)
            case Do.GO_ON if self.state is not Phase.ENDED:
                self._turn_to(self.made + 1)
            case Do.ONWARD if self.state is Phase.ENDED:
                self.onward()
            case Do.UNDO:
                self._turn_to(max((made for made in self.tour.comments if made < self.made), default=0))
            case _:
                self.table.handle(intent)

    def _turn_to(self, made: int) -> None:
        self.made = made
        self.state = self._phase_at(made)
        self.table.lay(self.tour.line[made], self.my_turn)
        if self.state is Phase.CHOOSING:
            self.picker.picked = self._next_cards()  # so that Enter plays them
        elif self.state is Phase.ENDED:
            self.record.judge(True)

    def _phase_at(self, made: int) -> Phase:
        deal = self.tour.line[made]
        if made == len(self.tour.line) - 1:
            return Phase.ENDED
        if deal.to_move in self.tour.seats and len(deal.codes) > 1:
            return Phase.CHOOSING
        return Phase.READING if made in self.tour.comments else Phase.WATCHING

    def _next_cards(self) -> list[Spot]:
        deal = self.table.deal
        cards = deal.game.pack.cards(deal.position.spends(self.next_move()))
        return [spot for spot in self.picker.spots if spot[1] in cards]

    def _strays(self) -> bool:
        """Whether the learner has entered anything but the line's own cards."""
        return bool(self.picker.typed or set(self.picker.picked) - set(self._next_cards()))

    def _make(self, deal: Deal) -> None:
        if deal.move == self.tour.line[self.made + 1].move:
            self._turn_to(self.made + 1)
        else:
            self._turn_to(self.made)
            self.table.refusal = Note("lesson.off-line", move=deal.game.describe_move(self.next_move()))
