"""A list of things to do or choose."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.ui.blocks import Paragraph
from tutor.words import harmless


class Entry(NamedTuple):
    label: str
    run: Callable[[], object]
    name: str = ""  # lets a screen tell which entry is highlighted
    back: Callable[[], object] | None = None  # what a click on the ‹ before its value does


def _fold(label: str, width: int) -> str:
    """A long label goes on in further rows, under the start of its text or its value."""
    if width <= 0 or cell_len(label) <= width:
        return label
    lead = re.match(r".*?\S  +(?:‹ )?|\W ", label)
    bullet = lead[0] if lead and cell_len(lead[0]) < width * 0.6 else ""
    rows = Paragraph(Text(label.removeprefix(bullet)), bullet).rows(width if bullet else width - 2)
    return ("\n" if bullet else "\n  ").join(row.plain for row in rows)


class Menu(OptionList):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.entries: list[Entry] = []
        self._listed: Sequence[Entry | None] = ()
        self._labels: list[str | None] = []
        self.look_first = False  # a first click only highlights, so that the entry's detail can be read

    def show(self, entries: Sequence[Entry | None], highlight: int | None = None) -> None:
        """None draws a dividing line. The highlight stays where it was, unless it is given."""
        highlight = self.highlighted or 0 if highlight is None else highlight
        self.entries = [entry for entry in entries if entry]
        self._listed, self._labels = entries, self._folded(entries)
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(None if label is None else Option(Content(label)) for label in self._labels)
            self.highlighted = min(highlight, len(self.entries) - 1) if self.entries else None

    def _folded(self, entries: Sequence[Entry | None]) -> list[str | None]:
        width = self.scrollable_content_region.width
        return [entry and _fold(harmless(entry.label), width) for entry in entries]

    def on_resize(self) -> None:
        if self._folded(self._listed) != self._labels:
            self.show(self._listed)

    @property
    def entry(self) -> Entry | None:
        return None if self.highlighted is None else self.entries[self.highlighted]

    def take_cursor(self) -> None:
        """Puts the terminal's cursor, and so an input method's candidates, after the highlighted entry."""
        if self.is_attached and self.screen.is_active and self.highlighted is not None:
            rows = [label.split("\n") for label in self._labels if label is not None][self.highlighted]
            y = self._index_to_line.get(self.highlighted, 0) + len(rows) - 1 - self.scroll_offset.y
            x = min(cell_len(rows[-1]), self.content_region.width - 1)
            self.app.cursor_position = self.content_region.offset + Offset(x, y)
            self.refresh()

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked >= len(self.entries):
            event.prevent_default()  # the list has shrunk since it was drawn
        elif self.look_first and clicked not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = clicked
        elif clicked is not None and (entry := self.entries[clicked]).back:
            column = event.get_content_offset_capture(self).x - cell_len(entry.label.partition("‹")[0])
            if abs(column) <= 1:
                event.prevent_default()
                self.highlighted = clicked
                entry.back()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # A second Enter may arrive after the first has changed the list or opened another screen.
        if self.screen.is_active and event.option_index < len(self.entries):
            self.entries[event.option_index].run()
