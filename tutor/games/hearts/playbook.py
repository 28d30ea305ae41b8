"""红心's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.bits import size
from tutor.rules.suits import HEARTS, HONOURS
from tutor.tricks.glance import TrickGlance


class HeartsGlance(TrickGlance):
    @cached_property
    def risky(self) -> int:
        """The cards that others can duck under: two lower ones are out, or one and nothing higher."""
        return self.those(lambda card: self.below(card).bit_count() >= (2 if self.above(card) else 1))

    @cached_property
    def beatable(self) -> int:
        return self.those(self.above)

    @cached_property
    def hard_to_duck(self) -> int:
        """The beatable cards that have too few lower ones out to go round."""
        return self.beatable & self.those(lambda card: self.below(card).bit_count() < len(self.later))

    @cached_property
    def plentiful(self) -> int:
        """The suits other than hearts that have more than two cards out for each player still to come."""
        return self.suits(lambda suit: size(self.out & suit) > 2 * len(self.later)) & ~HEARTS

    def hardest_to_duck(self, cards: int) -> int | None:
        return self.least(cards, lambda card: (self.below(card).bit_count(), self.length(card)))

    def is_clear(self, seat: int) -> bool:
        return not self.position.taken[seat] & HEARTS


Glance = HeartsGlance
PLAYBOOK = Playbook(
    "hearts",
    Glance,
    (
        Principle(
            "lone",
            (lambda g: g.is_void,),
            lambda g: g.highest(g.singletons & g.risky),
            ("voids", "kept-takes", "keeps-high"),
            Glance.scene,
        ),
        Principle(
            "gift",
            (lambda g: g.is_void, lambda g: not g.stake),
            lambda g: g.highest(HEARTS),
            ("spoils", "kept-takes", "keeps-high"),
            Glance.scene,
        ),
        Principle(
            "shorten",
            (lambda g: g.is_void,),
            lambda g: g.highest_of_shortest(g.risky),
            ("kept-takes", "keeps-high", "shortens", "voids"),
            Glance.scene,
        ),
        Principle(
            "smoke",
            (lambda g: g.leads, lambda g: not g.hand & HEARTS & HONOURS),
            lambda g: g.lowest(HEARTS & g.hard_to_duck),
            ("spoils", "dumped-on", "stuck-on-lead"),
            Glance.scene,
        ),
        Principle(
            "early",
            (lambda g: not g.is_void, lambda g: not g.stake),
            lambda g: g.highest_of_shortest(g.plentiful & ~g.lacked),
            ("kept-takes", "keeps-high", "voids", "shortens", "kept-ducks", "kept-exits"),
            Glance.scene,
        ),
        Principle(
            "duck",
            (),
            lambda g: g.highest(g.under),
            (
                "takes-stake",
                "takes-own",
                "dumped-on",
                "stuck-on-lead",
                "kept-takes",
                "keeps-high",
                "kept-ducks",
            ),
            Glance.scene,
        ),
        Principle(
            "exit",
            (lambda g: not g.under, lambda g: not g.is_last),
            lambda g: g.hardest_to_duck(g.beatable),
            ("takes-stake", "takes-own", "dumped-on", "stuck-on-lead", "voids"),
            Glance.scene,
        ),
        Principle(
            "swallow",
            (lambda g: not g.under, lambda g: g.is_last or not g.beatable),
            Glance.highest,
            ("kept-takes", "keeps-high", "kept-exits", "kept-ducks"),
            Glance.scene,
        ),
    ),
)
