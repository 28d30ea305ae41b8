"""The review of any deal, finished or not."""

from tutor.activities.requests import Request, TryAgain
from tutor.activities.review import Reviewing
from tutor.rules.deal import Deal
from tutor.ui.panels.panel import Panel
from tutor.ui.panels.review import ReviewPanel
from tutor.ui.screens.stage import Stage
lazy from tutor.ui.screens.play import RetryScreen


class ReviewScreen(Stage):
    HELP = "review.help"
    activity: Reviewing

    def __init__(self, deal: Deal, seats: tuple[int, ...], level: str) -> None:
        """`level` is that of the opponents in another try."""
        super().__init__()
        self.level = level
        self.activity = Reviewing(self.context, deal, seats)

    @property
    def game(self) -> str:
        return self.activity.deal.game.name

    def heading(self) -> str:
        timeline = self.activity.timeline
        return self.words("review.heading", number=min(timeline.made + 1, timeline.last), count=timeline.last)

    def panel(self) -> Panel:
        return ReviewPanel(self.activity, self.look())

    def carry_out(self, request: Request) -> None:
        if isinstance(request, TryAgain):
            original = self.activity.deal
            seats = self.activity.table.seats
            self.app.push_screen(RetryScreen(request.start, request.now, original, seats, self.level))
        else:
            super().carry_out(request)
