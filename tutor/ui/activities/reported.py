"""A deal that may have been reported from a real table, and so may have no scores that can be trusted."""

from abc import abstractmethod

from tutor.games.deal import Deal
from tutor.games.view import View
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line
from tutor.ui.table.painter import Sight


def is_scored(deal: Deal) -> bool:
    return deal.unscored is None


def truthful_sight(deal: Deal, sight: Sight) -> Sight:
    """The table, less any suit or score that the record does not give."""
    sight.scene.suitless = bool(deal.setup.bare and deal.setup.unseen)
    if not is_scored(deal):
        sight.scene.hide_scores()
    return sight


class Reported(Playing):
    @abstractmethod
    def seen(self) -> View: ...

    def view(self) -> View:
        return self.seen()

    def make(self, deal: Deal) -> None:
        self.go_to(deal)

    def sight(self) -> Sight | None:
        sight = super().sight()
        return sight and truthful_sight(self.deal, sight)

    def unscored(self) -> list[Block]:
        cause = self.deal.unscored if self.deal.to_move is None else None
        return [line(self.words.say(cause), "quiet")] if cause else []
