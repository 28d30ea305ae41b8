"""A deal that is stepped through."""

from tutor.activities.intents import Do, Leap, Step
from tutor.activities.replay import Replaying
from tutor.ui.blocks import line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView


class ReplayPanel(Panel):
    def __init__(self, activity: Replaying, look: Look) -> None:
        self.timeline = activity.timeline
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.reported_view(my_turn=False)

    def counter(self) -> list[str]:
        return self.parts.counter() if self.look.roomy else []

    def commands(self) -> list[Command]:
        command = self.look.command
        return [
            command("right enter space n", "ui.do.step", Step(1)),
            command("left u", "ui.do.step-back", Step(-1)),
            command("]", "history.step.on", Leap(1)),
            command("[", "history.step.back", Leap(-1)),
            command("home", "history.step.start", Do.TO_START),
            command("end", "history.step.end", Do.TO_END),
            self.parts.opening_hands(),
            self.parts.why(),
        ]

    def text(self) -> Shown:
        timeline = self.timeline
        view = timeline.table.view()
        where = line(self.words("history.step.at", made=timeline.made, moves=timeline.last), "heading")
        events = told(view.notes, view.game.name, self.words, bullet="· ")
        return Shown(spaced([where], events, self.parts.unscored()), [])
