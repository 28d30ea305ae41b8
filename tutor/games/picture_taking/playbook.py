"""拿画牌's principles, in the order in which they apply."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.games.picture_taking.rules.position import PictureTakingPosition
from tutor.rules.suits import HONOURS, JOKER, KINGS, PICTURES, SPADE_ACE, SPADE_THREE, SPADES
from tutor.tricks.glance import rank
from tutor.tricks.trump_glance import TrumpGlance

A_KING = 20  # points


class PictureGlance(TrumpGlance):
    position: PictureTakingPosition

    @cached_property
    def over_trumps(self) -> int:
        return JOKER | (SPADE_ACE if self.position.ace_alone else SPADES)

    @cached_property
    def strong(self) -> int:
        return self.position.trumps | self.over_trumps

    @cached_property
    def great(self) -> int:
        """The joker, and the spades from the 10 up that beat trumps."""
        return self.over_trumps & (HONOURS | JOKER)

    @cached_property
    def masters(self) -> int:
        """The cards that nothing still out can ever beat."""
        return self.over_trumps & self.those(lambda card: not (self.above(card) or self.out & JOKER))

    @cached_property
    def caller(self) -> int:
        """♠3, if it may call the joker."""
        return SPADE_THREE if self.call() else 0

    def offered(self, card: int) -> int:
        """The least that the other players will have put in a card's trick."""
        return self.points(self.stake) + self.added(card)

    @cached_property
    def rich(self) -> int:
        return self.those(lambda card: self.offered(card) >= A_KING)

    @cached_property
    def paying(self) -> int:
        """The cards whose trick will hold a picture."""
        return self.those(self.haul)

    @cached_property
    def feeding(self) -> int:
        """The cards after which a later player was seen to have only pictures to follow with."""
        return self.those(lambda card: any(seen and not seen & ~PICTURES for seen in self.seen_behind(card)))

    @cached_property
    def topped(self) -> int:
        """The cards of the suit to be followed, of which a later player was seen to draw a higher one."""
        return self.those(
            lambda card: card & self.asked(card) and any(seen > card for seen in self.seen_behind(card))
        )

    def least(self, cards: int, key: Callable[[int], Any]) -> int | None:
        """♠3 always calls the joker when it may."""
        move = super().least(cards, key)
        return self.call() if move == self.caller else move

    def idlest(self, cards: int) -> int | None:
        """Kings go last; before that, plain suits before trumps, and short suits before long."""
        return self.least(
            cards, lambda card: (bool(card & KINGS), self.strength(card)[0], self.length(card), rank(card))
        )

    def least_missed(self) -> int | None:
        """Blanks, jacks and queens, low spades, kings, great spades, the joker."""
        tiers = (
            JOKER,
            self.great,
            KINGS & ~self.great,
            self.over_trumps,
            PICTURES & ~self.great,
            self.strong,
        )
        return self.least(
            self.cards, lambda card: ([bool(card & tier) for tier in tiers], self.length(card), rank(card))
        )


Glance = PictureGlance
TAKES = ("banks", "kept-lost", "wins-stake", "catches", "catches-some")
SAVES = ("gives", "overtaken", "spends", "kept-wins", "kept-banks")
PLAYBOOK = Playbook(
    "picture-taking",
    Glance,
    (
        Principle(
            "bank",
            (lambda g: not g.leads,),
            lambda g: g.dearest(g.winners & g.paying & ~g.over_trumps),
            TAKES,
            Glance.scene,
        ),
        Principle(
            "spare",
            (lambda g: not g.leads, lambda g: not g.top & g.great),
            lambda g: g.idlest(~g.over_trumps & ~g.those(g.offered)),
            (*SAVES, "must-lead", "plays-last"),
            Glance.scene,
        ),
        Principle("cash", (), lambda g: g.dearest(g.sure & g.paying & ~g.masters), TAKES, Glance.scene),
        Principle(
            "king",
            (lambda g: not g.leads,),
            lambda g: g.dearest(g.winners & g.rich),
            ("catches", "catches-some", "wins-stake"),
            Glance.scene,
        ),
        Principle(
            "draw",
            (lambda g: bool(g.top & g.over_trumps),),
            lambda g: g.cheapest((g.winners | g.caller) & ~JOKER),
            ("draws", "draws-joker"),
            Glance.scene,
        ),
        Principle(
            "wait",
            (),
            lambda g: g.idlest(~(g.strong | KINGS | g.feeding)),
            (*SAVES, "plays-last", "must-lead"),
            Glance.scene,
        ),
        Principle(
            "smoke",
            (),
            lambda g: g.lowest(g.strong & g.topped & ~(HONOURS | g.caller)),
            (*SAVES, "plays-last", "must-lead"),
            Glance.scene,
        ),
        Principle("least", (), Glance.least_missed, SAVES, Glance.scene),
    ),
)
