"""One drill: the learner's move, the verdict on it, and the deal played out to show why."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.coach import Inquiry
from tutor.activities.context import Context
from tutor.activities.drill_jobs import solve
from tutor.activities.drill_reasons import DrillReasons
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.pace import pause_at
from tutor.activities.requests import ExplainVerdict, Go
from tutor.activities.table import Table
from tutor.coach.citing import principle_at
from tutor.coach.evaluation import Evaluation
from tutor.course.drills.drill import LEARNER, Drill, Layout, view_of
from tutor.course.lesson import Lesson
from tutor.rules.deal import Deal
from tutor.table.picker import Picker

BRISK = 0.6  # of a match's pace, since every hand is open


class Phase(Enum):
    CHOOSING = auto()
    JUDGING = auto()  # a later move of an open drill waits for the solver
    WATCHING = auto()  # the replies in an open drill
    SOLVED = auto()
    # While a line is shown, every hand is open and no move is the learner's.
    LINE_PAUSED = auto()
    LINE_RUNNING = auto()
    LINE_RUSHING = auto()  # to its end, as fast as the moves can be had
    LINE_ENDED = auto()


LINE = (Phase.LINE_PAUSED, Phase.LINE_RUNNING, Phase.LINE_RUSHING, Phase.LINE_ENDED)


class Ruling(Enum):
    RIGHT = auto()
    COPIED = auto()  # right, where the answer had been given away
    WRONG = auto()
    SLIP = auto()  # wrong, after a right start
    SHOWN = auto()


class Verdict(NamedTuple):
    ruling: Ruling
    before: Deal
    evaluation: Evaluation
    move: int

    @property
    def right(self) -> bool:
        """Whether the move is, whoever found it."""
        return self.ruling not in (Ruling.WRONG, Ruling.SLIP)


class Drilling(Activity):
    def __init__(
        self,
        context: Context,
        drill: Drill,
        judged: Callable[[bool, bool], None],
        onward: Callable[[], None],
    ) -> None:
        """`judged` hears of the first try alone, before its verdict shows: if it was right, and if shown."""
        super().__init__(context)
        self.drill = drill
        self.judged = judged
        self.onward = onward
        self.start = drill.deal()
        self.table = Table(context, self.start, (LEARNER,))
        self.tried = False
        self.hinted = False
        self._given_away: set[Deal] = set()  # the positions whose answer has been shown
        self._solution: Inquiry[Evaluation] | None = None  # of the position on the table
        self.reasons = DrillReasons(context, drill, self.start)
        self._begin(self.start)

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def lesson(self) -> Lesson | None:
        return self.context.library.teacher_of(self.drill.rule, self.drill.game, deepest=True)

    @property
    def principle(self) -> str | None:
        if not self.verdict or not self.reasons.evaluation:
            return None
        return principle_at(
            view_of(self.verdict.before, self.drill.open), self.reasons.evaluation, self.verdict.move
        )

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state is Phase.CHOOSING

    @property
    def showing(self) -> bool:
        return self.state in LINE

    @property
    def takes_cards(self) -> bool:
        return not self.showing and self.table.takes_cards(self.awaits_coach or self.delay() is not None)

    @property
    def awaits_coach(self) -> bool:
        return self._solution is not None and self._solution.awaited

    def delay(self) -> float | None:
        if self.awaits_coach or self.state not in (Phase.WATCHING, Phase.LINE_RUNNING):
            return None
        return pause_at(self.deal, self.context.settings, BRISK)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Play() | Act() | Do.CONFIRM if self.my_turn:
                if deal := self.table.try_move(intent):
                    self.state = Phase.JUDGING
                    self._with_solution(partial(self._judge, deal))
            case Do.HINT if self.my_turn:
                self.hinted = True
            case Do.SHOW_ME:
                self._show_me()
            case Do.GO_ON if self.state in (Phase.WATCHING, Phase.LINE_PAUSED, Phase.LINE_RUNNING):
                self._advance()
            case Do.PLAY_OUT if self.state is Phase.LINE_PAUSED:
                self.state = Phase.LINE_RUNNING
                self._advance()
            case Do.PAUSE if self.state in (Phase.LINE_PAUSED, Phase.LINE_RUNNING):
                self.state = Phase.LINE_PAUSED
                self._advance()
            case Do.TO_END if self.state in (Phase.LINE_PAUSED, Phase.LINE_RUNNING):
                self.state = Phase.LINE_RUSHING
                self._rush()
            case Do.RETRY if self.tried:
                self._begin(self.verdict.before if self.verdict else self.start)
            case Do.ONWARD if self.tried:
                self.reasons.drop()
                self.onward()
            case Do.OPEN_LESSON if self.tried and self.lesson:
                self.outbox.put(Go(places.Lesson(self.lesson.id)))
            case Do.WHY if self.verdict and self.showing:
                self._explain(self.verdict)
            case _:
                self.table.handle(intent)

    # Changing position.

    def _begin(self, deal: Deal) -> None:
        self.verdict: Verdict | None = None
        self.shown_layout: Layout | None = None
        self._script: list[str] = []  # the moves still to come in the line shown
        self._play_on(deal)

    def _play_on(self, deal: Deal) -> None:
        if deal.to_move is None or not (self.drill.open or deal is self.start):
            self._lay(deal, Phase.SOLVED)
        elif deal.to_move == LEARNER and len(deal.codes) > 1:
            self._lay(deal, Phase.CHOOSING)
        else:
            self._lay(deal, Phase.WATCHING)

    def _lay(self, deal: Deal, state: Phase) -> None:
        if state in LINE and deal.to_move is None:
            state = Phase.LINE_ENDED
        self.state = state
        self.table.open = self.drill.open or self.showing
        self.table.lay(deal, self.my_turn)
        if self._solution:
            self._solution.cancel()
        self._solution = None
        # The drill itself has the figures for its start, and the moves of a refutation.
        if state is not Phase.SOLVED and deal is not self.start and not self._script and len(deal.codes) > 1:
            self._solution = Inquiry(self.context.coach, self.outbox, partial(solve, deal))

    def _with_solution(self, act: Callable[[Evaluation], None]) -> None:
        if self._solution:
            self._solution.then(act)
        else:
            act(self.drill.evaluation(self.start))

    # Judging.

    def _note_try(self, right: bool, shown: bool = False) -> None:
        if not self.tried:
            self.tried = True
            self.judged(right, shown)

    def _judge(self, after: Deal, evaluation: Evaluation) -> None:
        assert after.move is not None
        before = self.deal
        # A move may be written with suits where they mean nothing, so it is known by its name.
        move = before.codes[after.move]
        right = evaluation.option(move).equal
        self._note_try(right)
        if not right:
            ruling = Ruling.WRONG if before is self.start else Ruling.SLIP
            self._show(Verdict(ruling, before, evaluation, move), self.drill.layout_against(after.move))
            return
        self.verdict = None  # a right move after the first passes without remark
        if before is self.start:
            ruling = Ruling.COPIED if before in self._given_away else Ruling.RIGHT
            self._rule(Verdict(ruling, before, evaluation, move))
        self._play_on(after)

    def _show_me(self) -> None:
        self._note_try(right=False, shown=True)
        if self.state in (Phase.CHOOSING, Phase.JUDGING):
            self.state = Phase.JUDGING
            self._with_solution(partial(self._show_answer, self.deal))
        elif self.verdict:
            self._show_answer(self.verdict.before, self.verdict.evaluation)
        else:
            self._show_answer(self.start, self.drill.evaluation(self.start))

    def _show_answer(self, before: Deal, evaluation: Evaluation) -> None:
        """On the same cards as any wrong move that has just been played out."""
        layout = self.shown_layout or next(iter(self.drill.layouts), None)
        self._show(Verdict(Ruling.SHOWN, before, evaluation, evaluation.best), layout)

    def _rule(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.reasons.explain(verdict.before, verdict.evaluation, verdict.move)

    def _show(self, verdict: Verdict, layout: Layout | None) -> None:
        self._rule(verdict)
        self.shown_layout = layout
        self._given_away.add(verdict.before)
        move = self.start.game.write_move(verdict.move)
        if layout:
            self._script = layout.after(move)
            self._lay(self.drill.deal(layout).play(move), Phase.LINE_PAUSED)
        else:
            self._script = []
            self._lay(verdict.before.play(move), Phase.LINE_PAUSED)

    def _explain(self, verdict: Verdict) -> None:
        """After a verdict, "why?" is about that. Made-up hands are not told as if they had been dealt."""
        played_on = len(self.deal.history()) > len(verdict.before.history()) + 1
        view = self.table.view() if played_on else view_of(verdict.before, self.drill.open)
        self.outbox.put(ExplainVerdict(view, at_verdict=not played_on))

    # Playing out.

    def _advance(self) -> None:
        if self._script:
            self._reach(self.deal.play(self._script.pop(0)))
        elif self._solution:
            self._solution.then(self._play_best)
        else:
            self._reach(self.deal.play_code(*self.deal.codes.values()))

    def _play_best(self, evaluation: Evaluation) -> None:
        self._reach(self.deal.play_code(evaluation.best))
        self._rush()

    def _reach(self, deal: Deal) -> None:
        if self.showing:
            self._lay(deal, self.state)
        else:
            self._play_on(deal)

    def _rush(self) -> None:
        while self.state is Phase.LINE_RUSHING and not self.awaits_coach:
            self._advance()
