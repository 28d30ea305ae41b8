"""What the learner knows, skill by skill, and what is due."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.course.lesson import Lesson
from tutor.course.library import Library
from tutor.progress.first_tries import rename_helped
from tutor.progress.store import Store

SOLID = 0.65  # mastery from which a skill no longer counts as weak
MOST_DUE = 12  # skills in one review


class Skill(NamedTuple):
    course: str
    rule: str


def follow_renames(store: Store, library: Library) -> None:
    """Moves progress to lessons that list its id under `was`. That of a removed lesson is left alone."""
    strays = [id for id in store.lessons() if not library.lesson(id)]
    for old in strays:
        course = library.courses.get(old.rpartition("/")[0])
        if course is None:
            continue
        for lesson in course.lessons:
            if old in lesson.earlier_ids:
                with store.together():
                    store.rename_lesson(old, lesson.id)
                    rename_helped(store, old, lesson.id)


def finished_lessons(store: Store) -> set[str]:
    return {id for id, progress in store.lessons().items() if progress.finished}


def next_lesson(store: Store, library: Library, course: str) -> Lesson | None:
    """The first unfinished one of a course or, failing that, of the courses after it."""
    finished = finished_lessons(store)
    names = list(library.courses)
    lessons = (lesson for name in names[names.index(course) :] for lesson in library.courses[name].lessons)
    return next((lesson for lesson in lessons if lesson.id not in finished), None)


def due_skills(store: Store, library: Library) -> list[Skill]:
    """The longest overdue first."""
    now = store.clock()
    memories = store.skills()
    due = [
        Skill(*key) for key, memory in memories.items() if memory.is_due(now) and key[0] in library.courses
    ]
    return sorted(due, key=lambda skill: memories[skill].due)


def is_anything_due(store: Store, library: Library) -> bool:
    """It reads no lesson and no drill, so the home screen can ask at once."""
    return bool(due_skills(store, library) or store.due_repeats(1))


def masteries(store: Store) -> dict[Skill, float]:
    """From 0 to 1, for each skill that has been asked."""
    now = store.clock()
    return {Skill(*key): memory.mastery(now) for key, memory in store.skills().items()}


def weakest(store: Store, among: Iterable[Skill]) -> list[Skill]:
    """Those that are not yet solid, weakest first. One that was missed lately precedes one barely tried."""
    memories = store.skills()
    mastery = masteries(store)
    weak = [skill for skill in among if mastery.get(skill, 1) < SOLID]
    return sorted(weak, key=lambda skill: ("0" not in memories[skill].recent, mastery[skill]))
