"""四J's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import JACKS, SEVENS
from tutor.tricks.glance import TrickGlance

BELOW_JACK = JACKS - SEVENS  # the subtraction sets each suit's bits from the 7 to the 10


class FourJacksGlance(TrickGlance):
    pass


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
