"""A lesson, a step at a time, with its page beside the hand."""

from collections.abc import Sequence

from tutor.activities import places
from tutor.activities.exercise import Exercising
from tutor.activities.intents import Do
from tutor.activities.lesson import Phase, Studying
from tutor.activities.question import Asking
from tutor.activities.requests import Request, Signal
from tutor.activities.tour import Touring
from tutor.course.lesson import Lesson
from tutor.course.library import BASICS
from tutor.course.prose import speak
from tutor.course.question import Question
from tutor.rules.registry import NAMES
from tutor.ui import markdown
from tutor.ui.blocks import Block, Paragraph, line, link, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.exercise import ExercisePanel
from tutor.ui.panels.panel import Panel, Shown
from tutor.ui.panels.question import LessonQuestionPanel
from tutor.ui.panels.tour import TourPanel
from tutor.ui.screens.stage import Stage
from tutor.words.catalogue import has_key

# In a narrow window a longer page is read first, and the hand follows.
ROWS_BESIDE = 14
WIDTH_BESIDE = 28


class LessonScreen(Stage):
    HELP = "help.lesson"
    activity: Studying

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self._pages: dict[str, list[Block]] = {}  # this step's, by language
        self._first_said: list[str] | None = None  # the task's text when this step was first drawn
        self._drawn: Phase | None = None
        self.activity = Studying(self.context, lesson)
        self.catch_up()

    @property
    def game(self) -> str:
        if self.lesson.course == BASICS:
            return BASICS
        return self.lesson.game if self.lesson.game in NAMES else super().game

    def heading(self) -> str:
        steps = self.activity.steps
        number = min(self.activity.index + 1, steps)
        return f"{number}/{steps} {speak(self.lesson.title, self.words)}"

    def panel(self) -> Panel:
        match task := self.activity.current:
            case Exercising():
                return ExercisePanel(task, self.look())
            case Touring():
                return TourPanel(task, self.look())
            case Asking():
                return LessonQuestionPanel(task, self.look())
        return Panel(self.look())

    def carry_out(self, request: Request) -> None:
        if request is not Signal.PAGE_TURNED:
            super().carry_out(request)
            return
        self._pages = {}
        self._first_said = None
        self._drawn = None
        if self.is_mounted:
            self.coach.show([], [])
        if self.activity.state is Phase.WORKING and not self._page_fits():
            self.activity.send(Do.TURN_OVER)

    # The page.

    def page(self) -> list[Block]:
        if self.activity.state is Phase.WORKING and not self._page_fits():
            return []
        return self._prose()

    def in_sight(self, shown: Shown) -> Sequence[Block] | None:
        """A step is read from its top, until its task has something new to say."""
        said = [text.plain for block in shown.blocks for text in block.texts()]
        if self._first_said is None:
            self._first_said = said
        just_turned = self._drawn is not self.activity.state
        self._drawn = self.activity.state
        if self.activity.state is not Phase.WORKING:
            # Only the first showing goes to the top, so that scrolling is not undone.
            return [] if just_turned else None
        if said == self._first_said and self.page():
            return []
        return shown.focus

    def _prose(self) -> list[Block]:
        words = self.words
        if words.lang in self._pages:
            return self._pages[words.lang]
        if self.activity.state is Phase.CLOSING:
            page = self._closing_page()
        else:
            page = markdown.render(speak(self.activity.step.prose, words), words)
        self._pages[words.lang] = page
        return page

    def _page_fits(self) -> bool:
        task = self.activity.step.task
        has_no_table = isinstance(task, Question) and not task.scenario
        if self.roomy or has_no_table:
            return True
        return sum(len(block.rows(WIDTH_BESIDE)) for block in self._prose()) <= ROWS_BESIDE

    def _closing_page(self) -> list[Block]:
        words = self.words
        title = speak(self.lesson.title, words)
        if left := self.activity.left_to_do():
            return spaced([line(title, "heading")], [line(words("lesson.unfinished", count=len(left)))])
        upcoming = words("lesson.last")
        if lesson := self.activity.next_lesson():
            upcoming = words("lesson.next", title=speak(lesson.title, words))
        return spaced(
            [line(words("lesson.finished", title=title), "heading")], self._learnt(), [line(upcoming)]
        )

    def _learnt(self) -> list[Block]:
        """The lesson's rules, ticked only if no help was needed, and the way to a quiz on them."""
        words = self.words
        rules = [words(rule) for rule in self.lesson.teaches if has_key(rule)]
        quiz: list[Block] = []
        if rules:
            quiz = [Paragraph(link(words("lesson.quiz"), places.NewQuiz(self.lesson.id).link))]
        if helped := self.activity.helped():
            with_help = line(words("lesson.with-help", count=len(helped)), "hint", "○ ")
            return spaced([with_help], [line(rule, "", "· ") for rule in rules], quiz)
        return spaced([line(rule, "good", "✓ ") for rule in rules], quiz)

    # Keys.

    def commands(self) -> list[Command]:
        activity = self.activity
        command = self.look().command
        commands = super().commands()
        if activity.state is Phase.WORKING:
            commands.append(command("tab", "lesson.to-page", Do.TURN_OVER, on_bar=not self._page_fits()))
        elif activity.task:
            commands.insert(0, command("enter tab", "lesson.to-table", Do.TURN_OVER))
        elif activity.state is Phase.CLOSING and activity.left_to_do():
            commands.insert(0, command("enter", "lesson.go-back", Do.ONWARD))
        else:
            commands.insert(0, command("enter", "ui.do.onward", Do.ONWARD))
        return [
            *commands,
            command("[", "lesson.previous", Do.BACK, on_bar=activity.index > 0),
            command("]", "lesson.skip", Do.SKIP, on_bar=activity.state is not Phase.CLOSING),
        ]
