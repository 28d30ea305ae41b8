"""The causes behind a drill's verdict. The bank holds only figures, so the worker finds them."""

from dataclasses import replace
from functools import partial

from tutor.activities.coach import Inquiry
from tutor.activities.context import Context
from tutor.activities.requests import Signal
from tutor.advice import jobs
from tutor.coach.evaluation import Evaluation
from tutor.coach.review import had_a_quick_look
from tutor.course.drills.drill import LEARNER, Drill, view_of
from tutor.rules.deal import Deal


class DrillReasons:
    def __init__(self, context: Context, drill: Drill, start: Deal) -> None:
        """Begins on the drill's own position, so that its reasons are ready with the verdict."""
        self.context = context
        self.drill = drill
        self.start = start
        self.evaluation: Evaluation | None = None  # with the causes for the latest verdict, once they are in
        self._usual = self._inquire(start, drill.evaluation(start))
        self._special: Inquiry[Evaluation] | None = None

    def explain(self, deal: Deal, evaluation: Evaluation, move: int) -> None:
        self._drop_special()
        self.evaluation = None
        if move != evaluation.best and evaluation.option(move).equal:
            # Another answer is as good, and the reasons must speak of the one that was given.
            ranking = sorted(evaluation.ranking, key=lambda option: option.move != move)
            self._look_closer(deal, replace(evaluation, ranking=tuple(ranking)), move)
        elif deal is self.start:
            self._usual.then(partial(self._take_or_look_closer, move))
        else:
            self._look_closer(deal, evaluation, move)

    def drop(self) -> None:
        self._usual.cancel()
        self._drop_special()

    def _drop_special(self) -> None:
        self._usual.then(lambda evaluation: None)
        if self._special:
            self._special.cancel()

    def _take_or_look_closer(self, move: int, evaluation: Evaluation) -> None:
        if had_a_quick_look(view_of(self.start, self.drill.open), evaluation, move):
            self._look_closer(self.start, evaluation, move)
        else:
            self._take(evaluation)

    def _look_closer(self, deal: Deal, evaluation: Evaluation, move: int) -> None:
        self._special = self._inquire(deal, evaluation, move)
        self._special.then(self._take)

    def _take(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.context.outbox.put(Signal.REDRAW)

    def _inquire(self, deal: Deal, evaluation: Evaluation, asked: int | None = None) -> Inquiry[Evaluation]:
        point = jobs.Viewpoint.of(deal, range(deal.players) if self.drill.open else [LEARNER])
        job = partial(jobs.causes, point, evaluation, asked=asked, this_deal=self.drill.open)
        return Inquiry(self.context.coach, self.context.outbox, job)
