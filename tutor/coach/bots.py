"""Opponents and partners, weakest first. Only the last one searches."""

from tutor.coach.game_coach import coach_for
from tutor.coach.playbook import playbook_for
from tutor.coach.search import evaluate
from tutor.rules.view import View

LEVELS = ("beginner", "casual", "strong", "expert")


def bot_move(view: View, level: str, seed: int = 0) -> int:
    """A move for the seat whose turn it is, whose hand must be in sight."""
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    moves = view.position.moves()
    if len(moves) == 1:
        return moves[0]
    if level == "expert":
        return evaluate(view).best
    if level == "strong":
        return evaluate(view, samples=0).best
    if level == "casual":
        return playbook_for(view.game.name).choose(view.position).move
    return coach_for(view.game.name).plain().move(view.position)
