"""A commented deal."""

from tutor.activities.intents import Do
from tutor.activities.tour import Phase, Touring
from tutor.course.prose import speak
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView


class TourPanel(Panel):
    def __init__(self, activity: Touring, look: Look) -> None:
        self.activity = activity
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.table_view(self.activity.my_turn)

    def counter(self) -> list[str]:
        return self.parts.counter() if self.look.roomy else []

    def card_letters(self) -> str:
        return self.parts.card_letters(self.activity.takes_cards, self.activity.my_turn)

    def commands(self) -> list[Command]:
        command = self.look.command
        match self.activity.state:
            case Phase.ENDED:
                main = [command("enter", "ui.do.onward", Do.ONWARD)]
            case Phase.CHOOSING:
                main = self.parts.moving()
            case Phase.READING | Phase.WATCHING:
                main = [command("enter n space", "ui.do.onward", Do.GO_ON)]
        return [*main, command("u", "ui.do.step-back", Do.UNDO), *self.parts.why_and_pace()]

    def text(self) -> Shown:
        news = self.parts.news(since=len(self.activity.tour.start.history()) - 1, most=2)
        comment = self._comment()
        prompt = self._prompt()
        refusal = self.parts.refusal()
        return Shown(spaced(news, comment, prompt, refusal), refusal or [*comment, *prompt] or news)

    def _comment(self) -> list[Block]:
        """The latest one, which fades once the play has moved on."""
        comments = self.activity.tour.comments
        made = self.activity.made
        latest = max((at for at in comments if at <= made), default=None)
        if latest is None:
            return []
        return [line(speak(comments[latest], self.words), "goal" if latest == made else "quiet")]

    def _prompt(self) -> list[Block]:
        if not self.activity.my_turn:
            return []
        move = self.activity.table.deal.game.describe_move(self.activity.next_move())
        return [line(self.words("lesson.your-move", move=move), "hint", "▶ ")]
