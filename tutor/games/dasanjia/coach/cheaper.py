"""When two plays in 打三家 come to the same, and one spends lower cards."""

from tutor.games.dasanjia.rules.position import PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.sets import ALL_CARDS, above, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.position import Position


def cheaper(position: Position, move: int, other: int) -> bool:
    """Both are whole sets of one size, and nobody else can hold a rank from the one to the other."""
    assert isinstance(position, DasanjiaPosition)
    if position.phase != PLAYING or not all(each and not each & ~ALL_CARDS for each in (move, other)):
        return False
    hand, low, high = position.hands[position.turn], rank_of(move), rank_of(other)
    others = position.unseen | sum(position.hands) & ~hand
    return (
        low < high
        and size(move) == size(other)
        and (move, other) == (hand & of_rank(low), hand & of_rank(high))
        and not others & above(low - 1) & ~above(high)
    )
