"""What can be done with one deal, from the history or from a record."""

from collections.abc import Callable

from tutor.activities import places
from tutor.coach import levels
from tutor.core.notes import Seat
from tutor.real_table.followed_deal import FollowedDeal
from tutor.rules.deal import Deal
from tutor.ui.activities.match import form
from tutor.ui.activities.redealt import PlayingAgain
from tutor.ui.activities.replaying import Replaying
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.screens.records import saving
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

    def __init__(self, deal: Deal, own: int | None = None, time: float | None = None) -> None:
        """`own` is the seat in which the learner played it, if they did."""
        super().__init__()
        self.deal, self.own, self.time = deal, own, time
        self.start = deal.history()[0]
        position = self.start.position
        self.known = [
            seat for seat in range(deal.players) if position.counts[seat] and not position.hidden(seat)
        ]
        self.seat = (
            next(seat for seat in (own, deal.to_move, *self.known, 0) if seat in (self.known or [0])) or 0
        )

    @property
    def game(self) -> str:
        return self.deal.game.name

    def heading(self) -> str:
        return self.words(f"common.game.{self.game}")

    def introduction(self) -> str:
        case = "unseen" if self.deal.setup.unseen else "whole"
        return self.words(f"history.intro.{case}", moves=len(self.deal.history()) - 1)

    def actions(self) -> list[Entry]:
        app, deal = self.app, self.deal
        going, seated = deal.to_move is not None, bool(self.known)
        offers: list[tuple[str, bool, Callable[[], object]]] = [
            ("replay", True, lambda: app.push_screen(ReplayScreen(deal, self.seat))),
            (
                "review",
                seated and deal.before is not None,
                lambda: app.go(places.Review(deal, (self.seat,))),
            ),
            (
                "again",
                seated and not deal.setup.unseen,
                lambda: app.push_screen(AgainScreen(deal, self.seat)),
            ),
            ("follow", going and seated and not deal.position.hidden(self.seat), self._follow),
            ("save", True, lambda: app.push_screen(saving(app, deal, self.time))),
        ]
        return [Entry(self.words(f"history.do.{name}"), run) for name, offered, run in offers if offered]

    def _follow(self) -> None:
        self.app.go(places.NewRealDeal(FollowedDeal(self.deal, self.seat, self.app.rng.getrandbits(48))))

    def choices(self) -> list[Choice]:
        seat = self.words("history.own" if self.seat == self.own else "form.seat.plain", seat=Seat(self.seat))
        return [Choice(self.words("history.from"), seat, self._move_over)] if len(self.known) > 1 else []

    def _move_over(self, step: int) -> None:
        self.seat = self.known[(self.known.index(self.seat) + step) % len(self.known)]
