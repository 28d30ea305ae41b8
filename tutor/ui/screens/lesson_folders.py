"""Opening a teacher's own folder of lessons."""

from collections import Counter
from functools import partial
from pathlib import Path

from tutor.core.notes import Note
from tutor.course.library import Library
from tutor.course.teacher import open_folder
from tutor.errors import TutorError
from tutor.progress.folders import adopt_remembered, name_for
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry

MOST_REMEMBERED = 10


class LessonFoldersScreen(ListScreen):
    HELP = "own.help"

    def __init__(self, opening: Path | None = None) -> None:
        super().__init__()
        if opening:
            self.app.call_after_refresh(self.open, opening)
        self.faults: dict[str, list[Note]] = {}

    def heading(self) -> str:
        return self.words("home.own")

    def folders(self) -> list[str]:
        return [str(folder) for folder in self.store.get("folders", [])]

    def entries(self) -> list[Entry | None]:
        folders = list(map(Path, self.folders()))
        names = Counter(folder.name for folder in folders)
        known = [
            Entry(
                folder.name if names[folder.name] == 1 else f"{folder.name} ({folder.parent.name})",
                partial(self.open, folder),
            )
            for folder in folders
        ]
        return [*known, Entry(self.words("own.choose"), self.choose)]

    def detail(self, index: int) -> list[Block]:
        words = self.words
        if index == len(self.folders()):
            return [line(words(self.HELP))]
        folder = self.folders()[index]
        faults = [[line(words.say(fault), "bad", "✗ ")] for fault in self.faults.get(folder, [])]
        notices = [
            [line(words.say(notice.within(course.folder)), "", "! ")]
            for course in self.app.library.courses.values()
            if str(course.folder) == folder and not faults
            for notice in course.notices
        ]
        state = "faulty" if faults else "notices" if notices else "open"
        return spaced([line(folder, "heading")], [line(words(f"own.{state}"))], *faults, *notices)

    def choose(self) -> None:
        self.app.push_screen(FileScreen("own.choose", "folder", partial(self.call_later, self.open)))

    def open(self, folder: Path) -> None:
        adopt_remembered(self.store)
        name = name_for(self.store, folder)
        path = str(folder)
        self.store.update(
            "folders", [], lambda known: [path, *(each for each in known if each != path)][:MOST_REMEMBERED]
        )
        try:
            course, report = open_folder(folder, name)
            found = report.faults and report.faults + report.notices
            faults = [fault.within(folder) for fault in found]
        except TutorError as error:
            faults = [error.note]
        self.faults[path], self.first_highlight = faults, 0
        if faults:
            self.redraw()
            return
        self.app.learner.library = Library([*self.app.library.courses.values(), course])
        self.app.follow(f"course:{course.name}")
        if report.notices:
            first = self.words.say(report.notices[0].within(folder))
            self.app.tell(f"{self.words('own.noticed', count=len(report.notices))} {first}")
