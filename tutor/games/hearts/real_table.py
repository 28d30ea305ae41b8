"""红心 at a real table."""

from tutor.games.hearts.rules import COUNTERS, MOST_COUNTERS
from tutor.tricks.forms import TrickPositionForm
from tutor.tricks.real_table import RealTrickGame


class HeartsForm(TrickPositionForm):
    def ask(self) -> None:
        super().ask()
        amounts = range(MOST_COUNTERS + 1)
        self.keys["counters"] = [
            self.choice(
                f"counters{seat}", amounts[1:], COUNTERS, label=self.label("counters", seat), extra=True
            )
            for seat in range(self.players)
        ]
        self.keys["pool"] = self.choice("pool", amounts, extra=True)


class RealHeartsGame(RealTrickGame):
    position_form = HeartsForm


REAL_GAME = RealHeartsGame()
