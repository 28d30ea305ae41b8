"""红心's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import HEARTS, bottom
from tutor.tricks.glance import SUITS, TrickGlance


class HeartsGlance(TrickGlance):
    @cached_property
    def exits(self) -> int:
        """The cards that are lower than all that the others hold of their suits, so that a lead must lose."""
        return sum(self.hand & suit & (bottom(self.out & suit) - 1) for suit in SUITS if self.out & suit)

    def is_clear(self, seat: int) -> bool:
        return not self.position.taken[seat] & HEARTS


Glance = HeartsGlance
PLAYBOOK = Playbook(
    "hearts",
    Glance,
    (
        Principle("discard", (lambda g: g.is_void,), Glance.highest, ("kept-takes",), Glance.scene),
        Principle("duck", (), lambda g: g.highest(g.under), ("takes-stake", "kept-takes"), Glance.scene),
        Principle("low", (), Glance.lowest, ("dumped-on",), Glance.scene),
    ),
)
