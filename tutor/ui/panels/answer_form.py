"""The pieces from which a lesson's question and a quiz's are drawn."""

from functools import partial

from rich.style import Style
from rich.text import Text

from tutor.activities.answer_form import AnswerForm
from tutor.activities.intents import Choose, Digit, Do, Intent, Numeral, Step
from tutor.core.cards import Card
from tutor.core.notes import seats
from tutor.course.prose import speak
from tutor.course.question import Answer
from tutor.ui.blocks import Block, Paragraph, clickable, line
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look
from tutor.ui.table.spelling import SUIT_LETTERS
from tutor.ui.table.table_view import TableView

NUMBER_KEYS: frozendict[str, Intent] = frozendict(
    {digit: Digit(int(digit)) for digit in "1234567890"} | {"-": Numeral.MINUS, "backspace": Numeral.ERASE}
)


class FormParts:
    def __init__(
        self, form: AnswerForm, look: Look, given: Answer | None, closed: bool, helped: bool = False
    ) -> None:
        """A question is `closed` once its answer is known."""
        self.form = form
        self.question = form.question
        self.look = look
        self.words = look.words
        self.given = given
        self.closed = closed
        self.solved = given is not None and self.question.is_right(given) and not helped

    def table_view(self) -> TableView | None:
        question = self.question
        if not question.scenario:
            return None
        deal = question.scenario.start
        if self.closed and question.sequel:
            deal = question.sequel
        view = question.scenario.view(deal)
        show_turn = question.show_turn or self.closed
        table_view = self.look.table_view(view, view.seat, self.form.picker, show_turn=show_turn)
        if table_view.scene.adds_up and question.form == "number" and not self.closed:
            table_view.scene.hide_scores()  # one of them may be the answer
        return table_view

    # Keys.

    def card_letters(self) -> str:
        """The same in every form of question, so that a habit of `ss` never answers two."""
        return "" if self.closed else SUIT_LETTERS

    def option_for(self, key: str) -> int | None:
        """The place of the option whose number a key is."""
        numbers = [str(place + 1) for place in range(len(self.form.order))]
        if key in numbers and not self.closed:
            return numbers.index(key)
        return None

    def numeral_for(self, key: str) -> Intent | None:
        if self.question.form == "number" and not self.closed:
            return NUMBER_KEYS.get(key)
        return None

    def answering(self) -> list[Command]:
        command = self.look.command
        if self.form.picker.spots:
            return self.look.picking_commands(self.form.picker, "ui.do.answer")
        enter = command("enter", "ui.do.answer", Do.CONFIRM)
        if self.question.form == "number":
            return [enter]
        return [
            enter,
            command("down", "ui.do.next-option", Step(1)),
            command("up", "ui.do.last-option", Step(-1), on_bar=False),
        ]

    # Text.

    def prompt(self) -> Block:
        return line(speak(self.question.prompt, self.words), "goal", "▶ ")

    def entry(self) -> list[Block]:
        form = self.question.form
        if form == "choice":
            return [self._option(place, index) for place, index in enumerate(self.form.order)]
        if self.closed:
            return []
        if form != "number":
            return [line(self.words(f"lesson.pick.{form}"), "quiet", "  ")]
        blank = line(self.words("lesson.pick.number", number=f"{self.form.number}_"), "hint", "  ")
        return [blank, Paragraph(Text(" ").join(map(_pad_key, NUMBER_KEYS)), "  ")]

    def _option(self, place: int, index: int) -> Block:
        right = self.question.is_right((index,))
        pointed = place == self.form.pointed and not self.closed
        if self.closed and right:
            sign, style = self._mark()
        elif self.given == (index,) and not right:
            sign, style = ("▶" if pointed else "✗"), "bad"
        elif pointed:
            sign, style = "▶", "hint"
        else:
            sign, style = " ", ""
        text = speak(self.question.options[index], self.words)
        return line(text, style, f"{sign} {place + 1}. ", partial(self.look.send, Choose(place)))

    def _mark(self) -> tuple[str, str]:
        """The right answer's sign and style."""
        return ("✓", "good") if self.solved else ("○", "hint")

    def correction(self, lead_in: str = "") -> list[Block]:
        """For a wrong answer. `lead_in` goes before a correction that does not itself say "wrong"."""
        given = self.given
        if given is None or self.question.is_right(given):
            return []
        if written := self.question.correction(given):
            text = lead_in + speak(written, self.words)
        else:
            text = self.words("lesson.not-that", given=self._in_words(given))
        return [line(text, "bad", "✗ ")]

    def solution(self) -> list[Block]:
        if not self.closed:
            return []
        question = self.question
        sign, style = self._mark()
        why = line(speak(question.why, self.words), style, "  ")
        if question.form == "choice":  # whose answer is marked among the options
            return [why]
        answer = self.words("lesson.answer", answer=self._in_words(question.answer))
        return [line(answer, style, f"{sign} "), why]

    def _in_words(self, answer: Answer) -> str:
        words = self.words
        numbers = [part for part in answer if isinstance(part, int)]
        match self.question.form:
            case "choice":
                return speak(self.question.options[numbers[0]], words)
            case "seats":
                return words.series([str(words.seat(seat)) for seat in seats(sorted(numbers))])
            case _:
                return words.cards(part for part in answer if isinstance(part, Card)) or str(numbers[0])


def _pad_key(key: str) -> Text:
    face = "←" if key == "backspace" else key
    return clickable(Text.assemble((face, Style(underline=True))), NUMBER_KEYS[key])
