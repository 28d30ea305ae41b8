"""2、10、J's principles, in the order in which they apply."""

from functools import cached_property
from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.core.notes import Seat
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, bottom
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

    @cached_property
    def rich(self) -> int:
        return self.those(lambda card: self.points(self.stake | card) + self.added(card) >= WORTH_A_TRUMP)

    @cached_property
    def losers(self) -> int:
        """The cards that are beaten, or of whose suit a later player was seen to draw only higher ones."""
        return self.under | self.those(
            lambda card: (
                card & self.asked(card)
                and any(bottom(self.position.hands[seat] & self.asked(card)) > card for seat in self.later)
            )
        )

    @cached_property
    def face_down(self) -> int:
        """The cards that may be laid face down, where they cannot win."""
        return self.those(lambda card: card | DOWN in self.moves)

    def threat(self, card: int) -> tuple[int, int]:
        """A later player who was seen to draw minus cards that he may play after `card`, and those cards."""
        for seat in self.later:
            if cards := sum(one for one in each(self.seen(seat, self.asked(card))) if self.is_minus(one)):
                return seat, cards
        return NOBODY, 0

    def is_minus(self, card: int) -> bool:
        return self.points(card) <= -BIG

    @cached_property
    def is_poisoned(self) -> bool:
        """The trick counts against its taker, or a minus card may lie face down in it, or be thrown on it."""
        is_hiding = self.position.face_down != NOBODY
        return self.points(self.stake) < 0 or bool(self.led and (is_hiding or self.threat(0)[1]))

    def scene(self) -> dict[str, Any]:
        twist = "down" if self.face_down else "none" if self.position.reverser() == NOBODY else "reversed"
        return super().scene() | {"twist": twist}

    def poison(self) -> dict[str, Any]:
        seat, cards = self.threat(0)
        source = "table" if self.points(self.stake) < 0 else "hand" if cards else "down"
        return self.scene() | {"source": source, "seat": Seat(seat), "cards": self.position.names(cards)}

    @cached_property
    def small(self) -> int:
        return self.cards & ~(self.big | self.minus | JOKER)

    def cost(self, card: int) -> tuple[bool, int, bool, bool]:
        """What to part with last: a minus card that may win, a scoring trump, the joker, a trump."""
        points = self.points(card)
        may_come_home = points < 0 and not card & self.under
        return may_come_home, points * (points >= BIG), card == JOKER, bool(card & self.position.trumps)

    def idlest(self, cards: int = -1) -> int | None:
        return self.least(cards, lambda card: (self.cost(card), self.length(card), rank(card)))

    def highest_idle(self, cards: int) -> int | None:
        """As cheap as may be, and then high, unless it is a trump."""
        trumps = self.position.trumps
        return self.least(cards, lambda card: (self.cost(card), rank(card) * (1 if card & trumps else -1)))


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
            lambda g: g.dearest(g.sure & g.rich),
            ("banks", "wins-stake", "catches", "catches-some", "kept-lost"),
            Glance.scene,
        ),
        Principle(
            "unload",
            (),
            lambda g: g.cheapest((g.under | g.face_down) & g.minus),
            ("unloads", "takes-own", "kept-comes-home", "kept-takes-minus"),
            Glance.scene,
        ),
        Principle(
            "duck",
            (lambda g: g.is_poisoned,),
            lambda g: g.highest_idle(g.losers),
            (*AVOIDS, "kept-takes-minus"),
            Glance.poison,
        ),
        Principle(
            "draw",
            (lambda g: g.points(g.top) >= BIG,),
            lambda g: g.dearest(g.winners & ~g.minus),
            ("draws",),
            Glance.scene,
        ),
        Principle(
            "shed",
            (lambda g: not g.leads,),
            lambda g: g.highest_idle(g.position.plain_suits()),
            ("kept-takes-minus", "kept-dodges", "spends", "kept-wins", "kept-banks"),
            Glance.scene,
        ),
        Principle(
            "exit",
            (lambda g: g.points(g.stake) <= 0,),
            lambda g: g.idlest(g.losers & g.small),
            (*AVOIDS, "plays-last", "gives"),
            Glance.scene,
        ),
        Principle(
            "clean",
            (lambda g: not g.leads,),
            lambda g: g.weakest(g.winners & ~g.minus & g.those(lambda card: not g.threat(card)[1])),
            ("wins-stake", "banks"),
            Glance.scene,
        ),
        Principle("spare", (), Glance.idlest, SAVES, Glance.scene),
    ),
)
