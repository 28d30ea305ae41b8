"""A screen of choices, each of which Enter, a click or the arrows turn to its next value."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.containers import Container
from textual.widget import Widget

from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu, divided
from tutor.ui.widgets.reader import Reader


class Choice(NamedTuple):
    label: str
    value: str
    turn: Callable[[int], object]


class ChoiceScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__(classes="centred")
        self.blurb = Reader(classes="blurb")
        self.menu = Menu()

    def actions(self) -> list[Entry]:
        """Entries that stand above the choices."""
        return []

    def choices(self) -> list[Choice]:
        return []

    def introduction(self) -> str:
        return self.words(self.HELP)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.menu, classes="column")

    def fill(self) -> None:
        choices = self.choices()
        width = max((cell_len(choice.label) for choice in choices), default=0)
        rows = [
            Entry(
                f"{set_cell_size(choice.label, width)}  ‹ {choice.value} ›",
                partial(self._turn, choice, 1),
                back=partial(self._turn, choice, -1),
            )
            for choice in choices
        ]
        self.menu.show(divided(self.actions(), rows))
        self.blurb.show([line(self.introduction(), "quiet")])

    def _turn(self, choice: Choice, step: int) -> None:
        choice.turn(step)
        self.redraw()

    def _turn_highlighted(self, step: int) -> None:
        index = (self.menu.highlighted or 0) - len(self.actions())
        if index >= 0:
            self._turn(self.choices()[index], step)

    def commands(self) -> list[Command]:
        words = self.words
        commands = [
            Command("enter", words("ui.do.choose"), self.menu.action_select),
            Command("down", words("ui.do.next-option"), self.menu.action_cursor_down),
            Command("up", words("ui.do.last-option"), self.menu.action_cursor_up, on_bar=False),
        ]
        if self.choices():
            commands += [
                Command("right space", words("ui.do.change"), partial(self._turn_highlighted, 1)),
                Command(
                    "left", words("ui.do.change-back"), partial(self._turn_highlighted, -1), on_bar=False
                ),
            ]
        return commands
