"""A quiz or an exam: one try at each question, with the reason after it or, in an exam, at the end."""

from collections.abc import Callable
from enum import Enum, auto
from random import Random

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.answer_form import AnswerForm
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent
from tutor.activities.requests import Go, Signal
from tutor.course.lesson import Lesson
from tutor.course.question import Answer
from tutor.progress.quiz import Answered, Asked, Quiz
from tutor.table.picker import Picker


class Phase(Enum):
    ASKING = auto()
    EXPLAINING = auto()


class QuizQuestion(Activity):
    def __init__(
        self,
        context: Context,
        asked: Asked,
        hand_in: Callable[[Answer | None], None],
        onward: Callable[[], None],
        seed: int = 0,
    ) -> None:
        """`hand_in` is given None if the learner does not know."""
        super().__init__(context)
        self.course = asked.course
        self.question = asked.question
        self.hand_in = hand_in
        self.onward = onward
        self.form = AnswerForm(asked.question, self.outbox)
        # Every question of a kind has the same name, which in a lesson is what fixes the order.
        Random(seed).shuffle(self.form.order)
        self.state = Phase.ASKING
        self.given: Answer | None = None

    @property
    def picker(self) -> Picker:
        return self.form.picker

    @property
    def closed(self) -> bool:
        return self.state is Phase.EXPLAINING

    @property
    def lesson(self) -> Lesson | None:
        return self.context.library.teacher_of(self.question.rule, self.course)

    def explain(self, given: Answer | None) -> None:
        self.state = Phase.EXPLAINING
        self.given = given
        self.form.close()

    def handle(self, intent: Intent) -> None:
        if self.closed:
            if intent is Do.ONWARD:
                self.onward()
        elif intent is Do.SKIP:
            self.hand_in(None)
        elif given := self.form.fill_in(intent):
            self.hand_in(given)


def look_at_miss(context: Context, miss: Answered) -> QuizQuestion:
    question = QuizQuestion(
        context,
        Asked(miss.course, miss.question),
        hand_in=lambda given: None,
        onward=lambda: context.outbox.put(Signal.LEAVE),
    )
    question.explain(miss.given)
    return question


class Quizzing(Activity):
    def __init__(self, context: Context, quiz: Quiz) -> None:
        super().__init__(context)
        self.quiz = quiz
        self._ask_next()

    @property
    def current(self) -> QuizQuestion:
        return self._question

    def handle(self, intent: Intent) -> None:
        self._question.handle(intent)

    def _ask_next(self) -> None:
        self.number = len(self.quiz.answers) + 1
        asked = self.quiz.questions[self.number - 1]
        seed = self.quiz.seed + self.number
        self._question = QuizQuestion(self.context, asked, self._hand_in, self._onward, seed)

    def _hand_in(self, given: Answer | None) -> None:
        answered = self.quiz.answer(given)
        # Closed even in an exam, so that a click that is already on its way finds nothing to answer.
        self._question.explain(answered.given)
        if self.quiz.exam:
            self._onward()

    def _onward(self) -> None:
        if self.quiz.over:
            self.outbox.put(Go(places.QuizResult(self.quiz), replace=True))
        else:
            self._ask_next()
