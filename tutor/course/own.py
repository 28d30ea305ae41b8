"""A teacher's own folder of lessons."""

import os
from pathlib import Path

from tutor.course.check import Report, check_course
from tutor.course.library import Course, Library, shipped
from tutor.errors import RecordError
from tutor.notes import Note


def load_own(folder: Path) -> tuple[Course, Report]:
    """The course in a folder, checked. Checking reads every file, so later edits cannot upset it."""
    name = Path(os.path.abspath(folder)).name  # noqa: PTH100 (resolving would rename a linked folder)
    # Progress is kept by name, so a folder that is called like a shipped course needs another.
    course = Course(f"{name}*" if name in shipped().courses else name, folder)
    try:
        found = bool(course.lessons)
    except OSError, ValueError:
        found = False
    if not found:
        raise RecordError(Note("check.file.no-lessons", path=str(folder)))
    return course, check_course(course, Library([*shipped().courses.values(), course]), bilingual=False)
