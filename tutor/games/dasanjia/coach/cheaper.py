"""When two moves in 打三家 look alike to a player, and one spends less."""

from tutor.games.dasanjia.rules.position import PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.sets import ACE, above, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.position import Position


def cheaper(position: Position, move: int, other: int) -> bool:
    assert isinstance(position, DasanjiaPosition)
    if position.phase != PLAYING or other == PASS:
        return False
    if move == PASS:
        return _overtakes_partner(position, other)
    return _is_lower_twin(position, move, other)


def _overtakes_partner(position: DasanjiaPosition, cards: int) -> bool:
    """Spends a high card on a partner's, without going out."""
    is_partners = (position.owner - position.turn) % 2 == 0
    return is_partners and rank_of(cards) >= ACE and cards != position.hands[position.turn]


def _is_lower_twin(position: DasanjiaPosition, move: int, other: int) -> bool:
    """Both are whole sets of one size, and nobody else can hold a rank from the one to the other."""
    hand, low, high = position.hands[position.turn], rank_of(move), rank_of(other)
    others = position.unseen | sum(position.hands) & ~hand
    return (
        low < high
        and size(move) == size(other)
        and (move, other) == (hand & of_rank(low), hand & of_rank(high))
        and not others & above(low - 1) & ~above(high)
    )
