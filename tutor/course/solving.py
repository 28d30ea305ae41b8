"""Solves an exercise whose hands are open. This needs a game's solver, and neither policy nor search."""

from tutor.coach.game_coach import coach_for
from tutor.core.notes import Note
from tutor.errors import RecordError
from tutor.rules.deal import Deal, Move

SOLVER_STEPS = 3000  # few enough for plain Python to reply at once


def exact_values(deal: Deal) -> dict[Move, float]:
    """What each move is worth to the seat that makes it, if all play perfectly from then on."""
    coach = coach_for(deal.game.name).for_this_deal()
    position = deal.position
    if coach.solve is None or position.unseen:
        raise RecordError(Note("check.judged.no-solver", key="replies"))
    judge = coach.judge(position)
    ends = coach.solve(position, judge, SOLVER_STEPS, bool)
    if ends is None:
        raise RecordError(Note("check.judged.too-large", key="hands"))
    return {move: judge.value(ends[code], position.turn) for move, code in deal.codes.items()}
