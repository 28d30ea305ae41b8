"""A question as a quiz asks it: one try, with the reason after it or, in an exam, at the end."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from tutor.course.prose import speak
from tutor.course.question import Answer
from tutor.progress.quiz import Answered, Asked
from tutor.ui.activities.activity import Shown, Unrecorded
from tutor.ui.activities.asking import Asking
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.diagram import Diagram
from tutor.ui.narration import lesson_link

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Quizzing(Asking):
    def __init__(
        self,
        stage: Stage,
        asked: Asked,
        give: Callable[[Answer | None], None],
        onward: Callable[[], None],
        seed: int = 0,
    ) -> None:
        super().__init__(stage, asked.question, Unrecorded(), onward)
        self.course, self.give = asked.course, give
        self.you = 0
        # Every question of a kind has the same name, which in a lesson is what fixes the order.
        Random(seed).shuffle(self.order)

    def confirm(self) -> None:
        if not self.closed:
            super().confirm()

    def takes_key(self, key: str) -> bool:
        """An option's number only points at it, since "3" may be meant as the card or the seat."""
        if self.closed or key not in map(str, range(1, len(self.order) + 1)):
            return super().takes_key(key)
        self.option = int(key) - 1
        self.stage.redraw()
        return True

    def answer(self, given: Answer | None) -> None:
        self.give(given)

    def reveal(self, answered: Answered) -> None:
        self.given = answered.given
        self.close()

    def commands(self) -> list[Command]:
        if self.closed:
            return [Command("enter", self.words("ui.do.onward"), self.onward)]
        return [*self.answering(), Command("s", self.words("quiz.unsure"), lambda: self.answer(None))]

    def blocks(self) -> Shown:
        question, words = self.question, self.words
        asked: list[Block] = [line(speak(question.prompt, words), "goal", "▶ ")]
        asked += [Diagram([list(cards)], speak(caption, words), words) for cards, caption in question.piles]
        entry, verdict = self._entry(), self.verdict()
        return spaced(asked, entry, verdict), verdict or [*asked, *entry]

    def _correction(self, given: Answer) -> str:
        text = super()._correction(given)
        return f"{self.words('quiz.wrong')} {text}" if self.question.correction(given) else text

    def verdict(self) -> list[Block]:
        if not self.closed:
            return []
        question, words = self.question, self.words
        right = self.given is not None and question.is_right(self.given)
        # A miss is named by the line that corrects it.
        said = (
            []
            if self.given and not right
            else [line(words("quiz.right" if right else "quiz.not-known"), "strong")]
        )
        lesson = self.stage.app.library.teacher_of(question.rule, self.course)
        if not lesson:
            return [*said, *super().verdict()]
        return [*said, *super().verdict(), Paragraph(lesson_link(lesson, words), "  ")]
