"""A lesson's guided hand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.course.exercise import Exercise, Outcome
from tutor.course.judged import Searched
from tutor.course.prose import Written, speak
from tutor.errors import IllegalMove
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Record, Shown
from tutor.ui.activities.playing import Playing, is_repeat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Exercising(Playing):
    def __init__(self, stage: Stage, exercise: Exercise, record: Record, onward: Callable[[], None]) -> None:
        """`record` hears of each try, right or wrong; `onward` is Enter once the exercise is passed."""
        super().__init__(stage, exercise.start, exercise.seats)
        self.exercise = exercise
        self.record, self.onward = record, onward
        self.answer: Written | None = None  # the lesson's words for the last mistake
        self.hinted = self.listing = self.showing = False
        self.go_to(exercise.start)

    def view(self) -> View:
        return self.exercise.view(self.deal)

    @property
    def outcome(self) -> Outcome:
        """As the exercise's own, but a try fails as soon as the goal is out of reach."""
        outcome = self.exercise.outcome(self.deal)
        pause = self.deal.to_move in self.seats or self.deal.position.at_rest()
        stuck = outcome is Outcome.GOING and pause and not self.exercise.can_pass(self.deal)
        return Outcome.FAILED if stuck else outcome

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self.outcome is Outcome.GOING and not self.showing

    @property
    def takes_cards(self) -> bool:
        return super().takes_cards and not self.showing

    def go_to(self, deal: Deal) -> None:
        super().go_to(deal)
        self.picker.cursor = None  # or it would point at the answer, and Enter alone would solve it

    def make(self, deal: Deal) -> None:
        self.answer = self.exercise.answer_to(self.deal, str(deal.move))
        self._reach(deal)

    def refuse(self, move: str, refusal: IllegalMove) -> None:
        super().refuse(move, refusal)
        try:
            written = self.deal.game.write_move(self.deal.read_move(move))
        except IllegalMove:
            self.answer = None  # a slip of the fingers is not a wrong answer
        else:
            self.answer = self.exercise.answer_to(self.deal, written)
            self.record.judge(False)

    def _reach(self, deal: Deal) -> None:
        self.go_to(deal)
        if self.outcome is not Outcome.GOING:
            self.record.judge(self.outcome is Outcome.PASSED)

    def delay(self) -> float | None:
        repeating = is_repeat(self.deal) and self.deal is not self.exercise.start
        if self.outcome is not Outcome.GOING or (self.my_turn and not repeating):
            return None
        seconds = self.pace()
        return seconds and seconds * 0.7

    def go_on(self) -> None:
        deal = self.deal
        self._reach(
            deal.play(self.exercise.best(deal)) if deal.to_move in self.seats else self.exercise.reply(deal)
        )
        self.stage.redraw()

    def undo(self) -> None:
        steps = self.exercise.steps(self.deal)
        own = [step.before for step in steps if step.before and step.before.to_move in self.seats]
        choices = [deal for deal in own if len(deal.codes) > 1] or own
        self._restart(choices[-1] if choices else self.exercise.start)

    def retry(self) -> None:
        self._restart(self.exercise.start)

    def show_me(self) -> None:
        self.record.help()
        self._restart(self.exercise.start, showing=True)

    def _restart(self, deal: Deal, showing: bool = False) -> None:
        self.answer, self.showing = None, showing
        self.go_to(deal)
        self.stage.redraw()

    def _hint(self) -> None:
        if self.outcome is not Outcome.PASSED:
            self.record.help()
        self.hinted = True
        self.stage.redraw()

    def _list_moves(self) -> None:
        self.listing = not self.listing
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words, outcome = self.words, self.outcome
        if outcome is Outcome.PASSED:
            main = [Command("enter", words("ui.do.onward"), self.onward)]
        elif outcome is Outcome.FAILED:
            main = [Command("enter", words("ui.do.retry"), self.retry)]
        else:
            main = self.moving() if self.my_turn else self.waiting()
        started = self.deal is not self.exercise.start
        return [
            *main,
            Command("h", words("ui.do.hint"), self._hint, on_bar=outcome is not Outcome.PASSED),
            Command("m", words("ui.do.moves"), self._list_moves, on_bar=self.my_turn),
            Command("s", words("ui.do.show-me"), self.show_me, on_bar=outcome is not Outcome.PASSED),
            Command("u", words("ui.do.undo"), self.undo, on_bar=started),
            Command("r", words("ui.do.retry"), self.retry, on_bar=started and outcome is not Outcome.FAILED),
            *self.asking(),
        ]

    def counter(self) -> list[str]:
        # A closed hand is judged on all that the learner could know, which includes the cards still out.
        deciding = isinstance(self.exercise, Searched) and self.outcome is Outcome.GOING
        return self.counted() if deciding else []

    def blocks(self) -> Shown:
        exercise, words, outcome = self.exercise, self.words, self.outcome
        goal = [line(speak(exercise.goal, words), "goal", "▶ ")]
        hint = (
            [line(speak(exercise.hint, words), "hint", "? ")]
            if self.hinted and outcome is not Outcome.PASSED
            else []
        )
        listed = self.legal_moves() if self.listing and self.my_turn else []
        verdict = self._verdict()
        news = self.news(since=len(exercise.start.history()), most=3)
        return spaced(goal, news, hint, listed, verdict), [*hint, *listed, *verdict] or [*goal, *news]

    def _verdict(self) -> list[Block]:
        exercise, words = self.exercise, self.words
        if self.outcome is Outcome.PASSED:
            codes = [
                step.code
                for step in exercise.steps(self.deal)
                if step.before and step.before.to_move in self.seats
            ]
            moves = " → ".join(
                words.say(self.deal.game.describe_move(code)) for code in codes if code is not None
            )
            shown = [line(words("lesson.shown", moves=moves), "hint", "  ")] if self.showing else []
            done = speak(exercise.done, words)
            if self.showing or self.record.helped:
                return [*shown, line(done, "hint", "○ "), line(words("lesson.helped"), "quiet", "  ")]
            return [line(done, "good", "✓ ")]
        if self.answer and (self.refused or self.outcome is Outcome.FAILED):
            return [line(speak(self.answer, words), "bad", "✗ ")]
        if self.outcome is Outcome.FAILED:
            return [line(words("lesson.missed", hint=speak(exercise.hint, words)), "bad", "✗ ")]
        return self.refusal()
