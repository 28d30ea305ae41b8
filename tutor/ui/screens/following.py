"""The screen on which a real deal is followed: the table, the coach, and a pack to pick from."""

from collections.abc import Iterable
from typing import Any

from textual.containers import Container
from textual.widget import Widget

from tutor.activities.following import Following, take_up
from tutor.activities.intents import Touch
from tutor.core.cards import Card
from tutor.real_table.followed_deal import FollowedDeal
from tutor.ui.panels.following import FollowingPanel
from tutor.ui.screens.stage import Stage
from tutor.ui.shell import Shell
from tutor.ui.table.pack import PackGrid


class FollowingScreen(Stage):
    HELP = "real.following-help"
    activity: Following

    def __init__(self, followed: FollowedDeal, replaces: dict[str, Any]) -> None:
        super().__init__()
        self.grid = PackGrid(followed.deal.game.pack)
        self.activity = Following(self.context, followed, replaces)

    @property
    def game(self) -> str:
        return self.activity.deal.game.name

    def heading(self) -> str:
        return self.game_heading("home.real")

    def body(self) -> Iterable[Widget]:
        yield Container(self.table, Container(self.coach, self.counter, self.grid, id="side"), id="body")

    def panel(self) -> FollowingPanel:
        return FollowingPanel(self.activity, self.look(), self.grid)

    def fill(self) -> None:
        self._show_pack()
        super().fill()

    def repaint(self) -> None:
        self._show_pack()
        super().repaint()

    def _show_pack(self) -> None:
        picker = self.activity.picker
        self.grid.display = self.activity.picks_from_pack
        offered = [card for zone, card in picker.spots if zone == "hand" and isinstance(card, Card)]
        cursor = next((card for card in offered if picker.cursor == ("hand", card)), None)
        self.grid.show(self.words, self.panel().caption(), offered, picker.cards("hand"), cursor)

    def on_pack_grid_touched(self, event: PackGrid.Touched) -> None:
        self.send(Touch(("hand", event.card)))


def follow_deal(app: Shell, followed: FollowedDeal) -> FollowingScreen:
    """Starts on a deal, in place of the saved one."""
    saved = app.store.get("sitting", {})
    with app.store.together():
        return FollowingScreen(take_up(app.store, followed, saved), saved)
