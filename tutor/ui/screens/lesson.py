"""A lesson, a step at a time, with its page beside the hand."""

from collections.abc import Sequence

from tutor.activities import places
from tutor.course.exercise import Exercise, Tour
from tutor.course.lesson import Lesson, Step
from tutor.course.library import BASICS
from tutor.course.prose import speak
from tutor.course.question import Question
from tutor.course.source import LessonError
from tutor.progress.first_tries import Task, helped_tasks
from tutor.rules.registry import NAMES
from tutor.ui import markdown
from tutor.ui.activities.activity import Activity, Shown
from tutor.ui.activities.asking import Asking
from tutor.ui.activities.exercise import Exercising
from tutor.ui.activities.tour import Touring
from tutor.ui.blocks import Block, Paragraph, line, link, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.stage import Stage
from tutor.words.catalogue import has_key

# In a narrow window a longer page is read first, and the hand follows.
_ROWS_BESIDE, _WIDTH_BESIDE = 14, 28


class Reading(Activity):
    """The page alone."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shown = False

    def blocks(self) -> Shown:
        # Only the first showing goes to the top, so that scrolling is not undone.
        focus: list[Block] | None = None if self.shown else []
        self.shown = True
        return [], focus


class LessonScreen(Stage):
    HELP = "help.lesson"

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self.steps = len(lesson.outline)
        self._first_said: list[str] = []
        self._pages: dict[str, list[Block]] = {}
        progress = self.store.lessons().get(lesson.id)
        self._open(progress.step if progress and progress.step < self.steps else 0)

    @property
    def game(self) -> str:
        if self.lesson.course == BASICS:
            return BASICS
        return self.lesson.game if self.lesson.game in NAMES else super().game

    def heading(self) -> str:
        return f"{min(self.index + 1, self.steps)}/{self.steps} {speak(self.lesson.title, self.words)}"

    def _open(self, index: int) -> None:
        """Step `self.steps` is the closing page."""
        self.index, self._pages, self.at_top = index, {}, True
        self.step = self._read_step(index)
        with self.store.together():
            self.store.reach_step(self.lesson.id, index)
            if index == self.steps and not self._left_to_do():
                self.store.finish_lesson(self.lesson.id)
        task = self.step.task
        self.task_activity: Activity | None = None
        if isinstance(task, Exercise):
            self.task_activity = Exercising(self, task, self._record(task.name, task.rule), self.onward)
        elif isinstance(task, Tour):
            self.task_activity = Touring(self, task, self._record(task.name, "").judge, self.onward)
        elif isinstance(task, Question):
            self.task_activity = Asking(self, task, self._record(task.name, task.rule), self.onward)
        self.activity = self.task_activity if self.task_activity and self._page_fits() else Reading(self)

    def _read_step(self, index: int) -> Step:
        try:
            return self.lesson.step(index) if index < self.steps else Step({}, None)
        except LessonError as fault:
            self.app.tell(self.words.say(fault.note), alarm=True)
            return Step(
                {lang: section.prose.text for lang, section in self.lesson.outline[index].items()}, None
            )

    def turn_to(self, index: int) -> None:
        if 0 <= index <= self.steps:
            self._open(index)
            self.coach.show([], [])
            self.redraw()

    def onward(self) -> None:
        self.turn_to(self.index + 1)

    def _record(self, name: str, rule: str) -> Task:
        return Task(self.store, self.lesson.id, self.lesson.course, name, rule)

    def _helped(self) -> set[str]:
        names = {fence[-1] for fence in self.lesson.fences if fence}
        return names & helped_tasks(self.store).get(self.lesson.id, set())

    def _left_to_do(self) -> list[int]:
        """The steps whose tasks have been neither solved nor shown."""
        progress = self.store.lessons().get(self.lesson.id)
        done = self._helped().union(progress.passed if progress else ())
        return [index for index, fence in enumerate(self.lesson.fences) if fence and fence[-1] not in done]

    # The page.

    def _prose(self) -> list[Block]:
        words = self.words
        if words.lang not in self._pages:
            closing = self.index == self.steps
            self._pages[words.lang] = (
                self._last_page() if closing else markdown.render(speak(self.step.prose, words), words)
            )
        return self._pages[words.lang]

    def _page_fits(self) -> bool:
        task = self.step.task
        if self.roomy or (isinstance(task, Question) and not task.scenario):
            return True
        return sum(len(block.rows(_WIDTH_BESIDE)) for block in self._prose()) <= _ROWS_BESIDE

    def page(self) -> list[Block]:
        return self._prose() if self.activity is not self.task_activity or self._page_fits() else []

    def in_sight(self, blocks: Sequence[Block], focus: Sequence[Block] | None) -> Sequence[Block] | None:
        """A step is read from its top, until its task has something new to say."""
        said = [text.plain for block in blocks for text in block.texts()]
        if self.at_top:
            self.at_top, self._first_said = False, said
        return [] if focus and self.page() and said == self._first_said else focus

    def _last_page(self) -> list[Block]:
        words, left = self.words, self._left_to_do()
        title = speak(self.lesson.title, words)
        if left:
            return spaced([line(title, "heading")], [line(words("lesson.unfinished", count=len(left)))])
        following = self._following()
        upcoming = (
            words("lesson.next", title=speak(following.title, words)) if following else words("lesson.last")
        )
        helped = len(self._helped())
        style, sign = ("", "· ") if helped else ("good", "✓ ")
        rules = [line(words(rule), style, sign) for rule in self.lesson.teaches if has_key(rule)]
        quiz = [Paragraph(link(words("lesson.quiz"), places.NewQuiz(self.lesson.id).link))] if rules else []
        with_help = [line(words("lesson.with-help", count=helped), "hint", "○ ")] if helped else []
        return spaced(
            [line(words("lesson.finished", title=title), "heading")], with_help, rules, quiz, [line(upcoming)]
        )

    def _following(self) -> Lesson | None:
        lessons = self.app.library.courses[self.lesson.course].lessons
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def _turn_over(self) -> None:
        reading = self.activity is not self.task_activity
        self.activity = self.task_activity if reading and self.task_activity else Reading(self)
        self.redraw()

    def _move_on(self) -> None:
        following = self._following()
        self.app.close(self)
        if following:
            self.app.go(places.Lesson(following.id))
        elif self.lesson.course in NAMES:
            self.app.go(places.NewMatch(self.lesson.course))

    def _page_command(self) -> Command:
        words = self.words
        if self.task_activity:
            return Command("enter tab", words("lesson.to-table"), self._turn_over)
        if self.index < self.steps:
            return Command("enter", words("ui.do.onward"), self.onward)
        if left := self._left_to_do():
            return Command("enter", words("lesson.go-back"), lambda: self.turn_to(left[0]))
        return Command("enter", words("ui.do.onward"), self._move_on)

    def commands(self) -> list[Command]:
        words = self.words
        if self.activity is not self.task_activity:
            first, page = [self._page_command()], []
        else:
            first, page = (
                [],
                [Command("tab", words("lesson.to-page"), self._turn_over, on_bar=not self._page_fits())],
            )
        return [
            *first,
            *super().commands(),
            *page,
            Command(
                "[", words("lesson.previous"), lambda: self.turn_to(self.index - 1), on_bar=self.index > 0
            ),
            Command("]", words("lesson.skip"), self.onward, on_bar=self.index < self.steps),
        ]
