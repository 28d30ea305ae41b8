"""The coach's parts for 51. The comment beside a fact gives how many values it has."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.evaluation import Lapse
from tutor.coach.game_coach import GameCoach
from tutor.coach.players import Judge, Player
from tutor.games.fifty_one.bot import choose
from tutor.games.fifty_one.rules.position import (
    SWAP,
    FiftyOnePosition,
    given_by,
    taken_by,
)
from tutor.games.fifty_one.rules.values import PERFECT, value
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import JOKER, suit_at, suit_of


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, FiftyOnePosition)
        return choose(position, moves, count)


@final
class Winner(Judge):
    def value(self, end: Position, seat: i64) -> float:
        return 1.0 if self.success(end, seat) else 0.0

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, FiftyOnePosition)
        return end.has_won(seat)


def collecting(cards: i64) -> i64:
    """The suit of which there are the most among some cards, and then the highest."""
    most: i64 = -1
    found: i64 = 0
    for number in range(i64(4)):
        suited = cards >> 13 * number & 0x1FFF
        merit = size(suited) << 13 | suited
        if merit > most:
            most, found = merit, suit_at(number)
    return found


def cheaper(position: Position, move: int, other: int) -> bool:
    """Of two swaps between the same suits, the one that gives lower, or takes higher or the joker."""
    if not move & other & SWAP or move == other:
        return False
    given, taken, other_given, other_taken = given_by(move), taken_by(move), given_by(other), taken_by(other)
    alike = suit_of(given) == suit_of(other_given) and (
        taken == JOKER or suit_of(taken) == suit_of(other_taken)
    )
    return alike and given <= other_given and taken >= other_taken


def lapses(position: Position) -> dict[int, Lapse]:
    """Where a swap makes 51, every move that does not."""
    assert isinstance(position, FiftyOnePosition)
    moves = position.moves()
    others = [move for move in moves if value(position.hand_after(move)) < PERFECT]
    return {move: "missed-win" for move in others if len(others) < len(moves)}


COACH: GameCoach = GameCoach(
    name="fifty-one",
    unit="wins",
    outcome="win",
    slight=0.02,
    mistake=0.08,
    big_mistake=0.2,
    plain=Plain,
    cheaper=cheaper,
    judge=Winner,
    lapses=lapses,
)
