"""One verdict: a set question's answers must be ones that the coach's own hint stands by.

The default hint is a fixed amount of work, so what it says here is what it says to every learner.
"""

from collections.abc import Collection

from tutor.coach.evaluation import FAULTS, Evaluation


def disagreement(hint: Evaluation, answers: Collection[int], sees_less: bool = False) -> str | None:
    """How a hint is at odds with the moves that count as right; None if it is not.

    One that `sees_less` than the question shows need not be able to tell the wrong moves from the right.
    """
    if hint.best not in answers:
        return "advises a wrong move"
    if any(hint.grade(move) in FAULTS for move in answers):
        return "faults an answer"
    if not sees_less and any(option.equal for option in hint.ranking if option.move not in answers):
        return "calls a wrong move as good"
    return None
