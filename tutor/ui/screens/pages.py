"""The two shapes that most screens have: a column of text, or a list with its detail beside it."""

from collections.abc import Iterable

from textual.containers import Container
from textual.widget import Widget

from tutor.ui.blocks import Block
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader


class TextScreen(TutorScreen):
    def __init__(self) -> None:
        super().__init__(classes="centred")
        self.reader = Reader(classes="column")

    def blocks(self) -> list[Block]:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        yield self.reader

    def fill(self) -> None:
        self.reader.show(self.blocks())

    def commands(self) -> list[Command]:
        return [*self.scrolling(self.reader, arrows=True), *self.link_command(self.reader)]


class ListScreen(TutorScreen):
    AUTO_FOCUS = "Menu"
    LOOK_FIRST = False  # see `Menu.look_first`

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(classes="list-pane")
        self.reader = Reader(classes="detail-pane")
        self.menu.look_first = self.LOOK_FIRST
        self.next_highlight: int | None = None  # where the next drawing puts it; None leaves it

    def entries(self) -> list[Entry | None]:
        raise NotImplementedError

    def detail(self, index: int) -> list[Block]:
        """What stands beside the highlighted entry."""
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        yield Container(self.menu, self.reader, classes="panes")

    def fill(self) -> None:
        self.menu.show(self.entries(), self.next_highlight)
        self.next_highlight = None
        self._show_detail()

    def _show_detail(self) -> None:
        index = self.menu.highlighted
        detail = [] if index is None else self.detail(index)
        self.reader.show(detail, focus=[])

    def on_option_list_option_highlighted(self) -> None:
        self._show_detail()
        self.show_keys()

    def acting(self) -> list[Command]:
        """The commands that come before those for getting about the list."""
        return [Command("enter", self.words("ui.do.choose"), self.menu.action_select)]

    def commands(self) -> list[Command]:
        return [
            *self.acting(),
            Command("down", self.words("ui.do.next-option"), self.menu.action_cursor_down),
            Command("up", self.words("ui.do.last-option"), self.menu.action_cursor_up),
            *self.link_command(self.reader),
            *self.scrolling(self.reader),
        ]
