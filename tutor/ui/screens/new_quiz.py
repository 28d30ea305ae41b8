"""Choosing a quiz: on a lesson, a game or a mix, as practice or as an exam."""

from tutor.activities.menus.quizzes import QuizSetup, skip_lessons
from tutor.course.prose import speak
from tutor.progress.exam import PASS_MARK, best_mark
from tutor.rules.registry import NAMES
from tutor.ui.commands import Command
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry


class NewQuizScreen(ChoiceScreen):
    HELP = "quiz.help.choose"

    def __init__(self, subject: str) -> None:
        super().__init__()
        self.setup = QuizSetup(self.app.learner, subject)

    @property
    def game(self) -> str:
        return self.setup.course if self.setup.course in NAMES else super().game

    def heading(self) -> str:
        return self.words("home.quiz")

    def introduction(self) -> str:
        if self.setup.lesson:
            return self.words("quiz.about.lesson")
        if self.setup.is_mixed:
            return self.words("quiz.about.mixed")
        best = best_mark(self.store, self.setup.course)
        return self.words("quiz.about.course", mark=PASS_MARK, sat=best >= 0, best=best)

    def actions(self) -> list[Entry]:
        words = self.words
        practise = Entry(words("quiz.start-practice"), self._practise)
        unfinished = self.setup.unfinished_exam
        if not unfinished:
            return [practise, Entry(words("quiz.start-exam"), self._sit_exam)]
        number, total = unfinished
        return [
            practise,
            Entry(words("quiz.resume-exam", number=number, total=total), self._sit_exam),
            Entry(words("quiz.restart-exam"), self._restart_exam),
        ]

    def _practise(self) -> None:
        self.app.go(self.setup.start(exam=False))

    def _sit_exam(self) -> None:
        self.app.go(self.setup.start(exam=True))

    def _restart_exam(self) -> None:
        self.app.go(self.setup.restart_exam())

    def choices(self) -> list[Choice]:
        words = self.words
        setup = self.setup
        if setup.is_mixed:
            return [Choice(words("quiz.game"), words("quiz.mixed"), setup.turn_course)]
        return [
            Choice(words("quiz.game"), self.app.course_name(setup.course), setup.turn_course),
            Choice(words("quiz.lesson"), self._lesson_label(), setup.turn_lesson),
        ]

    def _lesson_label(self) -> str:
        lesson = self.setup.lesson
        if lesson is None:
            return self.words("quiz.all-lessons")
        number = self.app.library.courses[self.setup.course].lessons.index(lesson) + 1
        return f"{number}  {speak(lesson.title, self.words)}"

    def _skip_lessons(self) -> None:
        skip_lessons(self.app.learner, self.setup.skippable)
        self.app.tell(self.words("quiz.skipped"))
        self.redraw()

    def commands(self) -> list[Command]:
        commands = super().commands()
        if lessons := self.setup.skippable:
            commands.append(Command("s", self.words("quiz.skip", count=len(lessons)), self._skip_lessons))
        return commands
