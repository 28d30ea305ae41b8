"""A deal that may have been reported from a real table, and so may have no scores that can be trusted."""

from abc import abstractmethod

from tutor.games.deal import Deal
from tutor.games.view import View
from tutor.real import part_for
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line
from tutor.ui.table.painter import Sight


class Reported(Playing):
    _honest: tuple[View, View] | None = None  # the last view that had its scores taken out, and the result

    @abstractmethod
    def seen(self) -> View: ...

    @property
    def scored(self) -> bool:
        return part_for(self.deal.game.name).is_scored(self.deal)

    def view(self) -> View:
        view = self.seen()
        if self.scored:
            return view
        if self._honest is None or self._honest[0] is not view:
            self._honest = view, part_for(view.game.name).without_scores(view)
        return self._honest[1]

    def make(self, deal: Deal) -> None:
        self.go_to(deal)

    def sight(self) -> Sight | None:
        sight = super().sight()
        assert sight
        sight.scene.suitless = bool(self.deal.setup.bare and self.deal.setup.unseen)
        if not self.scored:
            for plate in sight.scene.plates:
                plate.tally = ""
            if self.deal.to_move is None:
                sight.scene.captions = [self.words("table.deal-over")]
        return sight

    def unscored(self) -> list[Block]:
        over = self.deal.to_move is None
        return [line(self.words("real.unscored"), "quiet")] if over and not self.scored else []

    def save(self, deal: Deal) -> None:
        from tutor.ui.screens.records import saving

        self.stage.app.push_screen(saving(self.stage.app, deal))
