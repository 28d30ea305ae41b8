"""A saved deal, stepped through."""

from tutor.activities.replay import Replaying
from tutor.rules.deal import Deal
from tutor.ui.panels.panel import Panel
from tutor.ui.panels.replay import ReplayPanel
from tutor.ui.screens.stage import Stage


class ReplayScreen(Stage):
    HELP = "history.help.replay"
    activity: Replaying

    def __init__(self, deal: Deal, seat: int) -> None:
        super().__init__()
        self.activity = Replaying(self.context, deal, seat)

    @property
    def game(self) -> str:
        return self.activity.table.deal.game.name

    def heading(self) -> str:
        return self.game_heading("history.replay")

    def panel(self) -> Panel:
        return ReplayPanel(self.activity, self.look())
