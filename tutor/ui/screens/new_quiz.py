"""Choosing a quiz: on a lesson, a game or a mix, as practice or as an exam."""

from functools import partial

from tutor.activities import places
from tutor.course.lesson import Lesson
from tutor.course.prose import speak
from tutor.progress.exam import PASS_MARK, best_mark, exam_left, lessons_to_skip
from tutor.progress.examiner import MIXED, Examiner
from tutor.rules.registry import NAMES
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry


class NewQuizScreen(ChoiceScreen):
    HELP = "quiz.help.choose"

    def __init__(self, subject: str) -> None:
        super().__init__()
        self.course = subject if subject in self.app.library.courses else MIXED
        self.lesson: Lesson | None = None
        if lesson := self.app.library.lesson(subject):
            self.course = lesson.course
            self.lesson = lesson if lesson.teaches else None

    @property
    def game(self) -> str:
        return self.course if self.course in NAMES else super().game

    def heading(self) -> str:
        return self.words("home.quiz")

    def introduction(self) -> str:
        words = self.words
        if self.course == MIXED or self.lesson:
            return words("quiz.about.lesson" if self.lesson else "quiz.about.mixed")
        best = best_mark(self.store, self.course)
        return words("quiz.about.course", mark=PASS_MARK, sat=best >= 0, best=best)

    @property
    def subject(self) -> str:
        return self.lesson.id if self.lesson else self.course

    def actions(self) -> list[Entry]:
        words, left = self.words, exam_left(self.store, self.subject)
        exam = words("quiz.resume-exam", number=left[0], total=left[1]) if left else words("quiz.start-exam")
        return [
            Entry(words("quiz.start-practice"), partial(self.start, False)),
            Entry(exam, partial(self.start, True)),
            *([Entry(words("quiz.restart-exam"), self._start_afresh)] if left else []),
        ]

    def _start_afresh(self) -> None:
        Examiner(self.store, self.app.library, self.app.rng).give_up_exam(self.subject)
        self.start(True)

    def choices(self) -> list[Choice]:
        words = self.words
        if self.course == MIXED:
            return [Choice(words("quiz.game"), words("quiz.mixed"), self._turn_course)]
        lesson = words("quiz.all-lessons")
        if self.lesson:
            number = self.app.library.courses[self.course].lessons.index(self.lesson) + 1
            lesson = f"{number}  {speak(self.lesson.title, words)}"
        return [
            Choice(words("quiz.game"), self.app.course_name(self.course), self._turn_course),
            Choice(words("quiz.lesson"), lesson, self._turn_lesson),
        ]

    def commands(self) -> list[Command]:
        left = lessons_to_skip(self.store, self.app.library, self.course) if self.course != MIXED else []
        skip = Command(
            "s", self.words("quiz.skip", count=len(left)), partial(skip_lessons, self, self.course)
        )
        return [*super().commands(), *([skip] if left else [])]

    def _turn_course(self, step: int) -> None:
        names = [*self.app.library.courses, MIXED]
        self.course, self.lesson = names[(names.index(self.course) + step) % len(names)], None

    def _turn_lesson(self, step: int) -> None:
        lessons = [
            None,
            *(lesson for lesson in self.app.library.courses[self.course].lessons if lesson.teaches),
        ]
        self.lesson = lessons[(lessons.index(self.lesson) + step) % len(lessons)]

    def start(self, exam: bool) -> None:
        examiner = Examiner(self.store, self.app.library, self.app.rng)
        if self.lesson:
            quiz = examiner.on_lesson(self.lesson, exam)
        else:
            quiz = examiner.mixed(exam) if self.course == MIXED else examiner.on_course(self.course, exam)
        self.app.go(places.Questions(quiz))


def skip_lessons(screen: TutorScreen, course: str) -> None:
    with screen.store.together():
        for lesson in lessons_to_skip(screen.store, screen.app.library, course):
            screen.store.finish_lesson(lesson.id)
    screen.app.tell(screen.words("quiz.skipped"))
    screen.redraw()
