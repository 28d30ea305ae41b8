"""A question as a lesson asks it: a wrong answer is corrected, and may be tried again."""

from collections.abc import Callable
from enum import Enum, auto

from tutor.activities.activity import Activity
from tutor.activities.answer_form import AnswerForm
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent
from tutor.course.question import Answer, Question
from tutor.progress.first_tries import Task
from tutor.table.picker import Picker


class Phase(Enum):
    ASKING = auto()
    ANSWERED = auto()  # rightly, for a wrong answer leaves it open
    SHOWN = auto()


class Asking(Activity):
    def __init__(
        self, context: Context, question: Question, record: Task, onward: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.question = question
        self.record = record
        self.onward = onward
        self.form = AnswerForm(question, self.outbox)
        self.state = Phase.ASKING
        self.given: Answer | None = None
        self.hinted = False

    @property
    def picker(self) -> Picker:
        return self.form.picker

    @property
    def closed(self) -> bool:
        return self.state is not Phase.ASKING

    def handle(self, intent: Intent) -> None:
        match intent:
            case Do.ONWARD if self.closed:
                self.onward()
            case Do.RETRY if self.closed:
                self.state = Phase.ASKING
                self.given = None
                self.form.picker = self.form.new_picker()
            case _ if self.closed:
                pass
            case Do.HINT if self.question.hint:
                self.record.help()
                self.hinted = True
            case Do.SHOW_ME:
                self.record.help()
                self.given = None
                self._close(Phase.SHOWN)
            case _:
                if given := self.form.fill_in(intent):
                    self._judge(given)

    def _judge(self, given: Answer) -> None:
        self.given = given
        right = self.question.is_right(given)
        self.record.judge(right)
        if right:
            self._close(Phase.ANSWERED)

    def _close(self, state: Phase) -> None:
        self.state = state
        self.form.close()
