"""A trained player: a move's score is the sum of one entry from each of some small tables."""

import math
import struct
import zlib
from functools import cache
from pathlib import Path
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Player
from tutor.core.paths import ASSETS
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, Position

TABLE: Final = 8192  # entries in a table
ROW: Final = 32  # the most tables that score one move
# Stored weights are whole numbers of this step, so their sums are exact on any machine.
STEP: Final = 1 / 16
NEVER: Final = -1000.0  # the score of a move that is not to be made, whatever the weights say


class Policy(Player):
    def __init__(self, weights: vec[float]) -> None:
        super().__init__()
        self.weights = weights
        # `describe` leaves each move's entries in a row of its own. They index `width` tables from `first`.
        self.rows = vec[i64]([0] * (16 * ROW))
        self.first: i64 = 0
        self.width: i64 = 0
        self.scores = vec[float]([0.0] * MOST_MOVES)
        self.odds = vec[float]([0.0] * MOST_MOVES)

    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        raise NotImplementedError

    def best_of(self, count: i64) -> i64:
        """The index of the highest score, for a policy that has struck some moves out."""
        best: i64 = 0
        for index in range(count):
            if self.scores[index] > self.scores[best]:
                best = index
        return best

    def rate(self, position: Position, moves: vec[i64], count: i64) -> i64:
        """Fills `scores`, and returns the index of the best move: the first, among equals."""
        if count * ROW > len(self.rows):
            self.rows = zeros(count * ROW)
        self.describe(position, moves, count)
        weights, rows, scores, width = self.weights, self.rows, self.scores, self.width
        best: i64 = 0
        for index in range(count):
            score = 0.0
            table = self.first * TABLE
            for at in range(index * ROW, index * ROW + width):
                score += weights[table + rows[at]]
                table += TABLE
            scores[index] = score
            if score > scores[best]:
                best = index
        return best

    def soften(self, count: i64, best: i64, sharpness: float) -> None:
        """Turns the scores into `odds` that add up to one."""
        scores, odds = self.scores, self.odds
        total = 0.0
        for index in range(count):
            odds[index] = math.exp((scores[index] - scores[best]) * sharpness)
            total += odds[index]
        for index in range(count):
            odds[index] = odds[index] / total

    def draw(self, count: i64, rng: Random) -> i64:
        """The index of a move, by its odds."""
        left = rng.random()
        for index in range(count - 1):
            left -= self.odds[index]
            if left < 0:
                return index
        return count - 1

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        return moves[self.rate(position, moves, count)]

    def leanings(self, position: Position) -> list[float]:
        count = position.legal(self.moves)
        self.soften(count, self.rate(position, self.moves, count), 1.0)
        return [self.odds[index] for index in range(count)]


@final
class Varied(Player):
    """A policy that does not always make its first choice, as people do not."""

    def __init__(self, policy: Policy, rng: Random) -> None:
        super().__init__()
        self.policy = policy
        self.rng = rng

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        self.policy.soften(count, self.policy.rate(position, moves, count), 1.0)
        return moves[self.policy.draw(count, self.rng)]


def blank_weights(tables: int) -> vec[float]:
    return vec[float]([0.0] * (tables * TABLE))


def read_weights(path: Path) -> vec[float]:
    data = zlib.decompress(path.read_bytes())
    return vec[float]([steps * STEP for steps in struct.unpack(f"{len(data)}b", data)])


def write_weights(path: Path, weights: vec[float]) -> None:
    steps = [max(-127, min(127, round(weight / STEP))) for weight in weights]
    path.write_bytes(zlib.compress(struct.pack(f"{len(steps)}b", *steps), 9))


@cache
def shipped_weights(name: str) -> vec[float]:
    return read_weights(ASSETS / "weights" / f"{name}.bin")
