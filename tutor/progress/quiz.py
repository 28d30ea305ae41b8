"""One quiz: its questions, the answers given, and the mark."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tutor.course.question import Answer, Question
from tutor.progress.first_tries import leave_for_tomorrow, was_answered_today
from tutor.progress.store import Store
from tutor.progress.store.answers import Source


class Asked(NamedTuple):
    course: str
    question: Question


class Answered(NamedTuple):
    course: str
    question: Question
    given: Answer | None  # None if the learner did not know

    @property
    def right(self) -> bool:
        return self.given is not None and self.question.is_right(self.given)


class Paper:
    """Questions that are set only as they are reached, so that a long exam opens at once."""

    def __init__(self, coming: Iterator[Asked], length: int) -> None:
        self._coming = islice(coming, length)
        self._length = length
        self._set: list[Asked] = []

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> Asked:
        self._set += islice(self._coming, max(0, index + 1 - len(self._set)))
        return self._set[index]


class Quiz:
    exam = False
    certifies = ""  # the course whose lessons a pass excuses

    def __init__(self, store: Store, questions: Sequence[Asked] | Paper, seed: int = 0) -> None:
        """`seed` orders the options."""
        self.store = store
        self.questions = questions
        self.seed = seed
        self.answers: list[Answered] = []

    def answer(self, given: Answer | None) -> Answered:
        """Stores the answer to the first question that has none."""
        answered = Answered(*self.questions[len(self.answers)], given)
        self.answers.append(answered)
        course, question, _ = answered
        with self.store.together():
            # A written question never changes, so a second answer on one day shows only recall.
            if question.from_lesson and was_answered_today(self.store, question.name):
                leave_for_tomorrow(self.store, question.rule, course)
            else:
                source: Source = "exam" if self.exam else "quiz"
                self.store.record_answer(question.rule, course, source, question.name, answered.right)
        return answered

    @property
    def over(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def misses(self) -> list[Answered]:
        return [answered for answered in self.answers if not answered.right]

    @property
    def mark(self) -> int:
        """Per cent, rounded down so that a near miss never shows as the pass mark."""
        return 100 * (len(self.answers) - len(self.misses)) // len(self.questions)
