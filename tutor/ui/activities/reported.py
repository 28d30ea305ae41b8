"""A deal that may have been reported from a real table, and so may have no scores that can be trusted."""

from abc import abstractmethod

from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line
from tutor.ui.table.painter import TableView


def is_scored(deal: Deal) -> bool:
    return deal.unscored is None


def truthful_table_view(deal: Deal, table_view: TableView) -> TableView:
    """The table, less any suit or score that the record does not give."""
    table_view.scene.suitless = bool(deal.setup.bare and deal.setup.unseen)
    if not is_scored(deal):
        table_view.scene.hide_scores()
    return table_view


class Reported(Playing):
    @abstractmethod
    def seen(self) -> View: ...

    def view(self) -> View:
        return self.seen()

    def make(self, deal: Deal) -> None:
        self.go_to(deal)

    def table_view(self) -> TableView | None:
        table_view = super().table_view()
        return table_view and truthful_table_view(self.deal, table_view)

    def unscored(self) -> list[Block]:
        cause = self.deal.unscored if self.deal.to_move is None else None
        return [line(self.words.say(cause), "quiet")] if cause else []
