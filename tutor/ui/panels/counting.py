"""The card-counting drill."""

from rich.cells import set_cell_size
from rich.text import Text

from tutor.activities.counting import Counting, Phase
from tutor.activities.intents import Digit, Do, Intent, Step
from tutor.course.drills.counting import Tally
from tutor.course.drills.drill import LEARNER
from tutor.table.names import short_name
from tutor.ui.blocks import Block, Paragraph, clickable, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.table.table_view import TableView

NAME_WIDTH = 5  # columns, before a row's numbers


class CountingPanel(Panel):
    def __init__(self, activity: Counting, look: Look) -> None:
        super().__init__(look.speaking_to(LEARNER))
        self.activity = activity

    def table_view(self) -> TableView:
        return self.look.table_view(self.activity.deal.view(LEARNER), LEARNER, self.activity.picker)

    def intent_for(self, key: str) -> Intent | None:
        if self.activity.state is Phase.ASKING and key.isdecimal():
            return Digit(int(key))
        return None

    def commands(self) -> list[Command]:
        command = self.look.command
        match self.activity.state:
            case Phase.READY:
                return [command("enter n space", "drill.do.watch", Do.GO_ON)]
            case Phase.WATCHING:
                return [command("enter n space", "ui.do.step", Do.GO_ON)]
            case Phase.ASKING:
                return [
                    command("enter", "ui.do.answer", Do.CONFIRM),
                    command("down", "ui.do.next-option", Step(1)),
                    command("up backspace", "ui.do.last-option", Step(-1)),
                ]
            case Phase.MARKED:
                commands = [
                    command("enter ]", "drill.do.next", Do.ONWARD),
                    command("r u", "ui.do.retry", Do.RETRY),
                ]
                if self.activity.lesson:
                    commands.append(command("o", "drill.do.lesson", Do.OPEN_LESSON))
                return commands

    def text(self) -> Shown:
        rows = list(enumerate(self.activity.tallies))
        blocks: list[Block]
        match self.activity.state:
            case Phase.READY | Phase.WATCHING:
                blocks = [
                    line(self.words("drill.count.watch", tricks=self.activity.count.tricks), "goal", "▶ ")
                ]
            case Phase.ASKING:
                question = line(self.words("drill.count.ask"), "goal", "▶ ")
                blocks = spaced([question], [self._choices(row, tally) for row, tally in rows])
            case Phase.MARKED:
                blocks = spaced(*([self._account(row, tally)] for row, tally in rows))
        return Shown(blocks, [])

    def _name(self, tally: Tally, card: str) -> str:
        return self.words("drill.count.rank", card=card) if tally.total > 1 else card

    def _choices(self, row: int, tally: Tally) -> Block:
        name = set_cell_size(self._name(tally, short_name(tally.card, self.words)), NAME_WIDTH)
        text = Text.assemble((name, "strong"))
        for number in range(tally.total + 1):
            style = "chosen" if self.activity.given.get(row) == number else ""
            text.append(clickable(Text.assemble((f" {number} ", style)), Digit(number, row)))
        return Paragraph(text, "▶ " if row == self.activity.row else "  ")

    def _account(self, row: int, tally: Tally) -> Block:
        facts = {
            "card": self._name(tally, self.words.card(tally.card)),
            "out": tally.out,
            "given": self.activity.given[row],
            "held": tally.held,
            "played": len(tally.played_by),
            "seats": tuple(dict.fromkeys(tally.played_by)) or "",
        }
        if self.activity.is_right(row):
            return line(self.words("drill.count.right", **facts), "good", "✓ ")
        return line(self.words("drill.count.wrong", **facts), "bad", "✗ ")
