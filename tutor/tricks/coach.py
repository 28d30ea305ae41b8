"""What the trained player of a trick game looks at. The four games share this, each with its own weights.

Each fact is a small number, and each table is indexed by a few of them. The comment beside a fact gives
how many values it has.
"""

from typing import final

from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.players import Judge
from tutor.rules.position import Position
from tutor.rules.suits import HEARTS, JOKER, SPADES, suit_of
from tutor.tricks.rules.position import TrickPosition
from tutor.tricks.rules.trumps import TrumpPosition


@final
class Unscathed(Judge):
    """For the games in which every scoring card is a penalty."""

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, TrickPosition)
        return not end.taken[seat] & end.scoring()


def weight(points: i64) -> i64:
    """Some points as one of 13: 6 is none."""
    amount = at_least(points, -points)
    steps = cap(amount, 3) + one_if(amount >= 5) + one_if(amount >= 10) + one_if(amount >= 20)
    return 6 + steps if points > 0 else 6 - steps


def role(position: TrickPosition, card: i64) -> i64:
    """A plain suit, trumps, the game's special suit or the joker: 4."""
    special = card & SPADES if position.trumps else card & HEARTS
    return one_if(card & position.trumps != 0) + 2 * one_if(special != 0) + 3 * one_if(card == JOKER)


def taker(position: TrickPosition, cards: i64, led: i64) -> i64:
    """Which of some cards would take the trick; 0 if the rules cannot say until one has been led."""
    if position.led:
        return position.ruling(cards)[0]
    if isinstance(position, TrumpPosition):
        return position.contest(cards, led)[0]
    return 0


def cheaper(position: Position, move: int, other: int, *, unwanted: int, low_takes: bool = False) -> bool:
    """Of two cards of a suit that fare alike in this trick, whether `move` leaves the better one in hand.

    That is the stronger, except in the `unwanted` suits, whose tricks a player would rather not take.
    """
    assert isinstance(position, TrickPosition)
    suit = suit_of(move)
    if move == other or (move | other) & ~suit:
        return False
    takes, other_takes = (
        not position.led or taker(position, position.table | card, position.led) == card
        for card in (move, other)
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
