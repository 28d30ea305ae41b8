"""Which progress belongs to which of a teacher's folders. Nothing is written into a folder.

The setting `courses` has, for each name that progress is kept under, the folder's path and its lessons.
"""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from tutor.course.library import Course
from tutor.course.teacher import own_course
from tutor.errors import TutorError
from tutor.progress.store import Store

Known = dict[str, dict[str, Any]]


def adopt_remembered(store: Store) -> None:
    """Names the folders that were opened while a folder's name was all that progress was kept under."""
    if store.get("courses", {}):
        return
    courses = [own_course(Path(str(folder))) for folder in store.get("folders", [])]
    done = store.lessons()
    # Of folders with one name, the one with most progress keeps it, or else the one last opened.
    courses.sort(key=lambda course: -sum(lesson.id in done for lesson in course.lessons))
    with store.together():
        known: Known = {}
        for course in courses:
            if _at(course.folder, known) is None:
                name = _free_name(course, set(known))
                known[name] = _entry(course)
                if name != course.name:
                    _share_out(store, course, name, known[course.name])
        store.update("courses", {}, lambda latest: known | latest)


def _share_out(store: Store, course: Course, name: str, namesake: dict[str, Any]) -> None:
    """Where both folders have a lesson, nothing says which was studied, so both keep what they showed."""
    done = store.lessons()
    for lesson in (lesson for lesson in course.lessons if lesson.id in done):
        short = lesson.id.rpartition("/")[2]
        progress = done[lesson.id]
        if short not in namesake["lessons"]:
            store.rename_lesson(lesson.id, f"{name}/{short}")
            continue
        store.reach_step(f"{name}/{short}", progress.step)
        for task in progress.passed:
            store.pass_task(f"{name}/{short}", task)
        if progress.finished:
            store.finish_lesson(f"{name}/{short}")


def name_for(store: Store, folder: Path) -> str:
    """The name that this folder's progress is kept under, from now on."""
    course = own_course(folder)
    done = set(store.lessons())
    entry = _entry(course)
    if not course.lessons:
        return course.name  # what is known of a folder that has gone is needed to find it again

    def claim(known: Known) -> Known:
        name = _at(folder, known) or _moved(course, entry, known, done)
        if name is None:
            # Progress under a name that no folder has claimed goes to one that has its lessons.
            is_heir = any(lesson.id in done for lesson in course.lessons)
            studied = {id.rpartition("/")[0] for id in done}
            if is_heir:
                studied.discard(course.name)
            name = _free_name(course, {*known, *studied})
        return known | {name: entry}

    with store.together():
        known = store.update("courses", {}, claim)
        name = _at(folder, known) or course.name
        if name.partition(" (")[0] == course.name.partition(" (")[0]:
            return name
        # A renamed folder is listed under its new name.
        new = _free_name(course, {*known, *(id.rpartition("/")[0] for id in done)})
        store.rename_course(name, new)
        store.rename_within("courses", name, new)
        return new


def _entry(course: Course) -> dict[str, Any]:
    titles: dict[str, list[str]] = {}
    for lesson in course.lessons:
        with suppress(TutorError):
            titles[lesson.id.rpartition("/")[2]] = list(lesson.title.values())
    return {"path": os.path.realpath(course.folder), "lessons": titles}


def _at(folder: Path, known: Known) -> str | None:
    path = os.path.normcase(os.path.realpath(folder))
    for name, entry in known.items():
        if os.path.normcase(entry["path"]) == path:
            return name
        with suppress(OSError):
            if folder.samefile(entry["path"]):
                return name
    return None


def _moved(course: Course, entry: dict[str, Any], known: Known, done: set[str]) -> str | None:
    """The name of a folder that is no longer in its place, most of whose lessons are here."""

    def likeness(name: str) -> float:
        if had := known[name]["lessons"]:
            return sum(bool({*had[id]} & {*entry["lessons"].get(id, ())}) for id in had) / len(had)
        # It was gone before its lessons could be noted, so only its progress describes it.
        return name == course.name and any(lesson.id in done for lesson in course.lessons)

    gone = [
        name for name in known if likeness(name) > 0.5 and not Course(name, Path(known[name]["path"])).lessons
    ]
    return max(gone, key=likeness, default=None)


def _free_name(course: Course, taken: set[str]) -> str:
    """`lessons`, or else `lessons (Spring)` after the folder that it is in, or else `lessons (2)`."""
    tags = chain(filter(None, [Path(os.path.realpath(course.folder)).parent.name]), count(2))
    names = chain([course.name], (f"{course.name} ({tag})" for tag in tags))
    return next(name for name in names if name not in taken)
