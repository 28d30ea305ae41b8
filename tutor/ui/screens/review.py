"""The review of any deal, finished or not, and another try from any point in it."""

from tutor.rules.deal import Deal
from tutor.ui.activities.retrying import Retrying
from tutor.ui.activities.reviewing import Reviewing
from tutor.ui.screens.stage import DealStage, Stage

OPPONENTS = "strong"  # for another try, when the deal comes from no match


class ReviewScreen(Stage):
    HELP = "review.help"
    activity: Reviewing

    def __init__(self, deal: Deal, seats: int | tuple[int, ...], level: str = OPPONENTS) -> None:
        """`seats` is the learner's seat, or all those of a side that one person played."""
        super().__init__()
        self.deal, self.level = deal, level
        self.activity = Reviewing(self, deal, (seats,) if isinstance(seats, int) else seats)

    @property
    def game(self) -> str:
        return self.deal.game.name

    def heading(self) -> str:
        activity = self.activity
        return self.words("review.heading", number=min(activity.step + 1, activity.last), count=activity.last)

    def on_mount(self) -> None:
        self.begin(self.activity.study, "study")

    def next_seat(self) -> None:
        self.workers.cancel_group(self, "study")
        seats = tuple((seat + 1) % self.deal.players for seat in self.activity.seats)
        self.activity = Reviewing(self, self.deal, seats)
        self.on_mount()
        self.redraw()

    def retry(self, start: Deal, now: Deal) -> None:
        screen = RetryScreen(start, self)
        screen.activity.go_to(now)
        self.app.push_screen(screen)


class RetryScreen(DealStage):
    HELP = "review.retry-help"
    activity: Retrying

    def __init__(self, start: Deal, review: ReviewScreen) -> None:
        super().__init__()
        self.activity = Retrying(self, start, review.deal, review.activity.seats, review.level)

    def heading(self) -> str:
        return self.words("review.retry-heading")
