"""The coach's advice on one position: hints in steps, and "why not this?"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial

from tutor.activities.coach import Cancel, cause_of
from tutor.activities.context import Context
from tutor.activities.requests import Signal
from tutor.advice import jobs
from tutor.coach.evaluation import Evaluation
from tutor.coach.review import had_a_quick_look
from tutor.core.notes import Note
from tutor.rules.deal import Deal
from tutor.rules.view import View


class HintStep(IntEnum):
    NONE = 0
    NUDGE = 1  # needs no search
    TACTIC = 2
    MOVE = 3
    CHANCES = 4

    def following(self) -> HintStep:
        """After the last comes the first again."""
        return HintStep(self % HintStep.CHANCES + 1)


class Hints:
    """Make a new one for each position, and `drop` the old: so none is ever stale."""

    def __init__(self, context: Context, deal: Deal, seats: Sequence[int] = ()) -> None:
        """`seats` are those whose hands the learner sees; by default, the mover's alone."""
        self.context = context
        self.deal = deal
        self.seats = seats
        self.step = HintStep.NONE
        self.asked: int | None = None  # the move that "why not?" is about
        self.evaluation: Evaluation | None = None
        self.impossible: Note | None = None  # why there can be no advice, as when no layout fits a record
        self.share = 0.0  # of the search that is done; only a slow one says
        self._cancel: Cancel | None = None
        self._waiting: Callable[[], None] | None = None
        self._holds_up = False
        self._looked_at: set[int] = set()  # the moves whose cause has had a full look
        self._cancel_look: Cancel | None = None

    @property
    def view(self) -> View:
        return self.deal.view(*jobs.in_sight(self.deal, self.seats))

    @property
    def thinking(self) -> bool:
        return self._cancel is not None

    @property
    def looking_closer(self) -> bool:
        """Whether the verdict on the move asked about still waits for its cause."""
        return self._cancel_look is not None

    def think(self) -> None:
        """Starts the search, if it has not begun. Call it early, and the hint is ready when asked for."""
        if self.evaluation or self.impossible or self.thinking:
            return
        adviser = self.context.adviser
        point = jobs.Viewpoint.of(self.deal, self.seats)
        self.evaluation = adviser.recall(point)
        if self.evaluation is None:
            job = partial(jobs.evaluate, point)
            found = partial(self._found, point)
            self._cancel = self.context.coach.ask(job, found, self._failed, progress=self._advance)

    def then(self, act: Callable[[], None], quietly: bool = False) -> None:
        """Acts once the search has ended, which may be now. The learner waits too, unless it is `quietly`."""
        self._holds_up = not quietly
        self.think()
        if self.thinking:
            self._waiting = act
        else:
            act()

    def drop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None
        self._stop_looking()

    def show(self, step: HintStep) -> None:
        self.step = step
        self.asked = None
        self.think()
        self._follow_up()

    def show_next(self) -> None:
        if self.asked is not None and self.step:
            self.show(self.step)  # back to the step that "why not?" interrupted
        elif len(self.deal.codes) == 1:
            self.show(HintStep.MOVE)
        else:
            self.show(self.step.following())

    def why_not(self, move: int) -> None:
        self.asked = move
        self.think()
        self._follow_up()

    def hide(self) -> None:
        self.step = HintStep.NONE
        self.asked = None

    @property
    def shows_search(self) -> bool:
        return self.step > HintStep.NUDGE or self.asked is not None

    def _follow_up(self) -> None:
        """On what is shown, once there is an evaluation to show."""
        self._stop_looking()
        evaluation, move = self.evaluation, self.asked
        if evaluation is None or not self.shows_search:
            return
        self.context.adviser.has_said(self.view, evaluation, evaluation.best if move is None else move)
        if move is not None and move not in self._looked_at and had_a_quick_look(self.view, evaluation, move):
            job = partial(jobs.causes, jobs.Viewpoint.of(self.deal, self.seats), evaluation, asked=move)
            self._cancel_look = self.context.coach.ask(job, partial(self._looked, move))

    def _looked(self, move: int, closer: Evaluation) -> None:
        assert self.evaluation
        # The other moves keep their causes, since one of them may have had its own full look.
        ranking = (closer.option(move) if each.move == move else each for each in self.evaluation.ranking)
        self.evaluation = replace(self.evaluation, ranking=tuple(ranking))
        self._looked_at.add(move)
        self._cancel_look = None
        self._follow_up()
        self.context.outbox.put(Signal.REDRAW)

    def _stop_looking(self) -> None:
        if self._cancel_look:
            self._cancel_look()
        self._cancel_look = None

    def _advance(self, share: float) -> None:
        self.share = share
        if self.shows_search or self._holds_up:
            self.context.outbox.put(Signal.REDRAW)

    def _found(self, point: jobs.Viewpoint, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.context.adviser.keep(point, evaluation)
        self._end_search()

    def _failed(self, error: Exception) -> None:
        self.impossible = cause_of(error)
        self._end_search()

    def _end_search(self) -> None:
        self._cancel = None
        self._follow_up()
        if self.shows_search:
            self.context.outbox.put(Signal.REDRAW)
        if act := self._waiting:
            self._waiting = None
            act()
