"""The screen on which a real deal is followed: the table, the coach, and a pack to pick from."""

from collections.abc import Iterable
from typing import Any

from textual.containers import Container
from textual.widget import Widget

from tutor.core.cards import Card
from tutor.real_table.followed_deal import FollowedDeal
from tutor.rules.match import Match
from tutor.ui.activities.following import Following
from tutor.ui.screens.stage import DealStage
from tutor.ui.shell import Shell
from tutor.ui.table.pack import PackGrid


class FollowingScreen(DealStage):
    HELP = "real.following-help"
    TITLE_KEY = "home.real"
    activity: Following

    def __init__(self, followed: FollowedDeal, replaces: dict[str, Any]) -> None:
        """`replaces` is the saved deal that this one continues or displaces."""
        super().__init__()
        self.grid = PackGrid(followed.deal.game.pack)
        self.activity = Following(self, followed, self.grid, replaces)

    def body(self) -> Iterable[Widget]:
        yield Container(self.table, Container(self.coach, self.counter, self.grid, id="side"), id="body")

    def fill(self) -> None:
        self._show_pack()
        super().fill()

    def repaint(self) -> None:
        self._show_pack()
        super().repaint()

    def _show_pack(self) -> None:
        activity, picker = self.activity, self.activity.picker
        self.grid.display = activity.picks_from_pack
        offered = [card for zone, card in picker.spots if zone == "hand" and isinstance(card, Card)]
        cursor = next((card for card in offered if picker.cursor == ("hand", card)), None)
        self.grid.show(self.words, activity.caption(), offered, picker.cards("hand"), cursor)

    def on_pack_grid_touched(self, event: PackGrid.Touched) -> None:
        self.activity.touch(("hand", event.card))


def follow_deal(app: Shell, followed: FollowedDeal) -> FollowingScreen:
    """Starts on a deal. The one that it displaces is taken up again if it began alike, or else kept."""
    saved = app.store.get("sitting", {})
    earlier = FollowedDeal.load(saved)
    with app.store.together():
        if earlier and earlier.saved()["start"] == followed.saved()["start"] and earlier.you == followed.you:
            followed = earlier
        elif earlier and earlier.begun:
            app.store.keep_deal(Match(earlier.seed, (earlier.deal,)), (earlier.you,))
        return FollowingScreen(followed, saved)
