"""A teacher's own folders of lessons, with what is wrong in each."""

from collections import Counter
from functools import partial
from pathlib import Path

from tutor.activities.menus.files import FileChooser
from tutor.activities.menus.lesson_folders import LessonFolders
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry


class LessonFoldersScreen(ListScreen):
    HELP = "own.help"

    def __init__(self, opening: Path | None = None) -> None:
        super().__init__()
        self.folders = LessonFolders(self.app.learner)
        if opening:
            self.app.call_after_refresh(self.open, opening)

    def heading(self) -> str:
        return self.words("home.own")

    def entries(self) -> list[Entry | None]:
        folders = self.folders.remembered
        namesakes = Counter(folder.name for folder in folders)
        entries = []
        for folder in folders:
            label = folder.name
            if namesakes[folder.name] > 1:
                label += f" ({folder.parent.name})"
            entries.append(Entry(label, partial(self.open, folder)))
        return [*entries, Entry(self.words("own.choose"), self.choose)]

    def detail(self, index: int) -> list[Block]:
        words = self.words
        folders = self.folders.remembered
        if index == len(folders):
            return [line(words(self.HELP))]
        folder = folders[index]
        title = [line(str(folder), "heading")]
        if faults := self.folders.faults(folder):
            rows = [[line(words.say(fault), "bad", "✗ ")] for fault in faults]
            return spaced(title, [line(words("own.faulty"))], *rows)
        if notices := self.folders.notices(folder):
            rows = [[line(words.say(notice), "", "! ")] for notice in notices]
            return spaced(title, [line(words("own.notices"))], *rows)
        return spaced(title, [line(words("own.open"))])

    def choose(self) -> None:
        open_once_closed = partial(self.call_later, self.open)
        self.app.push_screen(FileScreen("own.choose", FileChooser(self.store, "folder"), open_once_closed))

    def open(self, folder: Path) -> None:
        opened = self.folders.open(folder)
        self.next_highlight = 0
        if opened is None:
            self.redraw()
            return
        self.app.go(opened.course)
        if opened.notices:
            summary = self.words("own.noticed", count=len(opened.notices))
            self.app.tell(f"{summary} {self.words.say(opened.notices[0])}")
