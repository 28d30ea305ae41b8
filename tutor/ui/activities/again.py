"""A deal played again from its start, in any seat. It belongs to no match."""

from typing import TYPE_CHECKING

from tutor.games.deal import Deal
from tutor.games.match import Match
from tutor.ui.activities.coached import Coached
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class PlayingAgain(Coached):
    def __init__(self, stage: "Stage", original: Deal, seat: int, level: str) -> None:
        super().__init__(stage, original.history()[0], (seat,), level, 0)
        self.original = original
        self._begin()

    def _begin(self) -> None:
        # A seed of its own gives it a place of its own in the history.
        self.seed = self.stage.app.chance.getrandbits(48)
        self.go_to(self.original.history()[0])

    def go_to(self, deal: Deal) -> None:
        super().go_to(deal)
        if deal.to_move is None:
            self.stage.store.keep_deal(Match(self.seed, (deal,)), self.seats)

    def once_more(self) -> None:
        self._begin()
        self.stage.retell()

    def commands(self) -> list[Command]:
        over = [Command("enter", self.words("history.do.once-more"), self.once_more)]
        return [*(over if self.deal.to_move is None else self.in_play()), *self.at_any_time()]

    def outcome(self) -> list[Block]:
        then, now, seat = self.original.scores, self.deal.scores, self.seats[0]
        if then is None or now is None:
            return []
        unit = self.words(f"history.score.{self.deal.game.name}")
        return [line(self.words("history.before", unit=unit, then=then[seat], now=now[seat]), "goal", "▶ ")]
