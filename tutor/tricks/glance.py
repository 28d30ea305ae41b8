"""What a player of a trick game takes in before he moves. Sets of cards are bit masks."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from tutor.coach.playbook import Glance
from tutor.core.notes import Seat
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import BY_LETTER, SUITED, suit_name, suit_of
from tutor.tricks.rules.position import DOWN, TrickPosition

SUITS = tuple(BY_LETTER.values())


def each(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def rank(card: int) -> int:
    """From 2 for a 2 to 14 for an ace."""
    return 2 + (card.bit_length() - 1) % 13


class TrickGlance(Glance):
    position: TrickPosition

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        position = self.position
        self.led = position.led
        self.leads = not self.led
        self.is_void = not self.leads and not self.hand & self.led
        self.is_last = position.waiting == 1
        self.out = position.unplayed() & ~self.hand  # in other hands or the stock
        self.stake = position.table & position.scoring()

    @cached_property
    def cards(self) -> int:
        """Those that may be played."""
        return sum({self.position.spends(move) for move in self.moves})

    @cached_property
    def later(self) -> list[int]:
        order = self.position.order()
        return order[order.index(self.seat) + 1 :]

    @cached_property
    def under(self) -> int:
        """The cards that would not take the trick as it stands. A leader has none."""
        if self.leads:
            return 0
        position = self.position
        return self.those(lambda card: position.ruling(position.table | card)[0] != card)

    @cached_property
    def fresh(self) -> int:
        """The suits of which no earlier trick held a card."""
        earlier = self.position.gone & ~self.position.table
        return self.suits(lambda suit: not earlier & suit)

    @cached_property
    def lacked(self) -> int:
        """The suits that a player still to come has failed to follow."""
        return self.suits(lambda suit: self.void_in(suit) != NOBODY)

    @cached_property
    def singletons(self) -> int:
        return self.those(lambda card: self.length(card) == 1)

    def below(self, card: int) -> int:
        """The lower cards of its suit that are still out."""
        return self.out & suit_of(card) & (card - 1)

    def above(self, card: int) -> int:
        return self.out & suit_of(card) & -card

    def void_in(self, suit: int) -> int:
        position = self.position
        for seat in self.later:
            if position.barred[seat] & suit == suit and not position.hands[seat] & suit:
                return seat
        return NOBODY

    def those(self, test: Callable[[int], object]) -> int:
        return sum(filter(test, each(self.cards)))

    def suits(self, test: Callable[[int], object]) -> int:
        return sum(filter(test, SUITS))

    def length(self, card: int) -> int:
        """How many cards of a card's suit the hand holds."""
        return size(self.hand & suit_of(card))

    def least(self, cards: int, key: Callable[[int], Any]) -> int | None:
        """The move that plays the least of some cards, if any of them may be played."""
        card = min(each(cards & self.cards), key=key, default=None)
        if card is None:
            return None
        return card if card in self.moves else card | DOWN

    def lowest(self, cards: int = -1) -> int | None:
        return self.least(cards, rank)

    def highest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: -rank(card))

    def lowest_of_shortest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (self.length(card), rank(card)))

    def highest_of_shortest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (self.length(card), -rank(card)))

    def lowest_of_longest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (-self.length(card), rank(card)))

    def highest_of_longest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (-self.length(card), -rank(card)))

    def scene(self) -> dict[str, Any]:
        """Facts that any sentence about this trick may use."""
        position = self.position
        facts = position.scene() | {
            "turn": "lead" if self.leads else "void" if self.is_void else "follow",
            "later": len(self.later),
            "can_lose": bool(self.under),
            "has_stake": bool(self.stake),
            "stake": position.names(self.stake),
            "top": position.names(position.stock_top()),
        }
        if position.table:
            best, _ = position.ruling(position.table)
            facts |= {"best": position.names(best), "owner": Seat(position.player_of(best))}
        return facts

    def about(self, card: int) -> dict[str, Any]:
        """The same, with a card and its suit."""
        facts = self.scene() | {"cards": self.position.names(card)}
        if card & SUITED:
            facts["suit"] = suit_name(card)
            facts["seat"] = Seat(self.void_in(suit_of(card)))
        return facts
