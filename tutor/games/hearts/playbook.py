"""红心's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import HEARTS
from tutor.tricks.glance import TrickGlance


class HeartsGlance(TrickGlance):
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
