"""The rows at the top and bottom of each screen. Every command on them can be clicked."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from tutor.ui.blocks import styled
from tutor.ui.commands import Command
from tutor.ui.shell import Shell
from tutor.ui.widgets.reader import strip_of
from tutor.words import Words

Item = tuple[Text, Command | None]


def _width(items: list[Item]) -> int:
    return sum(text.cell_len for text, _ in items)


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
        def item(command: Command) -> Item:
            key = command.key_name(words, self.app.plain_glyphs.enabled)
            return Text.assemble(" ", (key, "key"), " ", styled(command.label), " "), command

        items: list[Item] = [
            *map(item, commands),
            *([(styled(f" {title}", "strong"), None)] if title else []),
        ]
        if alarm:
            warning = styled(f" {alarm} ", "bad")
            warning.stylize("bold reverse")
            items.insert(len(commands), (warning, None))
        ends = list(map(item, trailing))
        changed = [text for text, _ in (*items, *ends)] != [text for text, _ in (*self.items, *self.trailing)]
        self.items, self.trailing = items, ends
        if changed:
            self.refresh()

    def rows(self) -> list[list[Item]]:
        """Commands that do not fit are left to the help. A long title takes the place of some."""
        trailing = list(self.trailing)
        while len(trailing) > 2 and _width([*self.items, *trailing]) > self.size.width:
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
            rows[-1].append((text, command))
            used += text.cell_len
        rows[-1] += [(Text(" " * (room - used)), None), *trailing]
        return rows

    def _row(self, y: int) -> list[Item]:
        return next(iter(self.rows()[y:]), [])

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
