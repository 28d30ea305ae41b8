"""红心's principles, in the order in which they apply."""

from functools import cached_property

from tutor.coach.playbook import Playbook, Principle
from tutor.rules.suits import HEARTS, bottom, suit_of
from tutor.tricks.glance import SUITS, TrickGlance, rank


class HeartsGlance(TrickGlance):
    @cached_property
    def exits(self) -> int:
        """The cards that are lower than all that the others hold of their suits, so that a lead must lose."""
        return sum(self.hand & suit & (bottom(self.out & suit) - 1) for suit in SUITS if self.out & suit)

    @cached_property
    def young(self) -> int:
        """The suits that have gone round at most once."""
        earlier = self.position.gone & ~self.position.table
        return self.suits(lambda suit: (earlier & suit).bit_count() <= self.position.players)

    def below(self, card: int) -> int:
        return (self.out & suit_of(card) & (card - 1)).bit_count()

    def floor(self, card: int) -> int:
        """The rank of the hand's lowest card in a card's suit."""
        return rank(bottom(self.hand & suit_of(card)))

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
