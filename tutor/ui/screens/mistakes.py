"""The learner's own big mistakes from coached play, asked again one at a time."""

from collections.abc import Sequence

from tutor.progress.mistakes import Mistake
from tutor.ui.activities.mistake import MistakeRetry
from tutor.ui.screens.stage import DealStage


class MistakesScreen(DealStage):
    HELP = "progress.mistakes.help"
    activity: MistakeRetry

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        super().__init__()
        self.mistakes, self.number = mistakes, 1
        self.activity = MistakeRetry(self, mistakes[0], self.onward)

    def heading(self) -> str:
        return f"{self.number}/{len(self.mistakes)} {self.words('progress.mistakes.title')}"

    def on_mount(self) -> None:
        self.begin(self.activity.search)

    def onward(self) -> None:
        if self.number == len(self.mistakes):
            self.leave()
            return
        self.activity = MistakeRetry(self, self.mistakes[self.number], self.onward)
        self.number += 1
        self.begin(self.activity.search)
        self.redraw()
