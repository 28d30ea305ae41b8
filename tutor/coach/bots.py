"""Opponents and partners, weakest first. Only the last one searches."""

from random import Random

from tutor.coach.search import evaluate, player
from tutor.rules.view import View

LEVELS = ("beginner", "casual", "strong", "expert")
SEARCHING = ("expert",)  # these think for a while, so run them off the UI's process
EXPERT_SECONDS = 0.3
EXPERT_SAMPLES = 600


def bot_move(view: View, level: str, seed: int = 0) -> int:
    """A move for the seat whose turn it is, whose hand must be in sight."""
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    moves = view.position.moves()
    if len(moves) == 1:
        return moves[0]
    if level == "expert":
        return evaluate(view, seconds=EXPERT_SECONDS, samples=EXPERT_SAMPLES, seed=seed).best
    # A casual player is a beginner who has the strong player's idea half of the time.
    turn = len(view.history())
    inspired = level == "strong" or (level == "casual" and Random(f"{seed}/{turn}").random() < 0.5)
    return player(view, "policy" if inspired else "plain").move(view.position)
