"""Opening a teacher's own folder of lessons."""

from functools import partial
from pathlib import Path

from tutor.course.library import Library
from tutor.course.own import load_own
from tutor.errors import TutorError
from tutor.notes import Note
from tutor.ui.app import TutorApp
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry

MOST_REMEMBERED = 10


class OwnLessonsScreen(ListScreen):
    HELP = "own.help"

    def __init__(self) -> None:
        super().__init__()
        self.faults: dict[str, list[Note]] = {}

    def heading(self) -> str:
        return self.words("home.own")

    def folders(self) -> list[str]:
        return [str(folder) for folder in self.store.get("folders", [])]

    def entries(self) -> list[Entry | None]:
        known = [Entry(Path(folder).name, partial(self.open, Path(folder))) for folder in self.folders()]
        return [*known, Entry(self.words("own.choose"), self.choose)]

    def detail(self, index: int) -> list[Block]:
        words = self.words
        if index == len(self.folders()):
            return [line(words(self.HELP))]
        folder = self.folders()[index]
        faults = [[line(words.say(fault), "bad", "✗ ")] for fault in self.faults.get(folder, [])]
        return spaced(
            [line(folder, "heading")], [line(words("own.faulty" if faults else "own.open"))], *faults
        )

    def choose(self) -> None:
        self.app.push_screen(FileScreen("own.choose", "folder", partial(self.call_later, self.open)))

    def open(self, folder: Path) -> None:
        others = [other for other in self.folders() if other != str(folder)]
        self.store.set("folders", [str(folder), *others][:MOST_REMEMBERED])
        try:
            course, report = load_own(folder)
            faults = [fault.within(folder) for fault in report.faults]
        except TutorError as error:
            faults = [error.note]
        self.faults[str(folder)], self.first_highlight = faults, 0
        if faults:
            self.retell()
        else:
            self.app.library = Library([*self.app.library.courses.values(), course])
            self.app.follow(f"course:{course.name}")


def open_screen(app: TutorApp, name: str) -> OwnLessonsScreen:
    screen = OwnLessonsScreen()
    if Path(name).is_absolute():
        app.call_after_refresh(screen.open, Path(name))
    return screen
