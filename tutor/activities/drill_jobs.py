"""What drills ask of the coach. These run in the worker, and are too short to need stopping."""

from itertools import pairwise

from tutor.advice.desk import Asker
from tutor.coach.evaluation import Evaluation
from tutor.course.drills.counting import Count
from tutor.rules.deal import Deal, Move
lazy from tutor.course.drills import replies


def solve(deal: Deal, asker: Asker) -> Evaluation:
    return replies.solve_open(deal)


def plays_to_watch(count: Count, asker: Asker) -> list[list[Move]]:
    """A counting drill's moves, grouped as they are shown. Whole deals would each be replayed on arrival."""
    return [
        [step.move for step in after.history()[len(before.history()) :] if step.move]
        for before, after in pairwise(replies.watch(count))
    ]
