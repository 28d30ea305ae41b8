"""A table with the page or the coach beside it. An `Activity` decides what goes on there."""

import asyncio
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.containers import Container
from textual.widget import Widget

from tutor.ui.activities.activity import Activity
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.table.widget import Table
from tutor.ui.widgets.reader import MoveClicked, Reader

if TYPE_CHECKING:
    from tutor.ui.activities.playing import Playing


class Stage(TutorScreen):
    activity: Activity

    def __init__(self) -> None:
        super().__init__()
        self.table, self.coach, self.counter = Table(), Reader(id="coach"), Reader(id="counter")
        self._timer: asyncio.TimerHandle | None = None

    def body(self) -> Iterable[Widget]:
        yield Container(self.table, Container(self.coach, self.counter, id="side"), id="body")

    def page(self) -> list[Block]:
        """What stands above the activity's own text."""
        return []

    def fill(self) -> None:
        activity = self.activity
        sight = activity.sight()
        self.set_class(sight is None, "-no-table")
        if sight:
            self.table.show(sight)
        blocks, focus = activity.blocks()
        self.coach.show(spaced(self.page(), blocks), focus)
        rows = activity.counter() if sight else []
        self.counter.display = bool(rows)
        if rows != [text.plain for block in self.counter.blocks for text in block.texts()]:
            blocks = [line(row, "" if number else "quiet") for number, row in enumerate(rows)]
            for text in (text for block in blocks for text in block.texts()):
                text.highlight_regex(r"×\d", "quiet")
            self.counter.show(blocks)
        self._schedule()

    def repaint(self) -> None:
        """Shows a change of cursor or picked cards, which is quicker than `retell`."""
        if self.table.sight:
            self.table.show(self.table.sight)

    def commands(self) -> list[Command]:
        return [
            *self.activity.commands(),
            *self.link_command(self.coach),
            *self.scrolling(self.coach, self.has_class("-no-table")),
        ]

    def takes_key(self, key: str) -> bool:
        return self.activity.takes_key(key)

    def on_paste(self, event: events.Paste) -> None:
        self.activity.paste(event.text)

    def on_table_touched(self, event: Table.Touched) -> None:
        self.activity.touch(event.spot)

    def on_move_clicked(self, event: MoveClicked) -> None:
        self.activity.attempt(event.move)

    def on_screen_suspend(self) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _schedule(self) -> None:
        """Lets the activity go on by itself, but never behind another screen."""
        self._stop()
        delay = self.activity.delay()
        if delay is not None and self.is_active:
            # Textual's own timer never fires if it starts late, which would stall the bots.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(delay, 0.001), self.call_next, self._go_on)

    def _go_on(self) -> None:
        if self.is_active and self.activity.delay() is not None:
            self.activity.go_on()


class DealStage(Stage):
    """A stage for one deal, of whatever game."""

    TITLE_KEY: ClassVar[str]
    activity: Playing

    @property
    def game(self) -> str:
        return self.activity.deal.game.name

    def heading(self) -> str:
        return f"{self.words(self.TITLE_KEY)} · {self.words(f'common.game.{self.game}')}"
