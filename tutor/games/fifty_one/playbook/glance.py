"""What a 51 player takes in before he moves."""

from functools import cached_property
from typing import Any

from tutor.coach.playbook import Glance
from tutor.games.fifty_one.rules.position import SWAP_ALL, FiftyOnePosition, swap
from tutor.games.fifty_one.rules.values import PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    HONOURS,
    JOKER,
    SPADES,
    TENS,
    bottom,
    highest_rank,
    lowest_rank,
    suit_name,
    top,
)

SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)
HIGH = TENS >> 1 | HONOURS | JOKER  # 9 and up: any five in a suit make 49 or more


def strength(cards: int) -> tuple[int, int]:
    """Of some cards of one suit: how many are high, and then their points."""
    return size(cards & HIGH), points(cards)


def best_suit(cards: int) -> int:
    return max(SUITS, key=lambda suit: strength(cards & suit))


def suited(cards: int) -> int:
    """Those of the cards that are in their best suit, with the joker."""
    return cards & (best_suit(cards) | JOKER)


def highs(cards: int) -> int:
    """The most high cards that one suit has among some cards."""
    return size(suited(cards) & HIGH)


def holding(cards: int) -> dict[str, Any]:
    """Cards of one suit, as facts for a sentence."""
    return {
        "cards": BY_SUIT.names(cards),
        "suit": suit_name(best_suit(cards)),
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
        self.suit = best_suit(self.hand)
        self.own = suited(self.hand)

    def if_legal(self, move: int) -> int | None:
        return move if move in self.moves else None

    def taken(self, seat: int) -> int:
        """The cards that a seat has been seen to collect."""
        return suited(self.position.shown[seat])

    def wanted(self, seat: int) -> int:
        """The suit that a seat has been seen to collect; 0 if none."""
        shown = self.position.shown[seat] & ~JOKER
        return best_suit(shown) if shown else 0

    @cached_property
    def sharer(self) -> int:
        """The first rival who is seen to hold two cards of the mover's suit."""
        return next((seat for seat in self.rivals if size(self.position.shown[seat] & self.suit) > 1), NOBODY)

    def spare(self, suit: int) -> int:
        """The card to give while collecting a suit: the lowest stray or, with none, the lowest of all."""
        return bottom(lowest_rank(self.hand & ~(suit | JOKER) or self.hand))

    def towards(self, suit: int) -> int:
        """Takes the joker, or the table's best card of a suit, or else its highest of any."""
        return swap(self.spare(suit), top(self.table & (suit | JOKER)) or highest_rank(self.table))

    def value_after(self, move: int) -> int:
        return value(self.position.hand_after(move))

    @cached_property
    def raising(self) -> int | None:
        """The swap, of one card or all five, that scores the most, if that is more than now."""
        best = max(filter(self.if_legal, (*map(self.towards, SUITS), SWAP_ALL)), key=self.value_after)
        return best if self.value_after(best) > self.now else None

    @cached_property
    def reach(self) -> int:
        """The most that the hand can score with the table as it lies."""
        return self.value_after(self.raising) if self.raising else self.now

    @cached_property
    def building(self) -> int:
        """The single swap that leaves the strongest suit."""

        def left(suit: int) -> tuple[int, int]:
            return strength(self.position.hand_after(self.towards(suit)) & (suit | JOKER))

        return self.towards(max(SUITS, key=left))

    @cached_property
    def built(self) -> int:
        """The most high cards of a suit that a single swap can leave."""
        return highs(self.position.hand_after(self.building))

    @property
    def adds_high(self) -> bool:
        """Whether the table has a high card for a suit in which the hand has the most."""
        return self.built > highs(self.hand)
