"""A box for a path, above the contents of its folder."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input

from tutor.activities.menus.files import FileChooser
from tutor.errors import TutorError
from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.screens.box import BoxScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader


class FileScreen(BoxScreen):
    """Closes once `accept` has the path. If that raises `TutorError`, its message shows and all stays.

    `accept` may return a place, which then opens instead of this screen. When saving, it is given the path
    of an existing file only after the learner has agreed to replace it.
    """

    HELP = "files.help"

    def __init__(self, title: str, chooser: FileChooser, accept: Callable[[Path], object]) -> None:
        super().__init__(Input(max_length=4096, select_on_focus=False))
        self.title_key = title
        self.chooser = chooser
        self.accept = accept
        self.reply = Reader(classes="reply")
        self.menu = Menu()
        self.menu.can_focus = False

    def heading(self) -> str:
        return self.words(self.title_key)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.box, self.reply, self.menu, classes="column")

    def on_mount(self) -> None:
        self._show_path()

    def _show_path(self) -> None:
        with self.box.prevent(Input.Changed):
            self.box.value = self.chooser.text
        self.box.action_end()

    def fill(self) -> None:
        words = self.words
        purpose = self.chooser.purpose
        self.blurb.show([line(words(f"files.ask.{purpose}"), "quiet")])
        self.reply.show(self.refused(words))
        if existing := self.chooser.replacing:
            keep = Entry(words("files.do.keep"), self.on_input_changed)
            replace = Entry(words("files.do.replace"), partial(self._take, existing))
            self.menu.show([keep, replace], 0)
        else:
            self.menu.show([Entry(words(f"files.do.{purpose}"), self._submit), None, *self._listing()])

    def _listing(self) -> list[Entry]:
        listing = self.chooser.listing()
        entries = []
        if listing.parent:
            entries.append(Entry(self.words("files.do.up"), partial(self._enter, listing.parent)))
        entries += [
            Entry(f"▸ {folder.name}{os.sep}", partial(self._enter, folder)) for folder in listing.folders
        ]
        entries += [Entry(f"  {file.name}", partial(self._pick, file)) for file in listing.files]
        if listing.left_out:
            entries.append(Entry(self.words("files.do.more", count=listing.left_out), lambda: None))
        return entries

    def on_input_changed(self) -> None:
        self.chooser.type(self.box.value)
        self._start_afresh()

    def _start_afresh(self) -> None:
        if self.box.value != self.chooser.text:
            self._show_path()
        self.refusal = None
        self.menu.highlighted = 0
        self.redraw()

    def _enter(self, folder: Path) -> None:
        self.chooser.enter(folder)
        self._start_afresh()

    def _pick(self, file: Path) -> None:
        self.chooser.pick(file)
        self._start_afresh()
        self._submit()

    def _submit(self) -> None:
        self.chooser.type(self.box.value)  # Enter may come before the box has reported a change
        try:
            path = self.chooser.submit()
        except TutorError as error:
            self.refuse(error.note)
            return
        if path:
            self._take(path)
        else:
            self._start_afresh()

    def _take(self, path: Path) -> None:
        self.finish(partial(self.chooser.hand_over, path, self.accept))

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("ui.do.choose"), self.menu.action_select),
            Command("down", words("ui.do.next-option"), self.menu.action_cursor_down),
            Command("up", words("ui.do.last-option"), self.menu.action_cursor_up),
            Command("pagedown", words("ui.do.scroll-down"), self.menu.action_page_down, on_bar=False),
            Command("pageup", words("ui.do.scroll-up"), self.menu.action_page_up, on_bar=False),
        ]
