"""What a 第一张 player takes in before he moves."""

from collections.abc import Callable
from functools import cached_property

from tutor.coach.playbook import Glance
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    bottom,
    highest_rank,
    lowest_rank,
    suit_of,
)

SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)


def lowest_of(cards: int) -> int:
    """The joker is above all."""
    return bottom(lowest_rank(cards)) or cards & JOKER


def highest_of(cards: int) -> int:
    return cards & JOKER or bottom(highest_rank(cards))


class PageOneGlance(Glance):
    position: PageOnePosition

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        position = self.position
        self.count = size(self.hand)
        self.names_suit = not position.suit  # on lead, or next after a led joker
        self.playable = position.playable()
        self.cards = self.playable & ~JOKER
        self.winners = self.cards & -position.best if position.best else self.cards
        self.others = [(self.seat + step) % position.players for step in range(1, position.players)]
        self.later = [seat for seat in self.others if not position.trick[seat]]
        self.out = position.in_play & ~(self.hand | position.aside | position.played)  # held, or in the stock

    def play(self, card: int) -> int | None:
        """A card as a move, with the call if that is due. None for no card."""
        if not card:
            return None
        return card | CALL if self.count == 2 else card

    def draw(self) -> int | None:
        return DRAW if self.position.may_draw() else None

    def left(self, seat: int) -> int:
        return self.position.counts[seat]

    @cached_property
    def rival(self) -> int:
        """Of those still to play to this trick, the first with the fewest cards."""
        return min(self.later, key=self.left, default=NOBODY)

    @property
    def is_threatened(self) -> bool:
        """Whether someone who is still to play to this trick has one card."""
        return self.rival != NOBODY and self.left(self.rival) == 1

    def lacks(self, seat: int) -> int:
        """The suits that a seat is known to be without."""
        possible = self.position.may_hold(seat) if self.position.hidden(seat) else self.position.hands[seat]
        return sum(suit for suit in SUITS if not possible & suit & ~self.hand)

    def higher(self, card: int) -> int:
        """The cards of its suit that could still beat it."""
        return self.out & suit_of(card) & -card

    def seen(self, suit: int) -> int:
        """How many of a suit are in the mover's hand, or played and not yet shuffled back."""
        return size(suit & (self.hand | self.position.aside | self.position.played))

    @cached_property
    def longest(self) -> int:
        return self._in_suits_with_most(lambda suit: size(self.cards & suit))

    @cached_property
    def most_seen(self) -> int:
        return self._in_suits_with_most(self.seen)

    def _in_suits_with_most(self, measure: Callable[[int], int]) -> int:
        """The playable cards of the suit that measures most, or of all that tie for that."""
        held = [suit for suit in SUITS if self.cards & suit]
        most = max(map(measure, held), default=0)
        return sum(self.cards & suit for suit in held if measure(suit) == most)
