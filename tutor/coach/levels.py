"""A level of opponents that follows the learner's results."""

from tutor.coach.bots import LEVELS
from tutor.coach.game_coach import coach_for
from tutor.rules.view import View

START = 0.5  # a form is a number from 0 up; its whole part picks the level
STEP = 0.25  # for a deal in which the learner did better than every opponent
PARTNERS = "strong"  # whatever the opponents' level, or the level would cancel out


def level_for(form: float) -> str:
    return LEVELS[min(max(int(form), 0), len(LEVELS) - 1)]


def form_after(form: float, end: View) -> float:
    """The viewer's form after a finished deal. Against equals it stays put, on average."""
    position, side = end.position, end.game.side(end.seat)
    judge = coach_for(end.game.name).for_this_deal().judge(position)
    own = judge.value(position, end.seat)
    others = [judge.value(position, seat) for seat in range(position.players) if seat not in side]
    result = sum((own > other) - (own < other) for other in others) / len(others)
    return min(max(form + STEP * result, 0), len(LEVELS) - STEP)
