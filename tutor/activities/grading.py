"""The review loop. It says which jobs a review needs, and leaves it to the caller where they are done."""

from collections.abc import Generator, Sequence
from functools import partial
from typing import Any, Protocol

from tutor.advice import jobs, reviews
from tutor.advice.worker import Job
from tutor.coach.evaluation import Evaluation
from tutor.coach.game_coach import coach_for
from tutor.coach.review import Decision, Review
from tutor.rules.deal import Deal


class Memory(Protocol):
    """What the coach has said before, with which a review must agree."""

    def recall(self, point: jobs.Viewpoint, moves: Sequence[int]) -> Evaluation | None: ...

    def keep(self, point: jobs.Viewpoint, evaluation: Evaluation) -> None: ...

    def was_hinted(self, deal: Deal, move: int) -> bool: ...


class Grader:
    def __init__(self, deal: Deal, seats: Sequence[int], memory: Memory) -> None:
        self.deal = deal
        self.seats = seats
        self.memory = memory
        self.choices = reviews.choices(deal, seats)
        self.decisions: dict[int, Decision] = {}  # by step, as they are graded

    def run(self) -> Generator[Job[Any], Any, Review]:
        """Yields each job, and is sent its answer."""
        deal = self.deal
        reviews.check_length(deal)
        reviews.check_work(len(self.choices))
        for (step, before, move), seconds in reviews.paced(self.choices):
            point = jobs.Viewpoint.of(before, self.seats)
            evaluation = self.memory.recall(point, [move])
            if evaluation is None:
                evaluation = yield partial(jobs.grade, point, seconds, None, moves=[move])
                self.memory.keep(point, evaluation)
            hinted = self.memory.was_hinted(before, move)
            self.decisions[step] = Decision(step, before.view(*point.seats), move, evaluation, hinted)
        start = yield self._outlook(deal.history()[0])
        end = yield self._outlook(deal)
        coach = coach_for(deal.game.name)
        decisions = tuple(self.decisions.values())
        return Review(start, decisions, end, deal.to_move is None, coach.unit, coach.outcome, deal.unscored)

    def _outlook(self, deal: Deal) -> Job[Any]:
        return partial(jobs.outlook, jobs.Viewpoint.of(deal, self.seats), reviews.OUTLOOK_SECONDS, None)
