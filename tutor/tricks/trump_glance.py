"""What a player of 拿画牌 or 2、10、J takes in: the points, the stock, and the cards that he saw drawn."""

from functools import cached_property
from typing import Any

from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, SPADE_THREE, suit_of
from tutor.tricks.glance import TrickGlance, each, rank
from tutor.tricks.rules.position import CALL
from tutor.tricks.rules.trumps import TrumpPosition

BIG = 5  # points


class TrumpGlance(TrickGlance):
    position: TrumpPosition

    def points(self, cards: int) -> int:
        """What some cards count for whoever takes them."""
        return self.position.worth(cards)

    @cached_property
    def strong(self) -> int:
        """The cards that can take a trick of another suit, and the joker."""
        return self.position.trumps | JOKER

    def strength(self, card: int) -> tuple[int, int]:
        """Plain suits, trumps, whatever beats trumps, the joker; and then the rank."""
        above_trumps = card & self.strong & ~self.position.trumps
        return bool(card & self.strong) + bool(above_trumps) + (card == JOKER), rank(card)

    @cached_property
    def top(self) -> int:
        return self.position.stock_top()

    @cached_property
    def plus(self) -> int:
        return self.those(lambda card: self.points(card) > 0)

    @cached_property
    def big(self) -> int:
        return self.those(lambda card: self.points(card) >= BIG)

    @cached_property
    def minus(self) -> int:
        return self.those(lambda card: self.points(card) < 0)

    @cached_property
    def blank(self) -> int:
        return self.cards & ~self.position.scoring()

    @cached_property
    def winners(self) -> int:
        """The cards that head the trick, and that nobody still to play was seen to draw an answer to."""
        return self.those(
            lambda card: card in self.moves and not card & self.under and self.beater(card) == NOBODY
        )

    @cached_property
    def drawn_behind(self) -> list[int]:
        return each(sum(self.position.hands[seat] for seat in self.later))

    @cached_property
    def catchers(self) -> int:
        """The winners to which some later player was seen to draw nothing but big cards to follow."""
        return self.winners & self.those(lambda card: self.prey(card)[1])

    def prey(self, card: int) -> tuple[int, int]:
        """A later player whose known cards of the suit that `card` asks for are all big, and those cards."""
        led = self.led or (self.position.trumps if card == JOKER else suit_of(card))
        for seat in self.later:
            held = self.position.hands[seat] & led
            if held and all(self.points(other) >= BIG for other in each(held)):
                return seat, held
        return NOBODY, 0

    def beater(self, card: int) -> int:
        """A later player who was seen to draw a card with which he may take the trick from `card`."""
        return next((seat for seat in self.later if self.answers(seat, card)), NOBODY)

    def answers(self, seat: int, card: int) -> int:
        if self.leads and card == JOKER:
            return 0
        position, led = self.position, self.led or suit_of(card)
        table = position.table | card
        return sum(
            other for other in each(self.seen(seat, led)) if position.contest(table | other, led)[0] != card
        )

    def seen(self, seat: int, led: int) -> int:
        """The cards that a seat was seen to draw and may play, as far as those cards show."""
        known = self.position.hands[seat]
        return known & (led | JOKER) if known & led else known

    def weakest(self, cards: int = -1) -> int | None:
        return self.least(cards, self.strength)

    def strongest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: [-part for part in self.strength(card)])

    def dearest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (-self.points(card), self.strength(card)))

    def cheapest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (self.points(card), self.strength(card)))

    def call(self) -> int | None:
        return SPADE_THREE | CALL if SPADE_THREE | CALL in self.moves else None

    def scene(self) -> dict[str, Any]:
        return super().scene() | {"points": self.points(self.stake)}
