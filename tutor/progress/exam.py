"""An exam: a quiz that can be left and taken up again, and whose best mark is kept."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tutor.core.cards import Card
from tutor.course.lesson import Lesson
from tutor.course.library import Library
from tutor.course.question import Answer, Question
from tutor.progress.quiz import Answered, Asked, Paper, Quiz
from tutor.progress.skills import finished_lessons
from tutor.progress.store import Store

PASS_MARK = 80  # per cent
# What a stored exam raises once it no longer fits the lessons.
GARBLED = (LookupError, TypeError, ValueError)


class Exam(Quiz):
    """It is stored as what sets its questions again, and the answers so far."""

    exam = True

    def __init__(
        self, store: Store, questions: Sequence[Asked] | Paper, subject: str, plan: dict[str, Any]
    ) -> None:
        super().__init__(store, questions, plan["seed"])
        self.key = unfinished_key(subject)
        self.plan = plan
        self.certifies = plan["certifies"]

    def save(self) -> None:
        answers = [[_identity(answered.question), answered.given] for answered in self.answers]
        self.store.set(self.key, self.plan | {"total": len(self.questions), "answers": answers})

    def catch_up(self, saved: dict[str, Any]) -> None:
        """Takes up stored answers. Raises `ValueError` if they were given to other questions."""
        for identity, parts in saved["answers"][len(self.answers) :]:
            asked = self.questions[len(self.answers)]
            if identity != _identity(asked.question):
                raise ValueError(identity)
            self.answers.append(Answered(*asked, _read_answer(parts)))

    def answer(self, given: Answer | None) -> Answered:
        number = len(self.answers)
        with self.store.together():
            # Updating takes the store's lock, so no other copy of the app can answer in between.
            saved = self.store.update(self.key, {}, lambda saved: saved)
            # Another copy may have given this exam up and begun a new one, which must not be overwritten.
            current = saved.get("seed", self.seed) == self.seed
            if current:
                with suppress(*GARBLED):
                    self.catch_up(saved)
            if len(self.answers) == number:
                super().answer(given)
                if current:
                    self.save()
            if self.certifies and self.over:
                mark = self.mark
                self.store.update(f"exam/{self.certifies}", -1, lambda best: max(best, mark))
        return self.answers[number]


def unfinished_key(subject: str) -> str:
    """The setting that holds the exam in progress."""
    return f"exam-sitting/{subject}"


def _read_answer(parts: list[Any] | None) -> Answer | None:
    """An answer as it comes back from JSON, in which a card is a list."""
    if parts is None:
        return None
    if all(isinstance(part, int) for part in parts):
        return tuple(parts)
    return tuple(Card(*part) for part in parts)


def _identity(question: Question) -> str:
    return f"{question.name} {' '.join(map(str, question.answer))}"


def exam_left(store: Store, subject: str) -> tuple[int, int] | None:
    """The next question's number and the length of an unfinished exam on a lesson, a course or `MIXED`."""
    match store.get(unfinished_key(subject), {}):
        case {"answers": list(answers), "total": int(total)} if len(answers) < total:
            return len(answers) + 1, total
    return None


def best_mark(store: Store, course: str) -> int:
    """In a course's exam; -1 if it has not been sat."""
    return int(store.get(f"exam/{course}", -1))


def lessons_to_skip(store: Store, library: Library, course: str) -> list[Lesson]:
    """The unfinished lessons of a course whose exam has been passed."""
    if best_mark(store, course) < PASS_MARK:
        return []
    finished = finished_lessons(store)
    return [lesson for lesson in library.courses[course].lessons if lesson.id not in finished]
