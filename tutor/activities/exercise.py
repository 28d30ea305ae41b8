"""A lesson's guided hand."""

from collections.abc import Callable
from enum import Enum, auto

from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.pace import is_repeat, pause_at
from tutor.activities.table import Table
from tutor.course.exercise import Exercise, Outcome
from tutor.course.prose import Written
from tutor.errors import IllegalMove
from tutor.progress.first_tries import Task
from tutor.rules.deal import Deal
from tutor.table.picker import Picker

BRISK = 0.7  # of a match's pace, since the replies are few and the lesson names them


class Phase(Enum):
    CHOOSING = auto()
    WATCHING = auto()  # the other seats' replies
    SHOWING = auto()  # the answer is being played
    SHOWN = auto()
    PASSED = auto()
    FAILED = auto()


class Exercising(Activity):
    def __init__(
        self, context: Context, exercise: Exercise, record: Task, onward: Callable[[], None]
    ) -> None:
        """`record` hears of each try, right or wrong. `onward` leaves an exercise that is done."""
        super().__init__(context)
        self.exercise = exercise
        self.record = record
        self.onward = onward
        self.table = Table(context, exercise.start, exercise.seats, exercise.open)
        self.correction: Written | None = None  # the lesson's words for the last mistake
        self.hinted = False
        self.lists_moves = False
        self._go_to(exercise.start)

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state is Phase.CHOOSING

    @property
    def done(self) -> bool:
        return self.state in (Phase.PASSED, Phase.SHOWN)

    @property
    def ended(self) -> bool:
        return self.done or self.state is Phase.FAILED

    @property
    def takes_cards(self) -> bool:
        return self.state is not Phase.SHOWING and self.table.takes_cards(self.delay() is not None)

    def own_steps(self) -> list[Deal]:
        """The states after each of the learner's moves."""
        steps = self.exercise.steps(self.deal)
        return [step for step in steps if step.before and step.before.to_move in self.exercise.seats]

    def delay(self) -> float | None:
        if not self._moves_by_itself():
            return None
        return pause_at(self.deal, self.context.settings, BRISK)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Play() | Act() | Do.CONFIRM if self.my_turn:
                self._try(intent)
            case Do.GO_ON if self._moves_by_itself():
                self._go_on()
            case Do.ONWARD if self.done:
                self.onward()
            case Do.HINT:
                if not self.done:
                    self.record.help()
                self.hinted = True
            case Do.LIST_MOVES:
                self.lists_moves = not self.lists_moves
            case Do.SHOW_ME:
                self.record.help()
                self._restart(self.exercise.start, showing=True)
            case Do.UNDO:
                self._restart(self._last_decision())
            case Do.RETRY:
                self._restart(self.exercise.start)
            case _:
                self.table.handle(intent)

    def _go_to(self, deal: Deal, showing: bool = False) -> None:
        self.state = self._phase_at(deal, showing)
        self.table.lay(deal, self.my_turn)
        self.picker.cursor = None  # or it would point at the answer, and Enter alone would solve it

    def _phase_at(self, deal: Deal, showing: bool) -> Phase:
        outcome = self.exercise.outcome(deal)
        if outcome is Outcome.PASSED:
            return Phase.SHOWN if showing else Phase.PASSED
        own_turn = deal.to_move in self.exercise.seats
        # A try fails as soon as the goal is out of reach, but not in the middle of a trick.
        at_pause = own_turn or deal.position.at_rest()
        if outcome is Outcome.FAILED or (at_pause and not self.exercise.can_pass(deal)):
            return Phase.FAILED
        if showing:
            return Phase.SHOWING
        return Phase.CHOOSING if own_turn else Phase.WATCHING

    def _moves_by_itself(self) -> bool:
        if self.my_turn:
            return is_repeat(self.deal) and self.deal is not self.exercise.start
        return not self.ended

    def _go_on(self) -> None:
        deal = self.deal
        if deal.to_move in self.exercise.seats:
            self._reach(deal.play(self.exercise.best(deal)))
        else:
            self._reach(self.exercise.reply(deal))

    def _reach(self, deal: Deal) -> None:
        self._go_to(deal, showing=self.state is Phase.SHOWING)
        if self.ended:
            self.record.judge(self.done)

    def _try(self, intent: Intent) -> None:
        entry = self.table.entry_for(intent)
        if entry is None:
            return
        if deal := self.table.try_entry(entry):
            self.correction = self.exercise.answer_to(self.deal, str(deal.move))
            self._reach(deal)
        else:
            self._correct_illegal(entry)

    def _correct_illegal(self, entry: str) -> None:
        try:
            move = self.deal.game.write_move(self.deal.read_move(entry))
        except IllegalMove:
            self.correction = None  # a slip of the fingers is not a wrong answer
        else:
            self.correction = self.exercise.answer_to(self.deal, move)
            self.record.judge(False)

    def _last_decision(self) -> Deal:
        turns = [step.before for step in self.own_steps() if step.before]
        decisions = [deal for deal in turns if len(deal.codes) > 1]
        return (decisions or turns or [self.exercise.start])[-1]

    def _restart(self, deal: Deal, showing: bool = False) -> None:
        self.correction = None
        self._go_to(deal, showing)
