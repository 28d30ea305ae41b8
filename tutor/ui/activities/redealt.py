"""A deal played again from its start, in any seat. It joins the history, but belongs to no match."""

from typing import TYPE_CHECKING

from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.ui.activities.retrying import Retrying
from tutor.ui.commands import Command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class PlayingAgain(Retrying):
    def __init__(self, stage: Stage, original: Deal, seat: int, level: str) -> None:
        self.place = stage.app.rng.getrandbits(48)  # tells this try from others in the history
        super().__init__(stage, original.history()[0], original, (seat,), level)

    def go_to(self, deal: Deal) -> None:
        super().go_to(deal)
        if deal.to_move is None:
            self.stage.store.keep_deal(Match(self.place, (deal,)), self.seats)

    def restart(self) -> None:
        self.place += 1
        super().restart()

    def commands(self) -> list[Command]:
        first, *others = super().commands()
        return [
            first._replace(label=self.words("ui.do.back")) if self.deal.to_move is None else first,
            *others,
        ]
