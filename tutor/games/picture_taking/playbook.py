"""拿画牌's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.games.picture_taking.rules.position import PictureTakingPosition
from tutor.rules.suits import HONOURS, JOKER, KINGS, PICTURES, SPADE_ACE, SPADES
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
    def rich(self) -> int:
        """The cards whose trick will hold a king's worth from other hands."""
        return self.those(lambda card: self.points(self.stake) + self.added(card) >= A_KING)

    @cached_property
    def charted(self) -> int:
        """On lead, only the cards to which the draws show what each other player must follow with."""
        if not self.leads:
            return self.cards
        return self.those(lambda card: all(self.forced(seat, card) for seat in self.later))

    def idlest(self, cards: int) -> int | None:
        """Kings go last; before that, plain suits before strong ones, and blanks before pictures."""
        return self.least(
            cards,
            lambda card: (
                bool(card & KINGS),
                self.strength(card)[0],
                self.points(card),
                self.length(card),
                rank(card),
            ),
        )


Glance = PictureGlance
SAVES = ("gives", "overtaken", "spends", "kept-wins", "kept-banks")
PLAYBOOK = Playbook(
    "picture-taking",
    Glance,
    (
        Principle(
            "call",
            (lambda g: bool(g.top & g.strong),),
            Glance.call,
            ("draws", "draws-joker"),
            Glance.scene,
        ),
        Principle(
            "bank",
            (),
            lambda g: g.dearest(g.winners & PICTURES & ~g.over_trumps & g.charted),
            ("banks", "kept-lost", "wins-stake"),
            Glance.scene,
        ),
        Principle(
            "capture",
            (lambda g: bool(g.stake),),
            lambda g: g.dearest(g.winners & ~JOKER),
            ("wins-stake", "banks"),
            Glance.scene,
        ),
        Principle(
            "king",
            (),
            lambda g: g.weakest(g.winners & g.rich),
            ("catches", "catches-some", "wins-stake"),
            Glance.scene,
        ),
        Principle(
            "draw",
            (lambda g: bool(g.top & g.over_trumps & (HONOURS | JOKER)),),
            lambda g: g.weakest(g.winners & ~JOKER),
            ("draws",),
            Glance.scene,
        ),
        Principle("spare", (lambda g: not g.leads,), lambda g: g.idlest(~g.over_trumps), SAVES, Glance.scene),
        Principle(
            "wait",
            (lambda g: g.leads,),
            lambda g: g.idlest(g.those(g.above) & ~(g.rich | KINGS)),
            (*SAVES, "plays-last", "must-lead"),
            Glance.scene,
        ),
        Principle("least", (), Glance.weakest, ("spends", "kept-wins"), Glance.scene),
    ),
)
