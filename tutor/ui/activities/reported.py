"""A deal that may have been reported from a real table, and so may have no scores that can be trusted."""

from abc import abstractmethod
from functools import lru_cache

from tutor.games.deal import Deal
from tutor.games.view import View
from tutor.real import part_for
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line
from tutor.ui.table.painter import Sight


def is_scored(deal: Deal) -> bool:
    return part_for(deal.game.name).is_scored(deal)


@lru_cache(maxsize=4)
def _without_scores(view: View) -> View:
    return part_for(view.game.name).without_scores(view)


def truthful_view(deal: Deal, view: View) -> View:
    return view if is_scored(deal) else _without_scores(view)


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
        return truthful_view(self.deal, self.seen())

    def make(self, deal: Deal) -> None:
        self.go_to(deal)

    def sight(self) -> Sight | None:
        sight = super().sight()
        return sight and truthful_sight(self.deal, sight)

    def unscored(self) -> list[Block]:
        over = self.deal.to_move is None
        return [line(self.words("real.unscored"), "quiet")] if over and not is_scored(self.deal) else []
