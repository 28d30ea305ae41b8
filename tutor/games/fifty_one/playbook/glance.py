"""What a 51 player takes in before he moves."""

from functools import cached_property
from typing import Any

from tutor.coach.playbook import Glance
from tutor.games.fifty_one.rules.position import SWAP_ALL, FiftyOnePosition, swap
from tutor.games.fifty_one.rules.values import HAND, PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import CLUBS, DIAMONDS, HEARTS, JOKER, SPADES, bottom, lowest_rank, suit_name, top

SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)


def richest_suit(cards: int) -> int:
    """The suit in which some cards add up to the most. Of two, the longer."""
    return max(SUITS, key=lambda suit: (points(cards & suit), size(cards & suit)))


def suited(cards: int) -> int:
    """Those of the cards that are in their richest suit, with the joker."""
    return cards & (richest_suit(cards) | JOKER)


def holding(cards: int) -> dict[str, Any]:
    """Cards of one suit, as facts for a sentence."""
    return {
        "cards": BY_SUIT.names(cards),
        "suit": suit_name(richest_suit(cards)),
        "count": size(cards),
        "points": min(points(cards), PERFECT),
    }


class FiftyOneGlance(Glance):
    position: FiftyOnePosition

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        position = self.position
        self.table = position.table
        self.now = value(self.hand)
        self.is_free = position.is_free_turn()
        self.is_last_turn = position.caller != NOBODY
        self.rivals = [(self.seat + step) % position.players for step in range(1, position.players)]
        self.suit = richest_suit(self.hand)
        self.own = self.hand & (self.suit | JOKER)

    def taken(self, seat: int) -> int:
        """The cards that a seat has been seen to collect."""
        return suited(self.position.shown[seat])

    def wanted(self, seat: int) -> int:
        """The suit that a seat has been seen to collect; 0 if none."""
        shown = self.position.shown[seat] & ~JOKER
        return richest_suit(shown) if shown else 0

    def spare(self, suit: int) -> int:
        """The card to give while collecting a suit: the lowest stray or, with none, the lowest of all."""
        strays = self.hand & ~(suit | JOKER)
        return bottom(lowest_rank(strays & ~self.wanted(self.rivals[0]) or strays or self.hand))

    def towards(self, suit: int) -> int | None:
        """Takes the joker, or else the table's highest card of a suit."""
        card = top(self.table & (suit | JOKER))
        return swap(self.spare(suit), card) if card else None

    def value_after(self, move: int) -> int:
        return value(self.position.hand_after(move))

    def points_after(self, move: int) -> int:
        return points(suited(self.position.hand_after(move)))

    @cached_property
    def swaps(self) -> list[int]:
        """The best swap for each suit on the table."""
        return [move for suit in SUITS if (move := self.towards(suit))]

    @cached_property
    def raising(self) -> int | None:
        """The swap, of one card or all five, that scores the most, if that is more than now."""
        moves = [*self.swaps, SWAP_ALL] if SWAP_ALL in self.moves else self.swaps
        best = max(moves, key=self.value_after)
        return best if self.value_after(best) > self.now else None

    @cached_property
    def building(self) -> int | None:
        """The single swap that leaves the most points in one suit, if that is more than now."""
        best = max(self.swaps, key=self.points_after)
        return best if self.points_after(best) > points(self.own) else None

    def reach(self, seat: int) -> int:
        """What a seat can score with the cards that it was seen to take, and one from the table."""
        cards = self.taken(seat) | top(self.table & (self.wanted(seat) | JOKER))
        if size(cards) > HAND:
            cards ^= bottom(cards)
        return value(cards) if size(cards) == HAND else 0
