"""The rows at the top and bottom of each screen. Every command on them can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from tutor.ui.blocks import styled
from tutor.ui.commands import Command
from tutor.ui.shell import Shell
from tutor.ui.widgets.reader import strip_of
from tutor.words import Words

FEWEST_TRAILING = 2  # commands that stay at the right end, however long the title


class Item(NamedTuple):
    text: Text
    command: Command | None = None


def _width(items: list[Item]) -> int:
    return sum(item.text.cell_len for item in items)


class Bar(Widget):
    app: Shell
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.items: list[Item] = []
        self.trailing: list[Item] = []

    def show(
        self,
        words: Words,
        commands: Sequence[Command],
        title: str = "",
        trailing: Sequence[Command] = (),
        alarm: str = "",
    ) -> None:
        items = [self._item(command, words) for command in commands]
        if alarm:
            warning = styled(f" {alarm} ", "bad")
            warning.stylize("bold reverse")
            items.append(Item(warning))
        if title:
            items.append(Item(styled(f" {title}", "strong")))
        drawn = self._texts()
        self.items = items
        self.trailing = [self._item(command, words) for command in trailing]
        if self._texts() != drawn:
            self.refresh()

    def _item(self, command: Command, words: Words) -> Item:
        key = command.key_name(words, self.app.plain_glyphs.enabled)
        return Item(Text.assemble(" ", (key, "key"), " ", styled(command.label), " "), command)

    def _texts(self) -> list[Text]:
        return [item.text for item in (*self.items, *self.trailing)]

    def rows(self) -> list[list[Item]]:
        """Commands that do not fit are left to the help. A long title takes the place of some."""
        trailing = list(self.trailing)
        while len(trailing) > FEWEST_TRAILING and _width([*self.items, *trailing]) > self.size.width:
            del trailing[1]
        room = self.size.width - _width(trailing)
        rows: list[list[Item]] = [[]]
        used = 0
        for text, command in self.items:
            if command is None:
                text = text.copy()
                text.truncate(max(room - used, 1), overflow="ellipsis")
            elif used + text.cell_len > room:
                rows.append([])
                used = 0
            rows[-1].append(Item(text, command))
            used += text.cell_len
        rows[-1] += [Item(Text(" " * (room - used))), *trailing]
        return rows

    def _row(self, y: int) -> list[Item]:
        rows = self.rows()
        return rows[y] if y < len(rows) else []

    def render_line(self, y: int) -> Strip:
        text = Text.assemble(*(text for text, _ in self._row(y)))
        return strip_of(text, self.app.theme).adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for text, command in self._row(event.y):
            if command and 0 <= x < text.cell_len:
                # A sign such as ←→ stands for several keys, and each part of it presses its own.
                if key := command.key_at(x - 1):
                    self.app.post_message(events.Key(key, None))
                else:
                    command.run()
            x -= text.cell_len
