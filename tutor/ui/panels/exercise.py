"""A lesson's guided hand."""

from tutor.activities.exercise import Exercising, Phase
from tutor.activities.intents import Do
from tutor.course.judged import Searched
from tutor.course.prose import speak
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView


class ExercisePanel(Panel):
    def __init__(self, activity: Exercising, look: Look) -> None:
        self.activity = activity
        self.exercise = activity.exercise
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.table_view(self.activity.my_turn)

    def counter(self) -> list[str]:
        # A closed hand is judged on all that the learner could know, which includes the cards still out.
        if isinstance(self.exercise, Searched) and not self.activity.ended:
            return self.parts.counter()
        return []

    def card_letters(self) -> str:
        return self.parts.card_letters(self.activity.takes_cards, self.activity.my_turn)

    def commands(self) -> list[Command]:
        activity = self.activity
        command = self.look.command
        started = activity.deal is not self.exercise.start
        return [
            *self._main_commands(),
            command("h", "ui.do.hint", Do.HINT, on_bar=not activity.done),
            command("m", "ui.do.moves", Do.LIST_MOVES, on_bar=activity.my_turn),
            command("s", "ui.do.show-me", Do.SHOW_ME, on_bar=not activity.done),
            command("u", "ui.do.undo", Do.UNDO, on_bar=started),
            command("r", "ui.do.retry", Do.RETRY, on_bar=started and activity.state is not Phase.FAILED),
            *self.parts.why_and_pace(),
        ]

    def _main_commands(self) -> list[Command]:
        match self.activity.state:
            case Phase.PASSED | Phase.SHOWN:
                return [self.look.command("enter", "ui.do.onward", Do.ONWARD)]
            case Phase.FAILED:
                return [self.look.command("enter", "ui.do.retry", Do.RETRY)]
            case Phase.CHOOSING:
                return self.parts.moving()
            case Phase.WATCHING | Phase.SHOWING:
                return [self.parts.stepping()]

    def text(self) -> Shown:
        activity = self.activity
        goal = [line(speak(self.exercise.goal, self.words), "goal", "▶ ")]
        news = self.parts.news(since=len(self.exercise.start.history()), most=3)
        hint: list[Block] = []
        if activity.hinted and not activity.done:
            hint = [line(speak(self.exercise.hint, self.words), "hint", "? ")]
        moves: list[Block] = []
        if activity.lists_moves and activity.my_turn:
            moves = self.parts.legal_moves()
        verdict = self._praise() if activity.done else self._correction()
        return Shown(spaced(goal, news, hint, moves, verdict), [*hint, *moves, *verdict] or [*goal, *news])

    def _praise(self) -> list[Block]:
        words = self.words
        done = speak(self.exercise.done, words)
        helped: list[Block] = [line(done, "hint", "○ "), line(words("lesson.helped"), "quiet", "  ")]
        if self.activity.state is Phase.SHOWN:
            describe = self.activity.deal.game.describe_move
            codes = [step.code for step in self.activity.own_steps() if step.code is not None]
            moves = " → ".join(words.say(describe(code)) for code in codes)
            return [line(words("lesson.shown", moves=moves), "hint", "  "), *helped]
        if self.activity.record.helped:
            return helped
        return [line(done, "good", "✓ ")]

    def _correction(self) -> list[Block]:
        activity = self.activity
        words = self.words
        failed = activity.state is Phase.FAILED
        if activity.correction and (failed or activity.table.refusal):
            return [line(speak(activity.correction, words), "bad", "✗ ")]
        if failed:
            return [line(words("lesson.missed", hint=speak(self.exercise.hint, words)), "bad", "✗ ")]
        return self.parts.refusal()
