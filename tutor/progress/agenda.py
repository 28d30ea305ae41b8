"""What is due today. The home screen counts the very things that Today lists."""

from typing import NamedTuple

from tutor.course.drills.bank import shipped_bank
from tutor.course.library import Library
from tutor.course.quiz.pool import pool_of
from tutor.progress.drilling import Due, due_drills, theme_of
from tutor.progress.mistakes import Mistake, due_mistakes
from tutor.progress.skills import MOST_DUE, Skill, due_skills
from tutor.progress.store import Store

SHELVED_DAYS = 30


class Agenda(NamedTuple):
    questions: list[Skill]
    tactics: dict[Skill, str]  # the theme that drills each
    drills: list[Due]
    mistakes: list[Mistake]

    @property
    def size(self) -> int:
        return sum(map(len, self))


def agenda(store: Store, library: Library) -> Agenda:
    """A tactic is reviewed by a drill, unless it has never been drilled and has a question."""
    questions: list[Skill] = []
    tactics: dict[Skill, str] = {}
    ratings = store.ratings()
    for skill in due_skills(store, library):
        if len(questions) + len(tactics) == MOST_DUE:
            break
        theme = theme_of(skill.rule)
        pool = pool_of(library.courses[skill.course])
        if not (theme and skill.rule in ratings) and pool.can_ask(skill.rule):
            questions.append(skill)
        elif theme:
            tactics[skill] = theme
        else:
            store.postpone_skill(skill.rule, skill.course, SHELVED_DAYS)
    return Agenda(questions, tactics, due_drills(store, shipped_bank()), due_mistakes(store))
