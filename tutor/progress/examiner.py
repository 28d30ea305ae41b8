"""Chooses the skills that a quiz or an exam asks, and a question on each."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from tutor.course.lesson import Lesson
from tutor.course.library import Library
from tutor.course.quiz.pool import WRITTEN_SHARE, Pool, pool_of
from tutor.progress.exam import GARBLED, Exam, exam_left, unfinished_key
from tutor.progress.quiz import Asked, Paper, Quiz
from tutor.progress.skills import Skill, finished_lessons, masteries
from tutor.progress.store import Store

LESSON_LENGTH = 6
PRACTICE_LENGTH = 10
NEW_SKILLS = 3  # the fewest in a game's practice, while there are some to meet
EXAM_LENGTH = 20
MIXED = ""  # the subject of a quiz on several courses


class Examiner:
    """Sets quizzes for one learner."""

    def __init__(self, store: Store, library: Library, rng: Random) -> None:
        self.store = store
        self.library = library
        self.rng = rng

    def pool(self, course: str) -> Pool:
        return pool_of(self.library.courses[course])

    def skills_of(self, course: str) -> list[Skill]:
        return [Skill(course, rule) for rule in self.pool(course).skills]

    def on_lesson(self, lesson: Lesson, exam: bool = False) -> Quiz:
        skills = [Skill(lesson.course, rule) for rule in lesson.teaches]
        earlier = self.pool(lesson.course).taught_up_to(lesson)
        known = [Skill(lesson.course, rule) for rule in earlier]
        if exam:
            return self._exam(lesson.id, skills, LESSON_LENGTH, known)
        return self._quiz(skills, LESSON_LENGTH, known)

    def on_course(self, course: str, exam: bool = False) -> Quiz:
        skills = self.skills_of(course)
        if not exam:
            return self._practice(skills)
        # A pass excuses every lesson, so every skill is asked.
        skills = [skill for skill in skills if self.pool(course).can_ask(skill.rule)]
        order = self.rng.sample(skills, len(skills))
        return self._exam(course, order, max(EXAM_LENGTH, len(skills)), None, certifies=course)

    def _quiz(
        self,
        skills: Sequence[Skill],
        length: int,
        known: Collection[Skill],
        written_share: float = WRITTEN_SHARE,
    ) -> Quiz:
        return Quiz(self.store, self._paper(skills, length, known, written_share), self.rng.getrandbits(48))

    def _exam(
        self, subject: str, skills: list[Skill], length: int, known: list[Skill] | None, certifies: str = ""
    ) -> Exam:
        """The one that was left unfinished, or else a new one."""
        if exam_left(self.store, subject):
            saved = self.store.get(unfinished_key(subject), {})
            with suppress(*GARBLED):  # its lessons may have changed since
                exam = self._set_exam(subject, saved)
                exam.catch_up(saved)
                if len(exam.questions) == saved["total"]:
                    return exam
        plan = {"skills": skills, "length": length, "known": known, "certifies": certifies}
        exam = self._set_exam(subject, plan | {"seed": self.rng.getrandbits(48)})
        exam.save()
        return exam

    def _set_exam(self, subject: str, plan: dict[str, Any]) -> Exam:
        skills = [Skill(*skill) for skill in plan["skills"]]
        known = plan["known"] and [Skill(*skill) for skill in plan["known"]]
        if any(skill.course not in self.library.courses for skill in skills):
            raise LookupError(subject)
        # The stored seed sets the same questions again.
        setter = Examiner(self.store, self.library, Random(plan["seed"]))
        return Exam(self.store, setter._paper(skills, plan["length"], known), subject, plan)

    def give_up_exam(self, subject: str) -> None:
        self.store.set(unfinished_key(subject), {})

    def _practice(self, skills: list[Skill]) -> Quiz:
        """The skills met, and then new ones in the order of the lessons."""
        met = self.met()
        familiar = self._weak_first([skill for skill in skills if skill in met])
        unmet = (
            skill for skill in skills if skill not in met and self.pool(skill.course).can_ask(skill.rule)
        )
        new = list(islice(unmet, max(NEW_SKILLS, PRACTICE_LENGTH - len(familiar))))
        order = [*familiar[: PRACTICE_LENGTH - len(new)], *new]
        return self._quiz(order, PRACTICE_LENGTH, [*familiar, *new])

    def mixed(self, exam: bool = False) -> Quiz:
        """On all that the learner has met, or on the start of every game if that is little."""
        skills = self.met()
        if len(skills) < PRACTICE_LENGTH // 2:
            first = (
                skill for course in self.library.courses for skill in self.skills_of(course)[:NEW_SKILLS]
            )
            skills = list(dict.fromkeys([*skills, *first]))
        if exam:
            return self._exam(MIXED, self.rng.sample(skills, len(skills)), EXAM_LENGTH, skills)
        return self._quiz(self._weak_first(skills), PRACTICE_LENGTH, skills)

    def on_skills(self, skills: Sequence[Skill], length: int) -> Quiz:
        return self._quiz(skills, length, self.met())

    def review(self, due: Sequence[Skill]) -> Quiz:
        """One question a skill, on a fresh position wherever there can be one."""
        return self._quiz(due, len(due), self.met(), written_share=0)

    def met(self) -> list[Skill]:
        """The skills that the learner has been asked, or has finished a lesson on."""
        finished = map(self.library.lesson, sorted(finished_lessons(self.store)))
        taught = [Skill(lesson.course, rule) for lesson in finished if lesson for rule in lesson.teaches]
        asked = [Skill(*key) for key in self.store.skills() if key[0] in self.library.courses]
        return list(dict.fromkeys([*taught, *asked]))

    def _weak_first(self, skills: Sequence[Skill]) -> list[Skill]:
        """Shuffled, with a lean towards the weak. A skill never asked counts as middling."""
        mastery = masteries(self.store)
        return sorted(skills, key=lambda skill: mastery.get(skill, 0.5) + self.rng.random())

    def _paper(
        self,
        skills: Sequence[Skill],
        length: int,
        known: Collection[Skill] | None = None,
        written_share: float = WRITTEN_SHARE,
    ) -> Sequence[Asked] | Paper:
        questions = self._questions(skills, known, written_share)
        if any(self.pool(skill.course).can_make(skill.rule) for skill in skills):
            return Paper(questions, length)
        # Written questions may run out, so only setting them all tells how many there are.
        return list(islice(questions, length))

    def _questions(
        self, skills: Sequence[Skill], known: Collection[Skill] | None, written_share: float
    ) -> Iterator[Asked]:
        """Goes round and round the skills, for as long as any of them has a question left."""
        names: dict[str, set[str]] = {}
        while skills:
            live = []
            for skill in skills:
                asked = names.setdefault(skill.course, set())
                rules = None
                if known is not None:
                    rules = [rule for course, rule in known if course == skill.course]
                if question := self.pool(skill.course).ask(skill.rule, self.rng, asked, rules, written_share):
                    asked.add(question.name)
                    live.append(skill)
                    yield Asked(skill.course, question)
            skills = live
