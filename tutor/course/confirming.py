"""Tests a lesson's `best` answers by search. Arguments and results pickle, so another process can."""

from collections.abc import Sequence

from tutor.coach.search import evaluate
from tutor.course.agreement import disagreement
from tutor.course.drills.mining.sampling import Sampling
from tutor.rules.view import View

# In the coach's "mistakes". They are lower than a drill's bars, since a lesson's words explain the answer.
LEAD = 0.75  # of the answers over every other move
SPREAD = 1.0  # the most between two answers


def contrary_values(view: View, answers: Sequence[int]) -> dict[int, float] | None:
    """None if the answers are close together, well ahead of the rest, and what the hint advises.

    Otherwise each move's value, as the search that disputes them has it.
    """
    sampling = Sampling(view, "policy", seed=0)
    if not sampling.others(answers):
        return None
    if not sampling.clears(answers, LEAD, SPREAD):
        return sampling.values
    hint = evaluate(view)
    if disagreement(hint, answers):
        return {option.move: option.value for option in hint.ranking}
    return None
