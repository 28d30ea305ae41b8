"""A table with the page or the coach beside it. An `Activity` decides what goes on there."""

import asyncio
from collections.abc import Iterable, Sequence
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
        self._held = ""  # the last key, if it may be a command or the start of a card
        self._rest_of_pass: list[str] = []

    def body(self) -> Iterable[Widget]:
        yield Container(self.table, Container(self.coach, self.counter, id="side"), id="body")

    def page(self) -> list[Block]:
        """What stands above the activity's own text."""
        return []

    def in_sight(self, blocks: Sequence[Block], focus: Sequence[Block] | None) -> Sequence[Block] | None:
        """What to scroll to, given the activity's text and the part that it would choose."""
        return focus

    def fill(self) -> None:
        activity = self.activity
        if not activity.takes_cards:
            activity.picker.typed = ""
        table_view = activity.table_view()
        self.set_class(table_view is None, "-no-table")
        if table_view:
            self.table.show(table_view)
        blocks, focus = activity.blocks()
        self.coach.show(spaced(self.page(), blocks), self.in_sight(blocks, focus))
        rows = activity.counter() if table_view else []
        self.counter.display = bool(rows)
        if rows != [text.plain for block in self.counter.blocks for text in block.texts()]:
            blocks = [line(row, "" if number else "quiet") for number, row in enumerate(rows)]
            for text in (text for block in blocks for text in block.texts()):
                text.highlight_regex(r"×\d", "quiet")
            self.counter.show(blocks)
        self._schedule()
        if table_view is None:
            self.call_after_refresh(self.coach.take_cursor)

    def repaint(self) -> None:
        """Shows a change of cursor or picked cards, which is quicker than `redraw`."""
        if self.table.table_view:
            self.table.show(self.table.table_view)

    def commands(self) -> list[Command]:
        return [
            *self.activity.commands(),
            *self.link_command(self.coach),
            *self.scrolling(self.coach, self.has_class("-no-table")),
        ]

    def as_pressed(self, command: Command) -> Command:
        first = command.keys.split()[0]
        twice = len(first) == 1 and first in self.activity.card_letters()
        return command._replace(twice=twice)

    def show_keys(self) -> None:
        commands = [self.as_pressed(command) for command in self.commands() if command.on_bar]
        if held := self._held and self._command(self._held):
            commands = [held._replace(label=self.words("lesson.again", label=held.label))]
        self.key_bar.show(self.words, commands)

    def takes_key(self, key: str) -> bool:
        """No pause is timed: a letter that may begin a card is a command only if it is confirmed."""
        activity, picker = self.activity, self.activity.picker
        held = self._let_go()
        if self._spells_pass(key):
            return True
        if held and (key == held or (key == "enter" and picker.typed.endswith(held))):
            picker.typed = picker.typed.removesuffix(held)
            self.repaint()
            return self.run_key(held) or True
        if len(key) == 1 and key in activity.card_letters() and self._command(key):
            if activity.hold(key):
                self._held = key
                self.show_keys()
            return True
        if activity.takes_key(key):
            return True
        if key == "p" and self._command(key):
            self._rest_of_pass = ["a", "s", "s", "enter"]
        return False

    def _let_go(self) -> str:
        held, self._held = self._held, ""
        if held:
            self.show_keys()
        return held

    def _command(self, key: str) -> Command | None:
        return next(
            (each for each in (*self.commands(), *self.everywhere()) if key in each.keys.split()), None
        )

    def _spells_pass(self, key: str) -> bool:
        """`p` passes at once, so the rest of the word must do nothing. Up to `as` it may be the next card."""
        rest, picker = self._rest_of_pass, self.activity.picker
        if not rest or rest.pop(0) != key:
            rest.clear()
            return False
        if self.activity.takes_cards:
            picker.type(picker.typed + key if len(rest) > 1 else "")
            self.repaint()
        return True

    def on_paste(self, event: events.Paste) -> None:
        self._let_go()
        self.activity.paste(event.text)

    def on_table_touched(self, event: Table.Touched) -> None:
        self._let_go()
        self.activity.touch(event.spot)

    def on_move_clicked(self, event: MoveClicked) -> None:
        self._let_go()
        self.activity.attempt(event.move)

    def on_screen_suspend(self) -> None:
        self._let_go()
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
