"""What can be done with one deal, from the history or from a record."""

from functools import partial

from tutor.activities import places
from tutor.activities.menus.saved_deal import SavedDeal
from tutor.core.notes import Seat
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry


class SavedDealScreen(ChoiceScreen):
    HELP = "history.help.deal"

    def __init__(self, place: places.SavedDeal) -> None:
        super().__init__()
        self.saved = SavedDeal(self.app.learner, place)

    @property
    def game(self) -> str:
        return self.saved.deal.game.name

    def heading(self) -> str:
        return self.words(f"common.game.{self.game}")

    def introduction(self) -> str:
        deal = self.saved.deal
        key = "history.intro.unseen" if deal.setup.unseen else "history.intro.whole"
        return self.words(key, moves=len(deal.history()) - 1)

    def actions(self) -> list[Entry]:
        return [
            Entry(self.words(f"history.do.{offer}"), partial(self._start, offer))
            for offer in self.saved.offers()
        ]

    def _start(self, offer: str) -> None:
        self.app.go(self.saved.start(offer))

    def choices(self) -> list[Choice]:
        saved = self.saved
        if len(saved.known_seats) < 2:
            return []
        key = "history.own" if saved.seat == saved.own_seat else "form.seat.plain"
        return [Choice(self.words("history.from"), self.words(key, seat=Seat(saved.seat)), saved.turn_seat)]
