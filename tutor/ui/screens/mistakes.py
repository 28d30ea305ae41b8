"""The learner's own big mistakes from coached play, asked again one at a time."""

from collections.abc import Sequence

from tutor.activities.mistakes import RetryingMistakes
from tutor.progress.mistakes import Mistake
from tutor.ui.panels.mistakes import MistakePanel
from tutor.ui.panels.panel import Panel
from tutor.ui.screens.stage import Stage


class MistakesScreen(Stage):
    HELP = "progress.mistakes.help"
    activity: RetryingMistakes

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        super().__init__()
        self.activity = RetryingMistakes(self.context, mistakes)

    @property
    def game(self) -> str:
        return self.activity.table.deal.game.name

    def heading(self) -> str:
        activity = self.activity
        return f"{activity.number}/{len(activity.mistakes)} {self.words('progress.mistakes.title')}"

    def panel(self) -> Panel:
        return MistakePanel(self.activity, self.look())
