"""A list of things to do or choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.words import harmless


class Entry(NamedTuple):
    label: str
    run: Callable[[], object]
    name: str = ""  # lets a screen tell which entry is highlighted


class Menu(OptionList):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.entries: list[Entry] = []
        self.look_first = False  # a first click only highlights, so that the entry's detail can be read

    def show(self, entries: Sequence[Entry | None], highlight: int | None = None) -> None:
        """None draws a dividing line. The highlight stays where it was, unless it is given."""
        highlight = self.highlighted or 0 if highlight is None else highlight
        self.entries = [entry for entry in entries if entry]
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(entry and Option(Content(harmless(entry.label))) for entry in entries)
            self.highlighted = min(highlight, len(self.entries) - 1) if self.entries else None

    @property
    def entry(self) -> Entry | None:
        return None if self.highlighted is None else self.entries[self.highlighted]

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if self.look_first and clicked not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = clicked

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # A second Enter may arrive after the first has changed the list or opened another screen.
        if self.screen.is_active and event.option_index < len(self.entries):
            self.entries[event.option_index].run()
