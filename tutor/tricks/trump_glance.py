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
    def sure(self) -> int:
        """The winners that no unseen card can beat either."""
        return self.winners & self.those(
            lambda card: not any(self._may_beat(seat, card) for seat in self.later)
        )

    def _may_beat(self, seat: int, card: int) -> bool:
        position, asked = self.position, self.asked(card)
        if card == JOKER or not position.hidden(seat):
            return False
        unseen = position.unseen & ~position.barred[seat]
        if position.hands[seat] & asked:
            unseen &= asked | JOKER
        return position.contest(position.table | card | unseen, asked)[0] != card

    def asked(self, card: int) -> int:
        """The suit that the later players must follow, once a card is played."""
        return self.led or (self.position.trumps if card == JOKER else suit_of(card))

    def forced(self, seat: int, card: int) -> int:
        """The cards among which a later player must choose after `card`, as far as his draws show."""
        known, asked = self.position.hands[seat], self.asked(card)
        return self.seen(seat, asked) if known & asked or not self.position.hidden(seat) else 0

    def added(self, card: int) -> int:
        """The least that the later players must add to a card's trick, as far as their draws show."""
        return sum(min(map(self.points, each(self.forced(seat, card))), default=0) for seat in self.later)

    def haul(self, card: int) -> int:
        """The least that a card's trick will count, the card itself included."""
        return self.points(self.stake | card) + self.added(card)

    def seen_behind(self, card: int) -> list[int]:
        """For each later player, the cards that he was seen to draw of the suit that he must follow."""
        return [self.position.hands[seat] & self.asked(card) for seat in self.later]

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

    def prospect(self) -> str:
        """How this trick stands for the mover, in a word."""
        if self.under == self.cards:
            return "lost"
        if not self.stake:
            return "empty"
        return "cheap" if self.winners & ~JOKER else "costly"

    def scene(self) -> dict[str, Any]:
        return super().scene() | {"points": self.points(self.stake), "prospect": self.prospect()}
