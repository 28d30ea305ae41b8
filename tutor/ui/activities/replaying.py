"""Stepping through a deal that has been played."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.reported import Reported
from tutor.ui.blocks import line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Replaying(Reported):
    def __init__(self, stage: Stage, deal: Deal, seat: int) -> None:
        super().__init__(stage, deal, (seat,))
        self.line = deal.history()
        self.open = False
        self.made = 0
        self.go_to(self.line[0])

    def seen(self) -> View:
        return self.deal.view(*self.seats, *(range(self.deal.players) if self.open else ()))

    @property
    def my_turn(self) -> bool:
        return False

    def _turn_to(self, made: int) -> None:
        self.made = min(max(made, 0), len(self.line) - 1)
        self.go_to(self.line[self.made])
        self.stage.redraw()

    def _step(self, step: int) -> None:
        self._turn_to(self.made + step)

    def _leap(self, step: int) -> None:
        """To the start of the next round, or of the last."""
        rounds = [deal.position.round for deal in self.line]
        starts = [0, *(at for at in range(1, len(rounds)) if rounds[at] != rounds[at - 1]), len(rounds) - 1]
        self._turn_to(next((at for at in starts[::step] if (at - self.made) * step > 0), self.made))

    def _toggle_open(self) -> None:
        self.open = not self.open
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("right enter space n", words("ui.do.step"), partial(self._step, 1)),
            Command("left u", words("ui.do.step-back"), partial(self._step, -1)),
            Command("]", words("history.step.on"), partial(self._leap, 1)),
            Command("[", words("history.step.back"), partial(self._leap, -1)),
            Command("home", words("history.step.start"), partial(self._turn_to, 0)),
            Command("end", words("history.step.end"), partial(self._turn_to, len(self.line))),
            Command("o", words("match.close-hands" if self.open else "match.open-hands"), self._toggle_open),
            Command("w", words("ui.do.why"), self.explain),
        ]

    def counter(self) -> list[str]:
        return self.counted() if self.stage.roomy else []

    def blocks(self) -> Shown:
        words, view = self.words, self.view()
        where = line(words("history.step.at", made=self.made, moves=len(self.line) - 1), "heading")
        return spaced([where], told(view.notes, view.game.name, words, bullet="· "), self.unscored()), []
