"""四J's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import ACES, JACKS, KINGS, QUEENS, SEVENS
from tutor.tricks.glance import TrickGlance, rank

BELOW_JACK = JACKS - SEVENS  # the subtraction sets each suit's bits from the 7 to the 10
ABOVE_JACK = QUEENS | KINGS | ACES
EIGHTS = SEVENS << 1


class FourJacksGlance(TrickGlance):
    @cached_property
    def safe(self) -> int:
        """The cards that cannot take the trick: beaten already, or not all to come can follow above them."""
        if self.is_void:
            return self.under
        outnumbered = self.those(lambda card: self.above(card).bit_count() < len(self.later))
        return self.under | outnumbered | self.lacked & self.cards

    @cached_property
    def jackless(self) -> int:
        """The suits whose jack no other player holds."""
        return self.suits(lambda suit: not self.out & suit & JACKS)

    @cached_property
    def jack_last(self) -> int:
        """The cards that may be played, without the jacks unless there is nothing else."""
        return self.cards & ~JACKS or self.cards

    def aptest_to_take(self, cards: int) -> int | None:
        return self.least(cards, lambda card: (self.below(card).bit_count(), -self.length(card), rank(card)))


def is_exposed(g: FourJacksGlance) -> bool:
    return not g.safe


Glance = FourJacksGlance
KEEPS_LOW = ("kept-takes", "keeps-low", "kept-ducks", "kept-exits")
TAKES = ("takes-stake", "dumped-on")
PLAYBOOK = Playbook(
    "four-jacks",
    Glance,
    (
        Principle(
            "unload",
            (),
            lambda g: g.lowest_of_longest(g.under & JACKS),
            ("unloads", "kept-comes-home"),
            Glance.scene,
        ),
        Principle(
            "last-jacks",
            (lambda g: not g.out & JACKS,),
            lambda g: g.lowest_of_longest(g.safe & JACKS),
            ("unloads", "kept-comes-home"),
            Glance.scene,
        ),
        Principle(
            "free",
            (lambda g: g.is_last, lambda g: not g.stake),
            lambda g: g.lowest_of_longest(BELOW_JACK),
            (*KEEPS_LOW, "leads-jack"),
            Glance.scene,
        ),
        Principle(
            "spend",
            (),
            lambda g: g.aptest_to_take(g.safe),
            (*KEEPS_LOW, *TAKES, "takes-own", "stuck-on-lead"),
            Glance.scene,
        ),
        Principle(
            "swallow",
            (is_exposed, lambda g: g.is_last),
            lambda g: g.lowest_of_longest(g.jack_last),
            (*KEEPS_LOW, "takes-own", "caught-void"),
            Glance.scene,
        ),
        Principle(
            "dare",
            (is_exposed, lambda g: len(g.later) == 1, lambda g: not g.stake),
            lambda g: g.lowest_of_longest(SEVENS | EIGHTS),
            KEEPS_LOW,
            Glance.scene,
        ),
        Principle(
            "spare-high",
            (is_exposed, lambda g: not g.is_last),
            lambda g: g.highest_of_longest(g.jackless & ABOVE_JACK),
            (*TAKES, "kept-ducks", "caught-void"),
            Glance.scene,
        ),
        Principle(
            "high",
            (is_exposed, lambda g: not g.is_last),
            lambda g: g.highest_of_longest(g.jack_last),
            TAKES,
            Glance.scene,
        ),
    ),
)
