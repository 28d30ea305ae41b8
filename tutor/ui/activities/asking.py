"""A question, answered by choosing an option, picking seats or cards, or typing a number."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Text

from tutor.core.cards import Card
from tutor.core.notes import seats
from tutor.course.prose import speak
from tutor.course.question import Answer, Question
from tutor.table.picker import Picker, Spot
from tutor.ui.activities.activity import Activity, Record, Shown
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.table.painter import TableView
from tutor.ui.table.spelling import SUIT_LETTERS

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

NO_OPTION = -1
_NUMBER_KEYS = (*"1234567890-", "backspace")


class Asking(Activity):
    """As a lesson asks it: a wrong answer is corrected, and may be tried again."""

    def __init__(self, stage: Stage, question: Question, record: Record, onward: Callable[[], None]) -> None:
        super().__init__(stage)
        self.question = question
        self.record, self.onward = record, onward
        scenario = question.scenario
        self.you = scenario.seats[0] if scenario and len(scenario.seats) == 1 else None
        # Seeded, so that the order holds through a change of language or a return to this step.
        self.order = Random(question.name).sample(range(len(question.options)), len(question.options))
        self.option = NO_OPTION  # so that an Enter left over from the last step answers nothing
        self.number = ""
        self.given: Answer | None = None
        self.closed = False  # the answer is known, by getting it right or by being shown it
        self.hinted = False
        self.picker = self._picker()

    def _picker(self) -> Picker:
        question = self.question
        if not question.scenario or question.form not in ("cards", "seats"):
            return Picker()
        view = question.scenario.view(question.scenario.start)
        hand: list[Spot] = [("hand", card) for card in view.hand(view.seat)]
        chairs: list[Spot] = [("seat", seat) for seat in range(view.position.players)]
        picker = Picker(hand if question.form == "cards" else chairs, True, view.game.pack)
        picker.cursor = None  # or one Enter too many would answer for the learner
        return picker

    def table_view(self) -> TableView | None:
        question = self.question
        if not question.scenario:
            return None
        deal = question.sequel if self.closed and question.sequel else question.scenario.start
        view = question.scenario.view(deal)
        table_view = self.look(view, view.seat, show_turn=question.show_turn or self.closed)
        if table_view.scene.adds_up and question.form == "number" and not self.closed:
            table_view.scene.hide_scores()
        return table_view

    # Answering.

    def confirm(self) -> None:
        form, picker = self.question.form, self.picker
        if form == "choice" and self.option == NO_OPTION:
            self.stage.app.tell(self.words("ui.choose-first"))
        elif form == "choice":
            self.answer((self.order[self.option],))
        elif form == "seats" and picker.picked:
            self.answer(tuple(picker.seats()))
        elif form == "cards" and picker.pack and picker.picked:
            self.answer(picker.pack.names(picker.pack.set_of(picker.cards("hand"))))
        elif form == "cards":
            self.stage.app.tell(self.words("lesson.not-in-hand", text=picker.typed), alarm=True)
            picker.clear()
            self.stage.repaint()
        elif form == "number" and self.number.strip("-"):
            self.answer((int(self.number),))

    def answer(self, given: Answer) -> None:
        self.given = given
        self.number = ""
        self.picker.clear()
        right = self.question.is_right(given)
        if right:
            self.close()
        self.record.judge(right)
        self.stage.redraw()

    def close(self) -> None:
        self.closed = True
        self.picker = Picker()

    def show_me(self) -> None:
        self.given = None
        self.close()
        self.record.help()
        self.stage.redraw()

    def retry(self) -> None:
        self.given, self.closed, self.picker = None, False, self._picker()
        self.stage.redraw()

    def _choose(self, option: int) -> None:
        if not self.closed:
            self.option = option
            self.confirm()

    def _point(self, step: int) -> None:
        self.option = (max(self.option, 0 if step < 0 else NO_OPTION) + step) % len(self.order)
        self.stage.redraw()

    def _hint(self) -> None:
        self.record.help()
        self.hinted = True
        self.stage.redraw()

    def card_letters(self) -> str:
        """The same in every form of question, so that a habit of `ss` never answers two."""
        return "" if self.closed else SUIT_LETTERS

    @property
    def solved(self) -> bool:
        return self.given is not None and self.question.is_right(self.given) and not self.record.helped

    def takes_key(self, key: str) -> bool:
        form = self.question.form
        if self.closed:
            return False
        if form == "choice" and key in map(str, range(1, len(self.order) + 1)):
            self._choose(int(key) - 1)
        elif form == "number" and key in _NUMBER_KEYS:
            if key == "backspace":
                self.number = self.number[:-1]
            elif len(self.number) < 5 and (key != "-" or not self.number):
                self.number += key
            self.stage.redraw()
        else:
            return super().takes_key(key)
        return True

    def attempt(self, move: str) -> None:
        """A click on the number pad."""
        self.takes_key(move)

    def answering(self) -> list[Command]:
        words = self.words
        if self.picker.spots:
            return self.picking("ui.do.answer")
        enter = Command("enter", words("ui.do.answer"), self.confirm)
        if self.question.form == "number":
            return [enter]
        down = Command("down", words("ui.do.next-option"), partial(self._point, 1))
        return [
            enter,
            down,
            Command("up", words("ui.do.last-option"), partial(self._point, -1), on_bar=False),
        ]

    def commands(self) -> list[Command]:
        words = self.words
        if self.closed:
            return [
                Command("enter", words("ui.do.onward"), self.onward),
                Command("r u", words("ui.do.retry"), self.retry),
            ]
        hint = [Command("h", words("ui.do.hint"), self._hint)] if self.question.hint else []
        return [*self.answering(), *hint, Command("s", words("ui.do.show-me"), self.show_me)]

    # Text.

    def blocks(self) -> Shown:
        question, words = self.question, self.words
        prompt = [line(speak(question.prompt, words), "goal", "▶ ")]
        hinted = question.hint if self.hinted and not self.closed else None
        hint = [line(speak(hinted, words), "hint", "? ")] if hinted else []
        entry, verdict = self._entry(), self.verdict()
        return spaced(prompt, entry, hint, verdict), [*hint, *verdict] or [*prompt, *entry]

    def _entry(self) -> list[Block]:
        question, words = self.question, self.words
        if question.form == "choice":
            return [self._option(place, index) for place, index in enumerate(self.order)]
        if self.closed:
            return []
        if question.form != "number":
            return [line(words(f"lesson.pick.{question.form}"), "quiet", "  ")]
        pad = Text(" ").join(
            Text.assemble(("←" if key == "backspace" else key, Style(underline=True, meta={"move": key})))
            for key in _NUMBER_KEYS
        )
        return [
            line(words("lesson.pick.number", number=f"{self.number}_"), "hint", "  "),
            Paragraph(pad, "  "),
        ]

    def _option(self, place: int, index: int) -> Block:
        text, right = speak(self.question.options[index], self.words), self.question.is_right((index,))
        if self.closed and right:
            sign, style = ("✓", "good") if self.solved else ("○", "hint")
        elif self.given == (index,) and not right:
            sign, style = "▶" if place == self.option and not self.closed else "✗", "bad"
        else:
            sign, style = ("▶", "hint") if place == self.option and not self.closed else (" ", "")
        return line(text, style, f"{sign} {place + 1}. ", partial(self._choose, place))

    def in_words(self, answer: Answer) -> str:
        question, words = self.question, self.words
        numbers = [part for part in answer if isinstance(part, int)]
        if question.form == "choice":
            return speak(question.options[numbers[0]], words)
        if question.form == "seats":
            return words.series([str(words.seat(seat)) for seat in seats(sorted(numbers))])
        return words.cards(part for part in answer if isinstance(part, Card)) or str(numbers[0])

    def _correction(self, given: Answer) -> str:
        if correction := self.question.correction(given):
            return speak(correction, self.words)
        return self.words("lesson.not-that", given=self.in_words(given))

    def verdict(self) -> list[Block]:
        question, words = self.question, self.words
        blocks: list[Block] = []
        if self.given is not None and not question.is_right(self.given):
            blocks.append(line(self._correction(self.given), "bad", "✗ "))
        if self.closed:
            style, sign = ("good", "✓ ") if self.solved else ("hint", "○ ")
            if question.form != "choice":
                blocks.append(
                    line(words("lesson.answer", answer=self.in_words(question.answer)), style, sign)
                )
            blocks.append(line(speak(question.why, words), style, "  "))
            if self.record.helped:
                blocks.append(line(words("lesson.helped"), "quiet", "  "))
        return blocks
