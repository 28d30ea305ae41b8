"""A deal tried again from a point in its review. No match or history is touched."""

from typing import TYPE_CHECKING

from tutor.rules.deal import Deal
from tutor.ui.activities.coached import Coached
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Retrying(Coached):
    def __init__(self, stage: Stage, start: Deal, original: Deal, seats: tuple[int, ...], level: str) -> None:
        super().__init__(stage, start, seats, level, 0)
        self.start, self.original = start, original
        self.go_to(start)

    def earlier(self) -> list[Deal]:
        return super().earlier()[len(self.start.history()) - 1 :]

    def restart(self) -> None:
        self.go_to(self.start)
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words = self.words
        back = Command("enter", words("review.do.return"), self.stage.leave)
        main = [back] if self.deal.to_move is None else self.in_play()
        return [*main, Command("r", words("ui.do.retry"), self.restart), *self.at_any_time()]

    def outcome(self) -> list[Block]:
        if self.deal.to_move is not None:
            return []
        scores = {"now": self.deal.scores, "then": self.original.scores}
        return [
            line(self.words(f"review.retried.{when}", scores=self._listed(each)), "goal", "▶ ")
            for when, each in scores.items()
            if each
        ]

    def _listed(self, scores: tuple[int, ...]) -> str:
        words = self.words
        gains = [
            words("review.retried.score", seat=words.seat(seat), points=points)
            for seat, points in enumerate(scores)
            if points
        ]
        return words.series(gains) or "0"
