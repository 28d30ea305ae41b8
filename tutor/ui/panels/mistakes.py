"""One of the learner's own mistakes, asked again."""

from tutor.activities.intents import Do
from tutor.activities.mistakes import Judged, RetryingMistakes
from tutor.advice.hints import thinking
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.advice import hint_text
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView


class MistakePanel(Panel):
    def __init__(self, activity: RetryingMistakes, look: Look) -> None:
        self.activity = activity
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.table_view(self.activity.my_turn)

    def counter(self) -> list[str]:
        return self.parts.counter()

    def card_letters(self) -> str:
        return self.parts.card_letters(self.activity.takes_cards, self.activity.my_turn)

    def commands(self) -> list[Command]:
        if self.activity.my_turn:
            return [*self.parts.moving(), self.parts.why()]
        if isinstance(self.activity.state, Judged):
            return [
                self.look.command("enter", "ui.do.onward", Do.ONWARD),
                self.parts.why(),
                self.look.playbook_command(),
            ]
        return [self.parts.why()]

    def text(self) -> Shown:
        label = [line(self.words("progress.mistakes.label"), "goal", "▶ ")]
        if self.activity.my_turn:
            refusal = self.parts.refusal()
            return Shown(spaced(label, self.parts.legal_moves(), refusal), refusal or label)
        said = self._verdict()
        return Shown(spaced(label, said), said)

    def _verdict(self) -> list[Block]:
        state = self.activity.state
        if not isinstance(state, Judged):
            return [line(self.words.say(thinking(self.activity.hints.share)), "quiet")]
        heading = "progress.mistakes.mended" if state.right else "progress.mistakes.again"
        _, reasons = hint_text(self.activity.hints, self.look)
        return [line(self.words(heading), "strong"), *reasons]
