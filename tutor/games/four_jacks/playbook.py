"""四J's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import JACKS, SEVENS
from tutor.tricks.glance import TrickGlance

BELOW_JACK = JACKS - SEVENS  # the subtraction sets each suit's bits from the 7 to the 10


class FourJacksGlance(TrickGlance):
    @cached_property
    def scarce(self) -> int:
        """The suits that somebody must fail to follow."""
        return self.lacked | self.suits(lambda suit: (self.out & suit).bit_count() < len(self.later))


Glance = FourJacksGlance
PLAYBOOK = Playbook(
    "four-jacks",
    Glance,
    (
        Principle("unload", (), lambda g: g.lowest(g.under & JACKS), ("unloads",), Glance.scene),
        Principle("duck", (), lambda g: g.lowest(g.under), ("takes-stake", "kept-takes"), Glance.scene),
        Principle("high", (), Glance.highest, ("dumped-on",), Glance.scene),
    ),
)
