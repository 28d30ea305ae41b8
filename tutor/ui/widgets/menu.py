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
    is_heading: bool = False  # it cannot be highlighted


def heading_entry(label: str) -> Entry:
    return Entry(label, lambda: None, is_heading=True)


def divided(*groups: Sequence[Entry]) -> list[Entry | None]:
    """Groups of entries, with a dividing line between those that have any."""
    return [entry for group in groups if group for entry in (None, *group)][1:]


def with_figure(name: str, figure: str, roomy: bool) -> str:
    """A label whose figure stands at the right edge of a list pane."""
    width = 34 if roomy else 26
    return f"{name}{' ' * (width - cell_len(name) - len(figure))} {figure}"


def _fold(label: str, width: int) -> str:
    """A long label goes on in further rows, under the start of its text or its value."""
    if width <= 0 or cell_len(label) <= width:
        return label
    lead = re.match(r".*?\S  +(?:‹ )?|\W ", label)  # a name before its value, or a sign
    if lead and cell_len(lead[0]) < width * 0.6:  # a wider one would leave the text a sliver
        rows = Paragraph(Text(label[lead.end() :]), lead[0]).rows(width)
        return "\n".join(row.plain for row in rows)
    return "\n  ".join(row.plain for row in Paragraph(Text(label)).rows(width - 2))


class Menu(OptionList):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.entries: list[Entry] = []
        self._listed: Sequence[Entry | None] = ()
        self._labels: list[str | None] = []
        self.look_first = False  # a first click only highlights, so that the entry's detail can be read

    def show(self, entries: Sequence[Entry | None], highlight: int | None = None) -> None:
        """None draws a dividing line. The highlight stays where it was, unless it is given."""
        if highlight is None:
            highlight = self.highlighted or 0
        self.entries = [entry for entry in entries if entry]
        self._listed = entries
        self._labels = self._folded(entries)
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(
                entry and Option(Content(label or ""), disabled=entry.is_heading)
                for entry, label in zip(entries, self._labels, strict=True)
            )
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

    def point_at(self, name: str) -> None:
        """Highlights the entry of that name, if there is one."""
        names = [entry.name for entry in self.entries]
        if name in names:
            self.highlighted = names.index(name)

    def take_cursor(self) -> None:
        """Puts the terminal's cursor, and so an input method's candidates, after the highlighted entry."""
        if self.is_attached and self.screen.is_active and self.highlighted is not None:
            rows = [label.split("\n") for label in self._labels if label is not None][self.highlighted]
            y = self._index_to_line.get(self.highlighted, 0) + len(rows) - 1 - self.scroll_offset.y
            x = min(cell_len(rows[-1]), self.content_region.width - 1)
            self.app.cursor_position = self.content_region.offset + Offset(x, y)
            self.refresh()

    def scroll_to_highlight(self, top: bool = False) -> None:
        """Nothing else would bring back the headings above the first entry."""
        super().scroll_to_highlight(top)
        if self.highlighted and all(entry.is_heading for entry in self.entries[: self.highlighted]):
            self.scroll_home(animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is None:
            return
        if clicked >= len(self.entries):
            event.prevent_default()  # the list has shrunk since it was drawn
            return
        entry = self.entries[clicked]
        if entry.is_heading:
            event.prevent_default()
        elif self.look_first and clicked != self.highlighted:
            event.prevent_default()
            self.highlighted = clicked
        elif entry.back and self._is_on_back_arrow(event, entry):
            event.prevent_default()
            self.highlighted = clicked
            entry.back()

    def _is_on_back_arrow(self, click: events.Click, entry: Entry) -> bool:
        arrow = cell_len(entry.label.partition("‹")[0])
        return abs(click.get_content_offset_capture(self).x - arrow) <= 1

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # A second Enter may arrive after the first has changed the list or opened another screen.
        if self.screen.is_active and event.option_index < len(self.entries):
            self.entries[event.option_index].run()
