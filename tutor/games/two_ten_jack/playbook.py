"""2、10、J's principles, in the order in which they apply."""

from functools import cached_property
from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.position import NOBODY
from tutor.rules.suits import HONOURS, JOKER, SPADES, bottom
from tutor.tricks.glance import each, rank
from tutor.tricks.rules.position import DOWN
from tutor.tricks.trump_glance import BIG, TrumpGlance

WORTH_A_TRUMP = 10  # points


class TwoTenJackGlance(TrumpGlance):
    position: TwoTenJackPosition

    def points(self, cards: int) -> int:
        """After the reversal, every sign is the other way round."""
        worth = self.position.worth(cards)
        return worth if self.position.reverser() == NOBODY else -worth

    @cached_property
    def rich(self) -> int:
        return self.those(lambda card: self.haul(card) >= WORTH_A_TRUMP)

    @cached_property
    def face_down(self) -> int:
        """The cards that may be laid face down, where they cannot win."""
        return self.those(lambda card: card | DOWN in self.moves)

    @cached_property
    def beaten(self) -> int:
        return self.under | self.face_down

    @cached_property
    def losers(self) -> int:
        """The cards that are beaten, or of whose suit a later player was seen to draw only higher ones."""
        return self.beaten | self.those(
            lambda card: (
                card & self.asked(card) and any(bottom(seen) > card for seen in self.seen_behind(card))
            )
        )

    @cached_property
    def poisoned(self) -> int:
        """The cards with which the table would add up to a minus."""
        return self.those(lambda card: self.points(self.stake | card) < 0)

    @cached_property
    def unthreatened(self) -> int:
        """The cards after which no later player may play a minus card that he was seen to draw."""
        return self.those(lambda card: not any(map(self.is_minus, self._playable_behind(card))))

    def _playable_behind(self, card: int) -> list[int]:
        return each(sum(self.seen(seat, self.asked(card)) for seat in self.later))

    def is_minus(self, card: int) -> bool:
        return self.points(card) <= -BIG

    @cached_property
    def followed(self) -> int:
        """The cards after which every later player was seen to draw the suit that he must follow."""
        return self.those(lambda card: all(self.seen_behind(card)))

    @cached_property
    def no_void(self) -> int:
        """The cards after which no later player is known to be out of the suit."""
        return self.those(lambda card: not any(self._lacks(seat, self.asked(card)) for seat in self.later))

    def _lacks(self, seat: int, suit: int) -> bool:
        position = self.position
        may_hide = position.hidden(seat) and not position.barred[seat] & suit
        return not (may_hide or position.hands[seat] & suit)

    @cached_property
    def best_in_suit(self) -> int:
        """The cards that head the trick, and that no later player was seen to be able to beat in the suit."""
        return ~self.beaten & self.those(
            lambda card: not any(self.answers(seat, card) & self.asked(card) for seat in self.later)
        )

    def scene(self) -> dict[str, Any]:
        twist = "down" if self.face_down else "none" if self.position.reverser() == NOBODY else "reversed"
        return super().scene() | {"twist": twist, "has_minus": bool(self.beaten & self.minus)}

    def heavy(self, card: int) -> int:
        """What a card counts, if that is 5 or more either way."""
        points = self.points(card)
        return points if abs(points) >= BIG else 0

    def richest(self, cards: int) -> int | None:
        return self.least(cards, lambda card: (-self.points(card), [-part for part in self.strength(card)]))

    def most_unwanted(self, cards: int) -> int | None:
        """Minus cards, idle cards from the top, low trumps from the bottom, the joker, plus cards."""

        def cost(card: int) -> tuple[int, ...]:
            order = rank(card) if card & self.strong else -rank(card)
            return self.heavy(card), self.strength(card)[0], self.length(card), order

        return self.least(cards, cost)

    def idlest(self, cards: int = -1) -> int | None:
        """Plain suits, low spades, low trumps, the joker, heavy cards."""

        def cost(card: int) -> tuple[int, ...]:
            kind = self.strength(card)[0], bool(card & SPADES)
            return abs(self.heavy(card)), *kind, self.length(card), rank(card)

        return self.least(cards, cost)

    def lowest_light(self) -> int | None:
        return self.least(self.cards, lambda card: (bool(self.heavy(card)), card == JOKER, rank(card)))


Glance = TwoTenJackGlance
AVOIDS = ("takes-stake", "takes-own", "minus-added", "draws-minus", "must-lead")
SAVES = ("gives", "overtaken", "spends", "kept-wins", "kept-banks", "kept-dodges")
PLAYBOOK = Playbook(
    "two-ten-jack",
    Glance,
    (
        Principle(
            "cash",
            (),
            lambda g: g.richest(g.sure & g.rich & g.unthreatened),
            ("banks", "wins-stake", "catches", "catches-some", "kept-lost"),
            Glance.scene,
        ),
        Principle(
            "draw",
            (lambda g: g.top == JOKER or g.points(g.top) >= BIG, lambda g: g.points(g.stake) >= 0),
            lambda g: g.richest(g.winners & g.unthreatened & ~g.minus),
            ("draws",),
            Glance.scene,
        ),
        Principle(
            "duck",
            (),
            lambda g: g.most_unwanted(g.beaten & g.poisoned),
            (*AVOIDS, "unloads", "kept-comes-home", "kept-takes-minus", "kept-dodges"),
            Glance.scene,
        ),
        Principle(
            "shed",
            (),
            lambda g: g.highest_of_shortest(g.position.plain_suits() & g.followed),
            ("kept-takes-minus", "kept-dodges", "spends", "kept-wins", "kept-banks", "minus-added"),
            Glance.scene,
        ),
        Principle(
            "exit",
            (),
            lambda g: g.highest_of_shortest(g.losers & ~g.strong),
            (*AVOIDS, *SAVES, "plays-last", "unloads", "kept-takes-minus"),
            Glance.scene,
        ),
        Principle(
            "clean",
            (),
            lambda g: g.weakest(g.best_in_suit & g.no_void & ~(HONOURS | JOKER | g.minus)),
            ("wins-stake", "banks", "minus-added", *SAVES),
            Glance.scene,
        ),
        Principle("spare", (), lambda g: g.idlest(g.unthreatened), (*SAVES, "minus-added"), Glance.scene),
        Principle("low", (), Glance.lowest_light, (*AVOIDS, "gives"), Glance.scene),
    ),
)
