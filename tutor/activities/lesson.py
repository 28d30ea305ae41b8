"""A lesson, a step at a time. Each step has a page, and may have a task."""

from enum import Enum, auto

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.exercise import Exercising
from tutor.activities.intents import Do, Intent
from tutor.activities.question import Asking
from tutor.activities.requests import Go, Signal, Tell
from tutor.activities.tour import Touring
from tutor.course.exercise import Exercise, Tour
from tutor.course.lesson import Lesson, Step
from tutor.course.question import Question
from tutor.course.source import LessonError
from tutor.progress.first_tries import Task, helped_tasks
from tutor.rules.registry import NAMES


class Phase(Enum):
    READING = auto()  # the page alone
    WORKING = auto()  # at the step's task
    CLOSING = auto()  # the page after the last step


class Studying(Activity):
    state: Phase

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context)
        self.lesson = lesson
        self.steps = len(lesson.outline)
        progress = context.store.lessons().get(lesson.id)
        if progress and progress.step < self.steps:
            self._open(progress.step)
        else:
            self._open(0)

    @property
    def current(self) -> Activity:
        if self.task and self.state is Phase.WORKING:
            return self.task
        return self

    def helped(self) -> set[str]:
        """The names of the tasks that were got through with help."""
        names = {fence[-1] for fence in self.lesson.fences if fence}
        return names & helped_tasks(self.context.store).get(self.lesson.id, set())

    def left_to_do(self) -> list[int]:
        """The steps whose tasks have been neither solved nor shown."""
        done = self.helped()
        if progress := self.context.store.lessons().get(self.lesson.id):
            done.update(progress.passed)
        return [index for index, fence in enumerate(self.lesson.fences) if fence and fence[-1] not in done]

    def next_lesson(self) -> Lesson | None:
        lessons = self.context.library.courses[self.lesson.course].lessons
        later = lessons[lessons.index(self.lesson) + 1 :]
        return next(iter(later), None)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Do.SKIP:
                self._onward()
            case Do.BACK if self.index > 0:
                self._open(self.index - 1)
            case Do.TURN_OVER if self.state is Phase.WORKING:
                self.state = Phase.READING
            case Do.TURN_OVER if self.task:
                self.state = Phase.WORKING
            case _ if self.task and self.state is Phase.WORKING:
                self.task.handle(intent)
            case Do.ONWARD if self.state is Phase.CLOSING:
                self._close()
            case Do.ONWARD if not self.task:
                self._onward()

    def _onward(self) -> None:
        if self.index < self.steps:
            self._open(self.index + 1)

    def _open(self, index: int) -> None:
        """Step `self.steps` is the closing page."""
        self.index = index
        self.step = self._read_step()
        store = self.context.store
        with store.together():
            store.reach_step(self.lesson.id, index)
            if index == self.steps and not self.left_to_do():
                store.finish_lesson(self.lesson.id)
        self.task = self._begin_task()
        if index == self.steps:
            self.state = Phase.CLOSING
        else:
            self.state = Phase.WORKING if self.task else Phase.READING
        self.outbox.put(Signal.PAGE_TURNED)

    def _read_step(self) -> Step:
        if self.index == self.steps:
            return Step({}, None)
        try:
            return self.lesson.step(self.index)
        except LessonError as fault:
            # The page can still be read without its task.
            self.outbox.put(Tell(fault.note, alarm=True))
            sections = self.lesson.outline[self.index]
            return Step({lang: section.prose.text for lang, section in sections.items()}, None)

    def _begin_task(self) -> Exercising | Touring | Asking | None:
        match task := self.step.task:
            case Exercise():
                return Exercising(self.context, task, self._record(task.name, task.rule), self._onward)
            case Tour():
                return Touring(self.context, task, self._record(task.name, ""), self._onward)
            case Question():
                return Asking(self.context, task, self._record(task.name, task.rule), self._onward)
        return None

    def _record(self, name: str, rule: str) -> Task:
        return Task(self.context.store, self.lesson.id, self.lesson.course, name, rule)

    def _close(self) -> None:
        """Back to the first task that was skipped, or on to the next lesson, or else to a match."""
        if left := self.left_to_do():
            self._open(left[0])
            return
        self.outbox.put(Signal.LEAVE)
        if lesson := self.next_lesson():
            self.outbox.put(Go(places.Lesson(lesson.id)))
        elif self.lesson.course in NAMES:
            self.outbox.put(Go(places.NewMatch(self.lesson.course)))
