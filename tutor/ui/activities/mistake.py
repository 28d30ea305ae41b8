"""One of the learner's own big mistakes, asked again."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.coach.evaluation import Evaluation
from tutor.progress.mistakes import Mistake
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.hinting import verdict

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

SECONDS = 1.0  # of search, which begins as the position is shown


class MistakeRetry(Playing):
    """One try, judged by the coach from the learner's view."""

    def __init__(self, stage: Stage, mistake: Mistake, onward: Callable[[], None]) -> None:
        super().__init__(stage, mistake.deal, (mistake.repeat.seat,))
        self.repeat, self.onward = mistake.repeat, onward
        self.move: int | None = None
        self.evaluation: Evaluation | None = None
        self.go_to(mistake.deal)

    def view(self) -> View:
        return self.deal.view(*self.seats)

    @property
    def my_turn(self) -> bool:
        return self.move is None

    @property
    def right(self) -> bool | None:
        """None until the move is made and the coach has judged it."""
        if self.move is None or self.evaluation is None:
            return None
        return self.evaluation.grade(self.move) not in ("mistake", "big-mistake")

    async def search(self) -> None:
        self.evaluation = await self.stage.app.adviser.grade(
            self.deal, self.seats, self.deal.position.moves(), SECONDS
        )
        self._store_result()
        self.stage.redraw()

    def make(self, deal: Deal) -> None:
        self.move = deal.code
        self.go_to(self.deal)  # the position stays, since the verdict is about it
        self._store_result()

    def _store_result(self) -> None:
        if self.right is not None:
            self.stage.store.review_repeat(self.repeat, self.right)

    def counter(self) -> list[str]:
        return self.counted()

    def commands(self) -> list[Command]:
        why = self.asking()[:1]
        if self.my_turn:
            return [*self.moving(), *why]
        onward = Command("enter", self.words("ui.do.onward"), self.onward)
        return why if self.right is None else [onward, *why]

    def blocks(self) -> Shown:
        words = self.words
        label: list[Block] = [line(words("progress.mistakes.label"), "goal", "▶ ")]
        if self.move is None:
            return spaced(label, self.legal_moves(), self.refusal()), self.refusal() or label
        said: list[Block] = [line(words("coach.thinking"), "quiet")]
        if self.evaluation:
            said = [
                line(words(f"progress.mistakes.{'mended' if self.right else 'again'}"), "strong"),
                *verdict(self.view(), self.evaluation, self.move, words),
            ]
        return spaced(label, said), said
