"""A teacher's own folder of lessons."""

import os
from pathlib import Path

from tutor.core.notes import Note
from tutor.course.check import Report, check_course
from tutor.course.check_tasks import Search, search_here
from tutor.course.library import Course, Library, shipped
from tutor.course.slips import misnamed_files
from tutor.errors import RecordError


def own_course(folder: Path, name: str = "") -> Course:
    """`name` is what progress is kept under, if that is not what the folder's own links call it."""
    called = Path(os.path.abspath(folder)).name  # noqa: PTH100 (resolving would rename a linked folder)
    # A folder that is called like a shipped course needs another name.
    if called in shipped().courses:
        called += "*"
    return Course(name or called, folder, called)


def check_folder(folder: Path) -> tuple[Course, Report]:
    """The course in a folder, with every finding as a fault: what `tutor check FOLDER` reports."""
    course, report = open_folder(folder)
    return course, report.strict()


def open_folder(folder: Path, name: str = "", search: Search = search_here) -> tuple[Course, Report]:
    """The course in a folder, checked. Checking reads every file, so later edits cannot upset it."""
    course = own_course(folder, name)
    if not course.lessons:
        if misnamed := list(misnamed_files(course)):
            return course, Report(misnamed)
        raise RecordError(Note("check.file.no-lessons", path=str(folder)))
    report = check_course(
        course, Library([*shipped().courses.values(), course]), bilingual=False, search=search
    )
    course.notices = report.notices
    return course, report
