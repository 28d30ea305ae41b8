"""The form that sets up a real table's position for the coach."""

from tutor.activities.form_filling import PositionFilling
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.screens.forms import FormScreen
from tutor.ui.widgets.menu import Entry


class PositionScreen(FormScreen):
    HELP = "real.position.help"
    filling: PositionFilling

    def __init__(self) -> None:
        super().__init__(PositionFilling(self.app.learner))

    def actions(self) -> list[Entry]:
        return [Entry(f"▶ {self.words('real.do.ask')}", self.submit)]

    def outcome(self) -> list[Block]:
        if refusal := self.filling.refusal:
            return [line(self.voice.say(refusal.note), "bad", "✗ ")]
        return []

    def submit(self) -> None:
        if place := self.filling.submit():
            self.app.go(place)
        elif refusal := self.filling.refusal:
            self.redraw()
            self.menu.point_at(refusal.field)

    def commands(self) -> list[Command]:
        return [Command("p", self.words("real.do.ask"), self.submit), *super().commands()]
