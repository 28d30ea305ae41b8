"""2、10、J's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.position import NOBODY
from tutor.rules.suits import MINUS_CARDS
from tutor.tricks.trump_glance import TrumpGlance


class TwoTenJackGlance(TrumpGlance):
    position: TwoTenJackPosition

    @property
    def minus_takers(self) -> list[int]:
        return [seat for seat in range(self.position.players) if self.position.taken[seat] & MINUS_CARDS]

    def points(self, cards: int) -> int:
        """After the reversal, every sign is the other way round."""
        worth = self.position.worth(cards)
        return worth if self.position.reverser() == NOBODY else -worth


Glance = TwoTenJackGlance
PLAYBOOK = Playbook(
    "two-ten-jack",
    Glance,
    (
        Principle("unload", (), lambda g: g.cheapest(g.under & g.minus), ("unloads",), Glance.scene),
        Principle(
            "cash",
            (lambda g: g.points(g.stake) > 0,),
            lambda g: g.weakest(g.winners),
            ("wins-stake",),
            Glance.scene,
        ),
        Principle("spare", (), Glance.weakest, ("gives", "kept-wins"), Glance.scene),
    ),
)
