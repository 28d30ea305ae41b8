"""The coach's parts for 第一张. The comment beside a fact gives how many values it has."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.evaluation import Lapse
from tutor.coach.facts import at_least, cap
from tutor.coach.game_coach import GameCoach
from tutor.coach.players import InCredit, Player
from tutor.games.page_one.bot import choose
from tutor.games.page_one.rules.position import PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import suit_of


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, PageOnePosition)
        return choose(position, moves, count)


def follows(position: PageOnePosition, seat: i64, out: i64, suit: i64) -> i64:
    """In hundredths, the chance that a seat with a short hand holds a suit. `out` is what it may hold."""
    if position.shown[seat] & suit:
        return 100
    backs = position.backs
    lacks: i64 = 100
    for place in range(backs.end(seat) - cap(backs.counts[seat], 4), backs.end(seat)):
        possible = out & ~backs.barred[place]
        lacks -= lacks * size(possible & suit) // at_least(size(possible), 1)
    return 100 - lacks


def cheaper(position: Position, move: int, other: int) -> bool:
    """The lower of two cards of a suit, if the trick must go the same way after either."""
    assert isinstance(position, PageOnePosition)
    seat, low, high = position.turn, position.spends(move), position.spends(other)
    if not 0 < low < high or (move ^ other) & ~suit_of(low):
        return False
    if low < position.best:
        return high < position.best
    out = position.in_play & ~(position.hands[seat] | position.aside | position.played)
    return position.trick[position.left_of(seat)] != 0 or not out & high - low


def lapses(position: Position) -> dict[int, Lapse]:
    """Leaving out the call is a foul, even where taking up the cards would happen to pay."""
    assert isinstance(position, PageOnePosition)
    return {move: "foul" for move in position.moves() if position.forgets_call(move)}


COACH: GameCoach = GameCoach(
    name="page-one",
    unit="wins",
    outcome="win",
    slight=0.015,
    mistake=0.07,
    big_mistake=0.18,
    plain=Plain,
    cheaper=cheaper,
    judge=InCredit,
    lapses=lapses,
)
