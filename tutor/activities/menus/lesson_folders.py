"""Opening a teacher's own folder of lessons."""

from pathlib import Path
from typing import NamedTuple

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.core.notes import Note
from tutor.course.library import Library
from tutor.course.teacher import open_folder
from tutor.errors import TutorError
from tutor.progress.folders import adopt_remembered, name_for

MOST_REMEMBERED = 10


class Opened(NamedTuple):
    course: places.Course
    notices: list[Note]  # slips that did not stop it from opening


class LessonFolders:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._faults: dict[Path, list[Note]] = {}

    @property
    def remembered(self) -> list[Path]:
        """The latest first."""
        return [Path(str(folder)) for folder in self.learner.store.get("folders", [])]

    def faults(self, folder: Path) -> list[Note]:
        """Why the last try at opening it failed, if it did."""
        return self._faults.get(folder, [])

    def notices(self, folder: Path) -> list[Note]:
        if self.faults(folder):
            return []
        courses = [course for course in self.learner.library.courses.values() if course.folder == folder]
        return [notice.within(folder) for course in courses for notice in course.notices]

    def open(self, folder: Path) -> Opened | None:
        """Adds its course to the library. None if it has faults."""
        adopt_remembered(self.learner.store)
        name = name_for(self.learner.store, folder)
        self._remember(str(folder))
        try:
            course, report = open_folder(folder, name)
        except TutorError as error:
            self._faults[folder] = [error.note]
            return None
        notices = [notice.within(folder) for notice in report.notices]
        if report.faults:
            self._faults[folder] = [fault.within(folder) for fault in report.faults] + notices
            return None
        self._faults.pop(folder, None)
        self.learner.library = Library([*self.learner.library.courses.values(), course])
        return Opened(places.Course(course.name), notices)

    def _remember(self, path: str) -> None:
        def put_first(known: list[str]) -> list[str]:
            others = [each for each in known if each != path]
            return [path, *others][:MOST_REMEMBERED]

        self.learner.store.update("folders", [], put_first)
