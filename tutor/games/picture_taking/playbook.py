"""拿画牌's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.games.picture_taking.rules.position import PictureTakingPosition
from tutor.rules.suits import JOKER, SPADE_ACE, SPADES
from tutor.tricks.trump_glance import TrumpGlance


class PictureGlance(TrumpGlance):
    position: PictureTakingPosition

    @cached_property
    def strong(self) -> int:
        return self.position.trumps | JOKER | (SPADE_ACE if self.position.ace_alone else SPADES)


Glance = PictureGlance
PLAYBOOK = Playbook(
    "picture-taking",
    Glance,
    (
        Principle(
            "cash", (lambda g: g.stake != 0,), lambda g: g.weakest(g.winners), ("wins-stake",), Glance.scene
        ),
        Principle("spare", (), Glance.cheapest, ("gives", "kept-wins"), Glance.scene),
    ),
)
