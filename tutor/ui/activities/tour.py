"""A commented deal: it follows one line, and stops at each comment."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.core.notes import Note
from tutor.course.exercise import Tour
from tutor.course.prose import speak
from tutor.errors import IllegalMove
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import line, spaced
from tutor.ui.commands import Command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Touring(Playing):
    def __init__(
        self, stage: Stage, tour: Tour, judged: Callable[[bool], None], onward: Callable[[], None]
    ) -> None:
        super().__init__(stage, tour.start, tour.seats)
        self.tour = tour
        self.judged, self.onward = judged, onward
        self._turn_to(0)

    def view(self) -> View:
        return self.tour.view(self.deal)

    @property
    def ended(self) -> bool:
        return self.made == len(self.tour.line) - 1

    @property
    def my_turn(self) -> bool:
        return super().my_turn and not self.ended and len(self.deal.codes) > 1

    def _turn_to(self, made: int) -> None:
        self.made = made
        self.go_to(self.tour.line[made])
        if self.my_turn:
            # The line's own cards are lifted, so that Enter plays them.
            cards = self.deal.game.pack.cards(self.deal.position.spends(self._next_move()))
            self.picker.picked = [spot for spot in self.picker.spots if spot[1] in cards]
        if self.ended:
            self.judged(True)

    def _next_move(self) -> int:
        code = self.tour.line[self.made + 1].code
        assert code is not None
        return code

    def make(self, deal: Deal) -> None:
        if deal.move == self.tour.line[self.made + 1].move:
            self._turn_to(self.made + 1)
        else:
            self._turn_to(self.made)
            self.refused = IllegalMove(
                Note("lesson.off-line", move=self.deal.game.describe_move(self._next_move()))
            )

    def enter(self) -> None:
        cards = self.deal.game.pack.cards(self.deal.position.spends(self._next_move()))
        if self.picker.typed or {spot[1] for spot in self.picker.picked} - set(cards):
            super().enter()
        else:
            self.go_on()

    def delay(self) -> float | None:
        return None if self.ended or self.my_turn or self.made in self.tour.comments else self.pace()

    def go_on(self) -> None:
        self._turn_to(self.made + 1)
        self.stage.redraw()

    def go_back(self) -> None:
        self._turn_to(max((made for made in self.tour.comments if made < self.made), default=0))
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words = self.words
        if self.ended:
            main = [Command("enter", words("ui.do.onward"), self.onward)]
        else:
            main = (
                self.moving()
                if self.my_turn
                else [Command("enter n space", words("ui.do.onward"), self.go_on)]
            )
        return [*main, Command("u", words("ui.do.step-back"), self.go_back), *self.asking()]

    def counter(self) -> list[str]:
        return self.counted() if self.stage.roomy else []

    def blocks(self) -> Shown:
        words = self.words
        latest = max((made for made in self.tour.comments if made <= self.made), default=None)
        comment = []
        if latest is not None:
            comment = [
                line(speak(self.tour.comments[latest], words), "goal" if latest == self.made else "quiet")
            ]
        prompt = []
        if self.my_turn:
            prompt = [
                line(
                    words("lesson.your-move", move=self.deal.game.describe_move(self._next_move())),
                    "hint",
                    "▶ ",
                )
            ]
        news = self.news(since=len(self.tour.start.history()) - 1, most=2)
        refusal = self.refusal()
        return spaced(news, comment, prompt, refusal), refusal or [*comment, *prompt] or news
