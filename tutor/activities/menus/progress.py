"""What the learner knows, and how to practise what they do not."""

from itertools import islice
from statistics import fmean

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.activities.menus.quizzes import examiner_for
from tutor.progress.examiner import LESSON_LENGTH, PRACTICE_LENGTH
from tutor.progress.skills import Skill, masteries, weakest
lazy from tutor.progress.drilling import theme_of  # the drills bring in the search

WEAKEST = 4  # skills that are named, and practised together


class Progress:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.examiner = examiner_for(learner)
        self.reload()

    def reload(self) -> None:
        self.mastery = masteries(self.learner.store)

    def skills_of(self, course: str) -> list[Skill]:
        return [Skill(course, rule) for rule in self.examiner.pool(course).taught]

    def mastery_of(self, course: str) -> float:
        # A course that has not been touched is not even read.
        if not any(skill.course == course for skill in self.mastery):
            return 0
        return fmean([self.mastery.get(skill, 0) for skill in self.skills_of(course)] or [0])

    def weakest(self, course: str | None = None) -> list[Skill]:
        """Those of a course, or of them all, that a quiz or a drill can ask."""
        store = self.learner.store
        courses = [course] if course else self.learner.library.courses
        met = [skill for skill in self.mastery if skill.course in courses]
        drilled = store.ratings()
        askable = (
            skill
            for skill in weakest(store, met)
            if skill.rule in drilled or self.examiner.pool(skill.course).can_ask(skill.rule)
        )
        return list(islice(askable, WEAKEST))

    def practise(self, skill: Skill) -> places.Place:
        if theme := theme_of(skill.rule):
            return places.Drills(theme)
        return self._quiz_on([skill])

    def practise_weakest(self, course: str | None = None) -> places.Place | None:
        """None if no skill is weak."""
        skills = self.weakest(course)
        if not skills:
            return None
        if skills[0].rule in self.learner.store.ratings():
            return self.practise(skills[0])
        return self._quiz_on(skills)

    def _quiz_on(self, skills: list[Skill]) -> places.Questions:
        length = LESSON_LENGTH if len(skills) == 1 else PRACTICE_LENGTH
        return places.Questions(self.examiner.on_skills(skills, length))
