"""Who chooses at once, without a search: a game's actor network or, until it has one, its plain player."""

import math
from typing import Protocol

from tutor.coach.network.playouts import Playout, Questions
from tutor.coach.players import Player

UNTHINKABLE = -30.0  # the log odds of a move that a policy would never make


class Policy(Protocol):
    def scores(self, questions: Questions) -> list[float]:
        """For each move on offer: its log odds, give or take a constant for each position."""


class PlainPolicy:
    def __init__(self, plain: Player) -> None:
        self.plain = plain

    def scores(self, questions: Questions) -> list[float]:
        chosen = []
        for playout, count in zip(questions.playouts, questions.counts, strict=True):
            chosen += [self.plain.move(playout.position)] * count
        moves = questions.all_moves()
        return [0.0 if move == plain else UNTHINKABLE for move, plain in zip(moves, chosen, strict=True)]


def leanings(policy: Policy, playout: Playout) -> dict[int, float]:
    """How likely the policy is to try each legal move."""
    questions = Questions()
    questions.add(playout)
    scores = policy.scores(questions) if questions.counts[0] > 1 else [0.0]
    weights = [math.exp(score - max(scores)) for score in scores]
    odds = {move: weight / sum(weights) for move, weight in zip(questions.all_moves(), weights, strict=True)}
    return {move: odds.get(move, 0.0) for move in playout.position.moves()}
