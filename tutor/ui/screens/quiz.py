"""A quiz or an exam, a question at a time; and one of its misses, looked at again."""

from tutor.activities import places
from tutor.course.library import BASICS
from tutor.course.question import Answer
from tutor.progress.quiz import Answered, Asked, Quiz
from tutor.rules.registry import NAMES
from tutor.ui.activities.quizzing import Quizzing
from tutor.ui.blocks import Block, line
from tutor.ui.screens.stage import Stage


class QuestionScreen(Stage):
    HELP = "quiz.help.question"
    activity: Quizzing

    @property
    def game(self) -> str:
        return self.activity.course if self.activity.course in (BASICS, *NAMES) else super().game

    def page(self) -> list[Block]:
        """Names the game, since a mixed quiz changes it with each question."""
        return [line(self.app.course_name(self.activity.course), "quiet")]


class QuizScreen(QuestionScreen):
    def __init__(self, quiz: Quiz, title: str) -> None:
        """`title` is a catalogue key."""
        super().__init__()
        self.quiz, self.title_key = quiz, title
        self._open()

    def heading(self) -> str:
        quiz = self.quiz
        score = "" if quiz.exam else f"  ✓{len(quiz.answers) - len(quiz.misses)} ✗{len(quiz.misses)}"
        return f"{self.number}/{len(quiz.questions)} {self.words(self.title_key)}{score}"

    def _open(self) -> None:
        self.number = len(self.quiz.answers) + 1
        self.activity = Quizzing(
            self, self.quiz.questions[self.number - 1], self._give, self.onward, self.quiz.seed + self.number
        )

    def _give(self, given: Answer | None) -> None:
        answered = self.quiz.answer(given)
        if self.quiz.exam:
            self.onward()
        else:
            self.activity.reveal(answered)
            self.redraw()

    def onward(self) -> None:
        if self.quiz.over:
            self.activity.close()  # a click that is already on its way must find nothing to answer
            self.app.go(places.QuizResult(self.quiz), replace=True)
        else:
            self._open()
            self.redraw()

    def leave(self) -> None:
        super().leave()
        if self.quiz.exam:
            self.app.tell(self.words("quiz.leave-exam"))


class MissScreen(QuestionScreen):
    def __init__(self, miss: Answered) -> None:
        super().__init__()
        self.activity = Quizzing(self, Asked(miss.course, miss.question), lambda given: None, self.leave)
        self.activity.reveal(miss)

    def heading(self) -> str:
        return self.words("quiz.miss")
