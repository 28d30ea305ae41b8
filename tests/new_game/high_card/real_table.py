"""At a real table, the learner can ask about the first lead."""

from high_card.rules import HAND, PLAYERS
from tutor.real_table.position_form import PositionForm
from tutor.real_table.real_game import RealGame


class FirstLead(PositionForm):
    def ask(self):
        self.hand = self.cards("hand")
        self.known = self.ask_known()

    def lay_out(self):
        return self.start([HAND] * PLAYERS, laid={}, gone=[], elsewhere=0, lead=0)


class RealHighCard(RealGame):
    position_form = FirstLead


REAL_GAME = RealHighCard()
