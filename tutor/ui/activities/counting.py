"""The card-counting drill at the table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import set_cell_size
from rich.style import Style
from rich.text import Text

from tutor.course.drills.counting import Count, Tally
from tutor.course.drills.drill import LEARNER
from tutor.course.drills.replies import next_play
from tutor.table.names import short_name
from tutor.ui.activities.activity import Activity, Shown
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import lesson_command
from tutor.ui.settings import SECONDS_A_MOVE
from tutor.ui.table.painter import TableView

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

PAUSE = 1.3  # times the bots' pace: each step here is a play to be remembered


class Counting(Activity):
    def __init__(
        self, stage: Stage, count: Count, judged: Callable[[bool], None], onward: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.you = LEARNER
        self.count, self.judged, self.onward = count, judged, onward
        self.tried = False
        self._begin()

    def _begin(self) -> None:
        self.deal = self.count.start()
        self.running = self.asked = self.closed = False
        self.given: dict[int, int] = {}  # by row
        self.row = 0

    @property
    def tallies(self) -> list[Tally]:
        return self.count.tallies(self.deal.view(LEARNER))

    def table_view(self) -> TableView | None:
        return self.look(self.deal.view(LEARNER), LEARNER)

    # Watching.

    def delay(self) -> float | None:
        """At the instant pace nothing could be counted, so the learner steps through instead."""
        seconds = SECONDS_A_MOVE.get(self.stage.app.settings["pace"])
        return seconds * PAUSE if seconds and self.running and not self.asked else None

    def go_on(self) -> None:
        self.running = True
        if self.count.is_watched(self.deal):
            self.asked = True
        else:
            self.deal = next_play(self.deal)
        self.stage.redraw()

    # Answering.

    def _give(self, row: int, number: int) -> None:
        if self.asked and not self.closed and number <= self.tallies[row].total:
            self.given[row] = number
            self.row = min(row + 1, len(self.tallies) - 1)
            self.stage.redraw()

    def _point(self, step: int) -> None:
        self.row = (self.row + step) % len(self.tallies)
        self.stage.redraw()

    def takes_key(self, key: str) -> bool:
        if key not in tuple("01234"):
            return False
        self._give(self.row, int(key))
        return True

    def attempt(self, move: str) -> None:
        """A click on a number."""
        self._give(*map(int, move.split()))

    def confirm(self) -> None:
        blank = [row for row in range(len(self.tallies)) if row not in self.given]
        if blank:
            self.row = blank[0]
        else:
            self.closed = True
            if not self.tried:
                self.tried = True
                self.judged(all(self.given[row] == tally.out for row, tally in enumerate(self.tallies)))
        self.stage.redraw()

    def _again(self) -> None:
        self._begin()
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words = self.words
        if self.closed:
            return [
                Command("enter ]", words("drill.do.next"), self.onward),
                Command("r u", words("ui.do.retry"), self._again),
                *lesson_command(self.stage.app, self.count.rule, self.count.game),
            ]
        if not self.asked:
            return [
                Command(
                    "enter n space", words("ui.do.step" if self.running else "drill.do.watch"), self.go_on
                )
            ]
        return [
            Command("enter", words("ui.do.answer"), self.confirm),
            Command("down", words("ui.do.next-option"), partial(self._point, 1)),
            Command("up backspace", words("ui.do.last-option"), partial(self._point, -1)),
        ]

    # Text.

    def blocks(self) -> Shown:
        words, rows = self.words, list(enumerate(self.tallies))
        if not self.asked:
            return [line(words("drill.count.watch", tricks=self.count.tricks), "goal", "▶ ")], []
        if self.closed:
            return spaced(*([self._account(row, tally)] for row, tally in rows)), []
        question = line(words("drill.count.ask"), "goal", "▶ ")
        return spaced([question], [self._choices(row, tally) for row, tally in rows]), []

    def _name(self, tally: Tally, card: str) -> str:
        return self.words("drill.count.rank", card=card) if tally.total > 1 else card

    def _choices(self, row: int, tally: Tally) -> Block:
        numbers = [
            Text.assemble((f" {number} ", "chosen" if self.given.get(row) == number else ""))
            for number in range(tally.total + 1)
        ]
        for number, text in enumerate(numbers):
            text.stylize(Style(meta={"move": f"{row} {number}"}))
        name = set_cell_size(self._name(tally, short_name(tally.card, self.words)), 5)
        text = Text.assemble((name, "strong"), *numbers)
        return Paragraph(text, "▶ " if row == self.row else "  ")

    def _account(self, row: int, tally: Tally) -> Block:
        words, right = self.words, self.given[row] == tally.out
        text = words(
            "drill.count.right" if right else "drill.count.wrong",
            card=self._name(tally, words.card(tally.card)),
            out=tally.out,
            given=self.given[row],
            held=tally.held,
            played=len(tally.played_by),
            seats=tuple(dict.fromkeys(tally.played_by)) or "",
        )
        return line(text, "good" if right else "bad", "✓ " if right else "✗ ")
