"""A quiz or an exam, a question at a time; and one of its misses, looked at again."""

from tutor.activities.quiz import QuizQuestion, Quizzing, look_at_miss
from tutor.course.library import BASICS
from tutor.progress.quiz import Answered, Quiz
from tutor.rules.registry import NAMES
from tutor.ui.blocks import Block, line
from tutor.ui.panels.panel import Panel
from tutor.ui.panels.question import QuizQuestionPanel
from tutor.ui.screens.stage import Stage


class QuestionScreen(Stage):
    HELP = "quiz.help.question"

    @property
    def question(self) -> QuizQuestion:
        question = self.activity.current
        assert isinstance(question, QuizQuestion)
        return question

    @property
    def game(self) -> str:
        course = self.question.course
        return course if course in (BASICS, *NAMES) else super().game

    def panel(self) -> Panel:
        return QuizQuestionPanel(self.question, self.look())

    def page(self) -> list[Block]:
        """Names the game, since a mixed quiz changes it with each question."""
        return [line(self.app.course_name(self.question.course), "quiet")]


class QuizScreen(QuestionScreen):
    activity: Quizzing

    def __init__(self, quiz: Quiz, title: str) -> None:
        """`title` is a catalogue key."""
        super().__init__()
        self.quiz = quiz
        self.title_key = title
        self.activity = Quizzing(self.context, quiz)

    def heading(self) -> str:
        quiz = self.quiz
        heading = f"{self.activity.number}/{len(quiz.questions)} {self.words(self.title_key)}"
        if quiz.exam:  # which keeps the score to itself until the end
            return heading
        missed = len(quiz.misses)
        return f"{heading}  ✓{len(quiz.answers) - missed} ✗{missed}"

    def leave(self) -> None:
        super().leave()
        if self.quiz.exam:
            self.app.tell(self.words("quiz.leave-exam"))


class MissScreen(QuestionScreen):
    def __init__(self, miss: Answered) -> None:
        super().__init__()
        self.activity = look_at_miss(self.context, miss)

    def heading(self) -> str:
        return self.words("quiz.miss")
