"""The parts of the coach that the four trick games share."""

from tutor.rules.position import Position
from tutor.rules.suits import suit_of
from tutor.tricks.rules.position import TrickPosition


def cheaper(position: Position, move: int, other: int, *, unwanted: int, low_takes: bool = False) -> bool:
    """Of two cards of a suit that fare alike in this trick, whether `move` leaves the better one in hand.

    That is the stronger, except in the `unwanted` suits, whose tricks a player would rather not take.
    """
    assert isinstance(position, TrickPosition)
    suit = suit_of(move)
    if move == other or (move | other) & ~suit:
        return False
    takes, other_takes = (
        not position.led or position.ruling(position.table | card)[0] == card for card in (move, other)
    )
    gain = position.worth(move) - position.worth(other)
    if takes != other_takes or (gain < 0 if takes else gain > 0):
        return False
    weaker = (move > other) == low_takes
    if not takes or position.waiting == 1:
        return weaker != bool(suit & unwanted)
    # The trick is still open, so its outcome is the same only if no card lies between the two.
    between = position.unplayed() & ~position.hands[position.turn] & abs(move - other)
    return weaker and not gain and (not between or bool(position.led and not suit & unwanted))
