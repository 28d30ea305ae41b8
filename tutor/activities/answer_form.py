"""An answer in the making: an option pointed at, seats or cards picked, or a number typed."""

from random import Random

from tutor.activities.intents import Choose, Digit, Do, Intent, Numeral, Step, TurnTo
from tutor.activities.picking import take_entry
from tutor.activities.requests import Outbox, Tell
from tutor.core.notes import Note
from tutor.course.question import Answer, Question
from tutor.table.picker import Picker, Spot

LONGEST_NUMBER = 5  # characters


class AnswerForm:
    """A part of a lesson's question and of a quiz's."""

    def __init__(self, question: Question, outbox: Outbox) -> None:
        self.question = question
        self.outbox = outbox
        count = len(question.options)
        # Seeded, so that the order holds through a change of language or a return to this step.
        self.order = Random(question.name).sample(range(count), count)
        self.pointed: int | None = None  # so that an Enter left over from the last step answers nothing
        self.number = ""
        self.picker = self.new_picker()

    def new_picker(self) -> Picker:
        scenario = self.question.scenario
        if not scenario or self.question.form not in ("cards", "seats"):
            return Picker()
        view = scenario.view(scenario.start)
        spots: list[Spot]
        if self.question.form == "cards":
            spots = [("hand", card) for card in view.hand(view.seat)]
        else:
            spots = [("seat", seat) for seat in range(view.position.players)]
        picker = Picker(spots, True, view.game.pack)
        picker.cursor = None  # or one Enter too many would answer for the learner
        return picker

    def close(self) -> None:
        self.picker = Picker()

    def fill_in(self, intent: Intent) -> Answer | None:
        """The answer, if this intent hands one in."""
        match intent:
            case Do.CONFIRM:
                return self._hand_in()
            case Choose(place) if place < len(self.order):
                self.pointed = place
                return self._hand_in()
            case TurnTo(place) if place < len(self.order):
                self.pointed = place
            case Step(way) if self.order:
                self._point(way)
            case Digit(digit):
                self.number = f"{self.number}{digit}"[:LONGEST_NUMBER]
            case Numeral.MINUS if not self.number:
                self.number = "-"
            case Numeral.ERASE:
                self.number = self.number[:-1]
        return None

    def _point(self, way: int) -> None:
        if self.pointed is not None:
            self.pointed = (self.pointed + way) % len(self.order)
        elif way > 0:
            self.pointed = 0
        else:
            self.pointed = len(self.order) - 1

    def _hand_in(self) -> Answer | None:
        match self.question.form:
            case "choice":
                return self._chosen()
            case "number":
                return self._typed_number()
            case _:
                return self._picked()

    def _chosen(self) -> Answer | None:
        if self.pointed is None:
            self.outbox.put(Tell(Note("ui.choose-first")))
            return None
        return (self.order[self.pointed],)

    def _typed_number(self) -> Answer | None:
        if not self.number.strip("-"):
            return None
        answer = (int(self.number),)
        self.number = ""
        return answer

    def _picked(self) -> Answer | None:
        picker = self.picker
        if not take_entry(picker, self.outbox):
            return None
        answer: Answer | None = None
        if self.question.form == "seats":
            answer = tuple(picker.seats())
        elif picker.pack and picker.picked:
            answer = picker.pack.names(picker.pack.set_of(picker.cards("hand")))
        else:
            self.outbox.put(Tell(Note("lesson.not-in-hand", text=picker.typed), alarm=True))
        picker.clear()
        return answer
