"""Which move to advise: the most natural one, unless another is better by more than a margin.

The order of naturalness owes nothing to the samples, so near equals cannot change places by chance.
"""

import math
from collections.abc import Mapping, Sequence

from tutor.coach.evaluation import CLEAR
from tutor.coach.game_coach import GameCoach
from tutor.coach.results import VALUE, Candidate
from tutor.rules.position import Position

# In the policy's log odds, of which one is worth about a quarter of a slight loss.
PLAIN_BONUS = 0.7  # for the move that a beginner would expect
THRIFT = 2.5  # the most by which a cheaper form of a move may trail it, and still come first
SURE = 2.5  # standard errors


def natural_order(position: Position, coach: GameCoach, leanings: Mapping[int, float]) -> list[int]:
    """Every legal move, as a good player would think of them without working anything out."""
    plain, lapses = coach.plain().move(position), coach.lapses(position)
    appeal = {move: math.log(odds + 1e-30) + PLAIN_BONUS * (move == plain) for move, odds in leanings.items()}
    left = sorted(leanings, key=lambda move: (move in lapses, -appeal[move]))
    order = []
    while left:
        move = left[0]
        close = [other for other in left if appeal[other] >= appeal[move] - THRIFT]
        while cheaper := [other for other in close if coach.cheaper(position, other, move)]:
            move = cheaper[0]
        order.append(move)
        left.remove(move)
    return order


def chosen(values: Mapping[int, float], margin: float) -> int:
    """The first move that is within `margin` of the best. `values` are in the natural order."""
    most = max(values.values())
    return next(move for move, value in values.items() if value >= most - margin)


def estimates(candidates: Sequence[Candidate], kept: int = VALUE) -> dict[int, float]:
    """Each move's mean result. One that met fewer layouts is measured against the move that met most."""
    yardstick = max(candidates, key=lambda each: each.samples)
    level = yardstick.mean(kept, yardstick.samples)
    return {each.move: level + each.gain(yardstick, kept) for each in candidates}


def contested(candidates: Sequence[Candidate], margin: float) -> list[Candidate]:
    """The moves on which more layouts could still change the choice. None, once it is settled."""
    values = estimates(candidates)
    doubtful: list[Candidate] = []
    for each in candidates:
        # By how much each other move is too far ahead of this one, and the doubt in that.
        leads = {
            other: (values[other.move] - values[each.move] - margin, SURE * other.error(each))
            for other in candidates
            if other is not each
        }
        if any(lead > doubt for lead, doubt in leads.values()):
            continue
        if rivals := [other for other, (lead, doubt) in leads.items() if lead > -doubt]:
            doubtful += [each, *rivals]
        if all(lead <= 0 for lead, _ in leads.values()):
            break
    return [each for each in candidates if each in doubtful]


def ungraded(candidates: Sequence[Candidate], best: Candidate, slight: float) -> list[Candidate]:
    """The moves that seem worse than the best by more than a slight loss, but not yet beyond doubt."""
    return [each for each in candidates if slight < best.gain(each, VALUE) <= CLEAR * each.error(best)]
