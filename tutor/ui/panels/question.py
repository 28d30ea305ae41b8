"""A question, as a lesson asks it and as a quiz does."""

from tutor.activities.intents import Choose, Do, Intent, TurnTo
from tutor.activities.question import Asking
from tutor.course.prose import speak
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.diagram import Diagram
from tutor.ui.narration import lesson_link
from tutor.ui.panels.answer_form import FormParts
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.table.table_view import TableView
lazy from tutor.activities.quiz import QuizQuestion


class LessonQuestionPanel(Panel):
    def __init__(self, activity: Asking, look: Look) -> None:
        scenario = activity.question.scenario
        you = scenario.seats[0] if scenario and len(scenario.seats) == 1 else None
        super().__init__(look.speaking_to(you))
        self.activity = activity
        self.helped = activity.closed and activity.record.helped
        self.parts = FormParts(activity.form, self.look, activity.given, activity.closed, self.helped)

    def table_view(self) -> TableView | None:
        return self.parts.table_view()

    def card_letters(self) -> str:
        return self.parts.card_letters()

    def intent_for(self, key: str) -> Intent | None:
        place = self.parts.option_for(key)
        return self.parts.numeral_for(key) if place is None else Choose(place)

    def commands(self) -> list[Command]:
        command = self.look.command
        if self.activity.closed:
            return [command("enter", "ui.do.onward", Do.ONWARD), command("r u", "ui.do.retry", Do.RETRY)]
        commands = self.parts.answering()
        if self.activity.question.hint:
            commands.append(command("h", "ui.do.hint", Do.HINT))
        return [*commands, command("s", "ui.do.show-me", Do.SHOW_ME)]

    def text(self) -> Shown:
        activity = self.activity
        prompt = [self.parts.prompt()]
        entry = self.parts.entry()
        hint: list[Block] = []
        if activity.hinted and activity.question.hint and not activity.closed:
            hint = [line(speak(activity.question.hint, self.words), "hint", "? ")]
        verdict = [*self.parts.correction(), *self.parts.solution()]
        if self.helped:
            verdict.append(line(self.words("lesson.helped"), "quiet", "  "))
        return Shown(spaced(prompt, entry, hint, verdict), [*hint, *verdict] or [*prompt, *entry])


class QuizQuestionPanel(Panel):
    def __init__(self, activity: QuizQuestion, look: Look) -> None:
        super().__init__(look.speaking_to(0))
        self.activity = activity
        self.parts = FormParts(activity.form, self.look, activity.given, activity.closed)

    def table_view(self) -> TableView | None:
        return self.parts.table_view()

    def card_letters(self) -> str:
        return self.parts.card_letters()

    def intent_for(self, key: str) -> Intent | None:
        """An option's number only points at it, since "3" may be meant as the card or the seat."""
        place = self.parts.option_for(key)
        return self.parts.numeral_for(key) if place is None else TurnTo(place)

    def commands(self) -> list[Command]:
        if self.activity.closed:
            return [self.look.command("enter", "ui.do.onward", Do.ONWARD)]
        return [*self.parts.answering(), self.look.command("s", "quiz.unsure", Do.SKIP)]

    def text(self) -> Shown:
        words = self.words
        piles = self.activity.question.piles
        asked = [self.parts.prompt()]
        asked += [Diagram([list(cards)], speak(caption, words), words) for cards, caption in piles]
        entry = self.parts.entry()
        verdict = self._verdict()
        return Shown(spaced(asked, entry, verdict), verdict or [*asked, *entry])

    def _verdict(self) -> list[Block]:
        activity = self.activity
        words = self.words
        if not activity.closed:
            return []
        # A miss is named by the line that corrects it.
        verdict = self.parts.correction(lead_in=words("quiz.wrong") + " ")
        if not verdict:
            verdict = [line(words("quiz.right" if self.parts.solved else "quiz.not-known"), "strong")]
        verdict += self.parts.solution()
        if lesson := activity.lesson:
            verdict.append(Paragraph(lesson_link(lesson, words), "  "))
        return verdict
