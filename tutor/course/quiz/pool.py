"""All that can be asked about one course: its game's generated questions and its lessons' written ones."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, cached_property
from random import Random

from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.course.question import Question
from tutor.course.quiz import kinds_of
from tutor.course.quiz.kind import Kind
from tutor.rules.registry import NAMES

WRITTEN_SHARE = 0.3


class Pool:
    """Lessons are read only as their questions are wanted, so that a quiz starts at once."""

    def __init__(self, course: Course) -> None:
        self.course = course

    @cached_property
    def kinds(self) -> list[Kind]:
        if self.course.name in NAMES:
            return list(kinds_of(self.course.name))
        return []

    @cached_property
    def taught(self) -> list[str]:
        """The course's skills, in the order in which it teaches them."""
        return list(dict.fromkeys(rule for lesson in self.course.lessons for rule in lesson.teaches))

    def taught_up_to(self, last: Lesson) -> set[str]:
        lessons = self.course.lessons
        return {rule for lesson in lessons[: lessons.index(last) + 1] for rule in lesson.teaches}

    @cached_property
    def skills(self) -> list[str]:
        """Those, and any that the game shares with the opening course."""
        return list(dict.fromkeys([*self.taught, *(kind.rule for kind in self.kinds)]))

    def written(self, rule: str) -> list[Question]:
        return [
            question
            for lesson in self.course.lessons
            if rule in lesson.source.text  # as what it teaches, or as a question's own rule
            for question in written_in(lesson)
            if question.rule == rule
        ]

    def can_make(self, rule: str) -> bool:
        return any(kind.rule == rule for kind in self.kinds)

    def can_ask(self, rule: str) -> bool:
        return self.can_make(rule) or bool(self.written(rule))

    def ask(
        self,
        rule: str,
        rng: Random,
        asked: Collection[str],
        known: Collection[str] | None = None,
        written_share: float = WRITTEN_SHARE,
    ) -> Question | None:
        """A question on a rule, of a sort whose name is not in `asked` if there is one.

        A written question is never asked twice. `known` is the rules that the learner has met, if not all.
        """
        kinds = [kind for kind in self.kinds if kind.rule == rule]
        if known is not None:
            within_reach = [kind for kind in kinds if all(need in known for need in kind.needs)]
            kinds = within_reach or kinds
        fresh = [kind for kind in kinds if kind.name not in asked]
        # A position tests a rule better than a remembered sentence does, so it comes up more often.
        if not fresh or rng.random() < written_share:
            written = [question for question in self.written(rule) if question.name not in asked]
            if written:
                return rng.choice(written)
        if not kinds:
            return None
        return rng.choice(fresh or kinds).ask(rng)


@cache
def pool_of(course: Course) -> Pool:
    return Pool(course)


@cache
def written_in(lesson: Lesson) -> list[Question]:
    """A lesson's `question` fences. Its other questions lean on the page beside them."""
    tasks = [
        lesson.step(index).task for index, fence in enumerate(lesson.fences) if fence[:1] == ("question",)
    ]
    return [
        replace(task, name=f"{lesson.id}/{task.name}", from_lesson=True)
        for task in tasks
        if isinstance(task, Question)
    ]
