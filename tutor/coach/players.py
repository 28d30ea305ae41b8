"""Players who go by fixed rules, and a judge of how a deal ended."""

from collections.abc import Callable
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, NOBODY, Position

# 第一张 and 51 can go on for ever. After this many moves a playout is judged as it stands.
LONGEST_DEAL: Final[i64] = 1000


class Player:
    """Chooses at once, from the mover's own cards and what everyone knows."""

    def __init__(self) -> None:
        self.moves = zeros(MOST_MOVES)

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        """One of the first `count` of `moves`, which are the legal ones."""
        raise NotImplementedError

    def move(self, position: Position) -> i64:
        moves = self.moves
        count = position.legal(moves)
        return moves[0] if count == 1 else self.choose(position, moves, count)

    def finish(self, position: Position) -> None:
        """Plays the deal to its end, for every seat."""
        left = LONGEST_DEAL
        while left and position.turn != NOBODY:
            position.play(self.move(position))
            left -= 1


@final
class RandomPlayer(Player):
    def __init__(self, rng: Random) -> None:
        super().__init__()
        self.rng = rng

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        return moves[self.rng.randrange(count)]


class Judge:
    """Says what a finished deal means to a seat. It is made from a position of that deal."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.is_usual = True  # it judges as in training, so the critic can stand in for it

    def of_this_deal(self) -> Judge:
        """A judge that leaves out what the deal hands on to the next."""
        return self

    def value(self, end: Position, seat: i64) -> float:
        """In the game's own unit; more is better."""
        return float(end.score(seat))

    def carried(self, end: Position, seat: i64) -> float:
        """The part of the value that is handed on to the next deal."""
        return 0.0

    def success(self, end: Position, seat: i64) -> bool:
        """The outcome whose chance the coach states. Here, that nobody scored more."""
        most = end.score(seat)
        for other in range(end.players):
            most = max(most, end.score(other))
        return most == end.score(seat)

    def match_chance(self, value: float, seat: i64) -> float | None:
        """The chance of winning the match that a value stands for, where that is known."""
        return None


@final
class InCredit(Judge):
    def success(self, end: Position, seat: i64) -> bool:
        return end.score(seat) > 0


@final
class ForTheMatch(Judge):
    """Values a deal by the chance of the match that it leaves."""

    def __init__(self, deal: Judge, chance: Callable[[Position, int], float]) -> None:
        super().__init__(deal.start)
        self.is_usual = False
        self.deal = deal
        self.chance = chance

    def of_this_deal(self) -> Judge:
        return self.deal

    def value(self, end: Position, seat: i64) -> float:
        return self.chance(end, seat)

    def success(self, end: Position, seat: i64) -> bool:
        return self.deal.success(end, seat)

    def match_chance(self, value: float, seat: i64) -> float | None:
        return min(1.0, max(0.0, round(value, 3)))
