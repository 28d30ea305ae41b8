"""A deal with the coach at hand: hints, "why not?", a plan, and a warning before a mistake."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from tutor.activities.activity import Activity
from tutor.activities.asides import Asides
from tutor.activities.bots import Bots
from tutor.activities.context import Context
from tutor.activities.hints import Hints
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.pace import is_repeat, pause_at
from tutor.activities.picking import has_entry
from tutor.activities.requests import Signal
from tutor.activities.table import Table
from tutor.advice.reviews import last_move
from tutor.coach.evaluation import MISTAKES, Grade
from tutor.coach.reasons import reasons_for
from tutor.rules.deal import Deal
from tutor.rules.records import dumps
from tutor.table.picker import Picker

# For each value of the setting, the grades that draw a warning.
WARNED_OF: frozendict[str, tuple[Grade, ...]] = frozendict(on=("big-mistake",), mistakes=MISTAKES, off=())


class Phase(Enum):
    CHOOSING = auto()
    QUESTIONING = auto()  # the next move is to be asked about, not played
    CHECKING = auto()  # the learner's move is held while the coach makes up its mind
    WATCHING = auto()  # a bot is to move
    COVERED = auto()  # between two people's turns
    OVER = auto()


class Warned(NamedTuple):
    """The learner is still choosing, and has been told that this move looks like a mistake."""

    move: int
    grade: Grade = "big-mistake"


class CoachedDeal(Activity):
    def __init__(
        self,
        context: Context,
        table: Table,
        bots: Bots | None,
        on_move: Callable[[Deal], None],
        first: Deal | None = None,
    ) -> None:
        """Nothing happens until `go_to`. Without `bots`, two people take turns at the keyboard.

        `on_move` hears of each position that is laid. Undo goes no further back than `first`.
        """
        super().__init__(context)
        self.table = table
        self.bots = bots
        self.on_move = on_move
        self.first = first
        self.state: Phase | Warned = Phase.COVERED
        self.hints: Hints | None = None
        self.asides = Asides(context, table)
        self._warned_at: Deal | None = None  # a position draws one warning
        self._grading: Hints | None = None  # a search that outlives its position, to grade the move made

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state in (Phase.CHOOSING, Phase.QUESTIONING) or isinstance(self.state, Warned)

    @property
    def takes_cards(self) -> bool:
        return self.table.takes_cards(self.awaits_coach or self.delay() is not None)

    @property
    def awaits_coach(self) -> bool:
        return self.state is Phase.CHECKING or (self.bots is not None and self.bots.awaited)

    @property
    def principle(self) -> str | None:
        return self.asides.principle

    def delay(self) -> float | None:
        """The table waits while the learner reads an answer."""
        if self.awaits_coach or self.asides.is_open or not self._is_automatic(self.deal):
            return None
        return pause_at(self.deal, self.context.settings)

    def handle(self, intent: Intent) -> None:
        if self.state is Phase.COVERED:
            if intent is Do.UNCOVER:
                self.go_to(self.deal)
            return
        match intent:
            case Play() | Act() | Do.CONFIRM if self.my_turn:
                self._try(intent)
            case Do.HINT if self.my_turn:
                self._hint()
            case Do.WHY_NOT if self.my_turn:
                self._question()
            case Do.GO_ON if self.bots and self._is_automatic(self.deal):
                self.bots.move(self.deal, lambda move: self.go_to(self.deal.play_code(move)))
            case Do.PLAN if self.asides.offers_plan and self.state is not Phase.CHECKING:
                self._turn_aside()
                self.asides.toggle_plan()
            case Do.WHY_PARTNER if self.asides.offers_partner and self.state is not Phase.CHECKING:
                self._turn_aside()
                self.asides.ask_about_partner()
            case Do.CLOSE_ASIDE:
                self.asides.close()
            case Do.UNDO:
                self._undo()
            case Do.OPEN_HANDS:
                self.table.open = not self.table.open
                self.go_to(self.deal)
            case _:
                self.table.handle(intent)

    # Changing position.

    def go_to(self, deal: Deal, covered: bool = False) -> None:
        if self.hints and self.hints is not self._grading:
            self.hints.drop()
        self.hints = None
        self.asides.close()
        self.state = self._phase_at(deal, covered)
        if self.state is Phase.COVERED:
            side = deal.game.side(deal.position.turn)
            self.table.seats = deal.game.side(min(side))  # in one order, whoever of them is to move
        self.table.lay(deal, self.my_turn)
        if is_stuck(deal):
            self.picker.cursor = None
        if self.my_turn:
            self.hints = Hints(self.context, deal, self.table.seats)
            if len(deal.codes) > 1 and (self._warns or self.context.coach.runs_apart):
                self.hints.think()
        if self.bots:
            self.bots.consider(deal)
        self.on_move(deal)

    def _phase_at(self, deal: Deal, covered: bool) -> Phase:
        if deal.to_move is None:
            return Phase.OVER
        if deal.to_move in self.table.seats and not covered:
            return Phase.CHOOSING
        return Phase.WATCHING if self.bots else Phase.COVERED

    def _is_automatic(self, deal: Deal) -> bool:
        """Whether the move needs no decision from the learner."""
        if self.bots is None or deal.to_move is None:
            return False
        if deal.to_move not in self.table.seats or is_repeat(deal):
            return True
        return is_stuck(deal) and self.context.settings["forced"] == "auto"

    def _undo(self) -> None:
        if self.state is Phase.CHECKING:
            self.go_to(self.deal)
            return
        earlier = self.deal.history()[:-1]
        if self.first:
            earlier = earlier[len(self.first.history()) - 1 :]
        decisions = (deal for deal in reversed(earlier) if not self._is_automatic(deal))
        if deal := next(decisions, None):
            self.go_to(deal)

    # The learner's move.

    @property
    def _warns(self) -> tuple[Grade, ...]:
        return WARNED_OF[self.context.settings["warn"]]

    def _try(self, intent: Intent) -> None:
        self.asides.close()
        nothing_chosen = not (self.picker.cursor or has_entry(self.picker))
        if intent is Do.CONFIRM and nothing_chosen and is_stuck(self.deal):
            intent = Play(self.deal.legal_moves()[0])
        if deal := self.table.try_move(intent):
            self._make(deal)

    def _make(self, deal: Deal) -> None:
        hints = self.hints
        assert hints
        move = last_move(deal)
        # If the move is not played now, its cards stay lifted; but typing it again must not add to it.
        self.picker.typed = ""
        if self.state is Phase.QUESTIONING:
            self._back_to_choosing()
            hints.why_not(move)
        elif len(self.deal.codes) == 1 or self._warned_at is self.deal:
            self.go_to(deal)
        elif self._warns:
            self.state = Phase.CHECKING
            hints.then(partial(self._warn_or_play, hints, move, deal))
        else:
            self._grade_quietly(hints, move)
            self.go_to(deal)

    def _warn_or_play(self, hints: Hints, move: int, deal: Deal) -> None:
        if self._is_big_mistake(hints, move):
            self._keep_mistake(hints)
        if hints.evaluation and (grade := hints.evaluation.grade(move)) in self._warns:
            self.state = Warned(move, grade)
            self._warned_at = self.deal
            self.table.refusal = None
            hints.asked = None
        else:
            self.go_to(deal)
        self.outbox.put(Signal.REDRAW)

    def _grade_quietly(self, hints: Hints, move: int) -> None:
        """With warnings off, a search that has begun still finds the mistakes to ask again."""

        def grade() -> None:
            if self._is_big_mistake(hints, move):
                self._keep_mistake(hints)

        if not hints.thinking:
            grade()
            return
        if self._grading:
            self._grading.drop()
        self._grading = hints
        hints.hide()
        hints.then(grade, quietly=True)

    def _is_big_mistake(self, hints: Hints, move: int) -> bool:
        return hints.evaluation is not None and hints.evaluation.grade(move) == "big-mistake"

    def _keep_mistake(self, hints: Hints) -> None:
        # It comes back with one hand in sight, so it must have been judged that way.
        if hints.evaluation and len(hints.seats) == 1:
            skill = reasons_for(hints.view).tactic(hints.evaluation.best)
            deal = hints.deal
            self.context.store.keep_mistake(dumps(deal), hints.evaluation.seat, skill, deal.game.name)

    # Asking the coach.

    def _back_to_choosing(self) -> None:
        self.state = Phase.CHOOSING
        self.table.refusal = None

    def _turn_aside(self) -> None:
        """A question takes the hint's place, and no move that was on its way may take the question's."""
        if self.hints:
            self.hints.hide()
            self._back_to_choosing()
        if self.bots and self.bots.awaited:
            self.bots.consider(self.deal)

    def _hint(self) -> None:
        assert self.hints
        self.asides.close()
        self._back_to_choosing()
        self.hints.show_next()

    def _question(self) -> None:
        """Asks about the move that is picked or was warned of, or else waits for one."""
        self.asides.close()
        before = self.state
        if before is Phase.QUESTIONING:
            self.state = Phase.CHOOSING
            return
        self.state = Phase.QUESTIONING
        if isinstance(before, Warned) and not self.picker.picked:
            self._make(self.deal.play_code(before.move))
        elif has_entry(self.picker):
            entry = self.table.picked_entry()
            if entry and (deal := self.table.try_entry(entry)):
                self._make(deal)


def is_stuck(deal: Deal) -> bool:
    """Whether the only move is one that plays no card: a forced pass or draw."""
    return len(deal.codes) == 1 and not deal.position.usable()
