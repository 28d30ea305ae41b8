"""The referee: who takes a trick, and why."""

from typing import Any

from tutor.real_table import real_game_for
from tutor.real_table.form import FormError
from tutor.real_table.referee import TrickForm
from tutor.rules.registry import NAMES, find_game
from tutor.ui.blocks import Block, line
from tutor.ui.narration import told
from tutor.ui.screens.forms import FormScreen
from tutor.words import Words


class RefereeScreen(FormScreen):
    NAME = "referee"
    HELP = "real.referee.help"
    form: TrickForm

    def __init__(self) -> None:
        super().__init__([game for game in NAMES if real_game_for(game).trick_form])

    def blank(self, game: str, answers: dict[str, Any]) -> TrickForm:
        form = real_game_for(game).trick_form
        assert form
        return form(find_game(game), answers)

    def _calling(self, numbers: dict[int, int]) -> Words:
        names = {seat: self.words("form.field.play", number=number) for seat, number in numbers.items()}
        return Words(self.words.lang, None, names)

    def outcome(self) -> list[Block]:
        if not any(field.value for field in self.form.fields.values() if field.options is None):
            return []
        try:
            verdict, *reasons = self.form.rulings()
        except FormError as error:
            return [line(self._calling(self.form.numbers(self.form.players)).say(error.note), "bad", "✗ ")]
        return [
            *told([verdict.note], self.game, self._calling(verdict.numbers), "goal", "▶ "),
            *(line(self._calling(numbers).say(note), "", "· ") for note, numbers in reasons),
        ]
