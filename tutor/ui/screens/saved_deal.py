"""What can be done with one deal, from the history or from a record."""

from functools import partial

from tutor.activities import places
from tutor.activities.menus.saved_deal import SavedDeal
from tutor.coach import levels
from tutor.core.notes import Seat
from tutor.rules.deal import Deal
from tutor.ui.activities.match import form
from tutor.ui.activities.redealt import PlayingAgain
from tutor.ui.activities.replaying import Replaying
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.screens.stage import DealStage
from tutor.ui.widgets.menu import Entry


class ReplayScreen(DealStage):
    HELP = "history.help.replay"
    TITLE_KEY = "history.replay"
    activity: Replaying

    def __init__(self, deal: Deal, seat: int) -> None:
        super().__init__()
        self.activity = Replaying(self, deal, seat)


class AgainScreen(DealStage):
    HELP = "help.play"
    TITLE_KEY = "history.again"
    activity: PlayingAgain

    def __init__(self, deal: Deal, seat: int) -> None:
        super().__init__()
        level = levels.level_for(form(self.store, deal.game.name))
        self.activity = PlayingAgain(self, deal, seat, level)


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
