"""The referee: who takes a trick, and why."""

from tutor.activities.form_filling import TrickFilling
from tutor.real_table.form import FormError
from tutor.ui.blocks import Block, line
from tutor.ui.narration import told
from tutor.ui.screens.forms import FormScreen
from tutor.words import Words


class RefereeScreen(FormScreen):
    HELP = "real.referee.help"
    filling: TrickFilling

    def __init__(self) -> None:
        super().__init__(TrickFilling(self.app.learner))

    def _calling(self, numbers: dict[int, int]) -> Words:
        names = {seat: self.words("form.field.play", number=number) for seat, number in numbers.items()}
        return Words(self.words.lang, None, names)

    def outcome(self) -> list[Block]:
        form = self.filling.form
        if not any(field.value for field in form.fields.values() if field.options is None):
            return []
        try:
            verdict, *reasons = form.rulings()
        except FormError as error:
            return [line(self._calling(form.numbers(form.players)).say(error.note), "bad", "✗ ")]
        return [
            *told([verdict.note], self.game, self._calling(verdict.numbers), "goal", "▶ "),
            *(line(self._calling(numbers).say(note), "", "· ") for note, numbers in reasons),
        ]
