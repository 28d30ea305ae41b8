"""Choosing a file or a folder, by typing its path or by browsing."""

# Unlike pathlib's, the tests in os.path never raise.
# ruff: noqa: PTH110, PTH112, PTH113

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from os.path import exists, isdir, isfile
from pathlib import Path
from typing import Literal

from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.rules.files import typed_path
from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.screens.box import BoxScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader

MOST_LISTED = 200
Purpose = Literal["open", "save", "folder"]


class FileScreen(BoxScreen):
    """Closes once `accept` has the path. If that raises `TutorError`, its message shows and all stays.

    `accept` may return a screen, which then takes this one's place. When saving, it is given the path of
    an existing file only after the learner has agreed to replace it.
    """

    HELP = "files.help"

    def __init__(
        self,
        title: str,
        purpose: Purpose,
        accept: Callable[[Path], object],
        name: str = "",
        suffix: str = "",
        replaces: bool = True,
    ) -> None:
        """`name` is the one suggested for a new file. Only files that end in `suffix` are listed."""
        super().__init__(Input(max_length=4096, select_on_focus=False))
        self.title_key, self.purpose, self.accept = title, purpose, accept
        self.suggested, self.suffix, self.replaces = name, suffix, replaces
        last = self.store.get("folder", "")
        self._start = self._spelt(Path(last) if isdir(last) else typed_path("~"), name)
        self.reply, self.menu = Reader(classes="reply"), Menu()
        self.menu.can_focus = False
        self.replacing: Path | None = None

    def heading(self) -> str:
        return self.words(self.title_key)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.box, self.reply, self.menu, classes="column")

    def on_mount(self) -> None:
        self._write(self._start)

    def on_input_changed(self) -> None:
        # A whole path that is typed, pasted or dropped after the folder takes its place.
        if whole := re.search(r"""[\\/](~[\\/]|～/|["'“][~/\\]|/|["'“]?[A-Za-z]:\\)""", self.box.value[1:]):
            self._write(self.box.value[1 + whole.start(1) :])
        self.refusal = self.replacing = None
        self.menu.highlighted = 0
        self.redraw()

    def fill(self) -> None:
        words = self.words
        self.blurb.show([line(words(f"files.ask.{self.purpose}"), "quiet")])
        self.reply.show(self.refused(words))
        if self.replacing:
            keep = Entry(words("files.do.keep"), self.on_input_changed)
            self.menu.show([keep, Entry(words("files.do.replace"), partial(self._take, self.replacing))], 0)
        else:
            self.menu.show([Entry(words(f"files.do.{self.purpose}"), self._submit), None, *self._listing()])

    def _listing(self) -> list[Entry]:
        """The typed folder's contents; or those of the typed name's folder that begin with it."""
        try:
            path = typed_path(self.box.value)
            folder, begun = (path, "") if isdir(path) else (path.parent, path.name)
        except TutorError:
            return []
        name = begun or self.suggested if self.purpose == "save" else ""
        up = Entry(self.words("files.do.up"), partial(self._go, folder.parent, name))
        try:
            with os.scandir(folder) as found:
                items = sorted(
                    (not _is_folder(item), item.name.casefold(), item.name)
                    for item in found
                    if (name or item.name.casefold().startswith(begun.casefold())) and item.name[0] != "."
                )
        except OSError:
            items = []
        entries = [
            Entry(f"  {each}", partial(self._pick, folder / each))
            if is_file
            else Entry(f"▸ {each}{os.sep}", partial(self._go, folder / each, name))
            for is_file, folded, each in items
            if not is_file or (self.purpose != "folder" and folded.endswith(self.suffix))
        ]
        if len(entries) > MOST_LISTED:
            more = self.words("files.do.more", count=len(entries) - MOST_LISTED)
            entries[MOST_LISTED:] = [Entry(more, lambda: None)]
        return [up, *entries] if folder.parent != folder else entries

    @staticmethod
    def _spelt(folder: Path, name: str) -> str:
        home = typed_path("~")
        short = Path("~", folder.relative_to(home)) if folder.is_relative_to(home) else folder
        return f"{str(short).rstrip(os.sep)}{os.sep}{name}"

    def _write(self, text: str) -> None:
        with self.box.prevent(Input.Changed):
            self.box.value = text
        self.box.action_end()

    def _go(self, folder: Path, name: str) -> None:
        self._write(self._spelt(folder, name))
        self.on_input_changed()

    def _pick(self, path: Path) -> None:
        self._go(path.parent, path.name)
        self._submit()

    def _submit(self) -> None:
        try:
            path = typed_path(self.box.value)
        except TutorError as error:
            return self.refuse(error.note)
        if isdir(path):
            return self._take(path) if self.purpose == "folder" else self._go(path, self.suggested)
        if self.purpose != "save":
            if self.purpose == "open" and isfile(path):
                return self._take(path)
            return self.refuse(Note(f"files.wrong.{self.purpose}", path=str(path)))
        path = path if path.suffix else path.with_name(path.name + self.suffix)
        if not isdir(path.parent):
            return self.refuse(Note("files.wrong.folder", path=str(path.parent)))
        if not exists(path):
            return self._take(path)
        self.replacing = path if self.replaces and isfile(path) else None
        return self.refuse(Note("files.wrong.exists", path=str(path)))

    def _take(self, path: Path) -> None:
        def accept() -> object:
            following = self.accept(path)
            self.store.set("folder", str(path.parent))
            return following

        self.replacing = None
        self.finish(accept)

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("ui.do.choose"), self.menu.action_select),
            Command("down", words("ui.do.next-option"), self.menu.action_cursor_down),
            Command("up", words("ui.do.last-option"), self.menu.action_cursor_up),
            Command("pagedown", words("ui.do.scroll-down"), self.menu.action_page_down, on_bar=False),
            Command("pageup", words("ui.do.scroll-up"), self.menu.action_page_up, on_bar=False),
        ]


def _is_folder(item: os.DirEntry[str]) -> bool:
    return isdir(item) if item.is_symlink() else item.is_dir()
