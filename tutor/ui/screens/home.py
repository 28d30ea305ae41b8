"""Home: the courses on the left, and the highlighted course's map on the right."""

from collections.abc import Iterable

from textual.containers import Container
from textual.widget import Widget
from textual.widgets import OptionList

from tutor.activities import places
from tutor.activities.menus.home import ELSEWHERE, Home, LessonState
from tutor.course.library import Course
from tutor.course.prose import speak
from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu, divided, with_figure
from tutor.ui.widgets.reader import Reader

BAR_WIDTH = 20
SIGNS = frozendict(
    {
        LessonState.FINISHED: "✓",
        LessonState.FINISHED_WITH_HELP: "○",
        LessonState.NEXT: "▶",
        LessonState.WAITING: "·",
    }
)


class HomeScreen(TutorScreen):
    HELP = "help.home"
    AUTO_FOCUS = "#courses"

    def __init__(self) -> None:
        super().__init__()
        self.home = Home(self.app.learner)
        self.courses = Menu(id="courses", classes="list-pane")
        self.blurb = Reader(classes="blurb")
        self.map = Menu(id="map")
        self._mapped = ""  # the course that the map last showed

    @property
    def game(self) -> str:
        return self.home.course.name

    @property
    def _highlighted(self) -> str:
        return self.courses.entry.name if self.courses.entry else ""

    def heading(self) -> str:
        return f"{self.words('home.title')}  {self.store.profile.name}".strip()

    def body(self) -> Iterable[Widget]:
        yield Container(self.courses, Container(self.blurb, self.map, classes="detail-pane"), classes="panes")

    def reload(self) -> None:
        self.home.reload()
        self.home.point_at(self._highlighted)

    def fill(self) -> None:
        words = self.words
        today = words("home.today.due", count=self.home.due) if self.home.due else words("home.today")
        daily = [
            Entry(f"▶ {words('home.continue')}", self._continue, "continue"),
            self.entry_for(today, places.Today(), "today"),
        ]
        courses = [
            Entry(self._label(course), self.to_map, name) for name, course in self.app.library.courses.items()
        ]
        others = [self.entry_for(words(f"home.{name}"), place, name) for name, place in ELSEWHERE.items()]
        others.append(Entry(words("ui.do.quit"), self.app.exit, "quit"))
        self.courses.show(divided(daily, courses, others))
        self._show_course()
        if self.home.needs_count:
            self.call_after_refresh(self._count_due)

    def _count_due(self) -> None:
        if self.is_active and self.home.needs_count:
            self.home.count_due()
            self.fill()

    def _continue(self) -> None:
        self.app.go(self.app.learner.next_place())

    def show_course(self, name: str) -> None:
        self.home.point_at(name)
        self.fill()  # the course may be new to the list
        self.courses.point_at(name)
        self.to_map()

    def to_map(self) -> None:
        self.set_focus(self.map)

    def _label(self, course: Course) -> str:
        finished = f"{self.home.finished_in(course)}/{len(course.lessons)}"
        return with_figure(self.app.course_name(course.name), finished, self.roomy)

    def _show_course(self) -> None:
        course = self.home.course
        filled = BAR_WIDTH * self.home.finished_in(course) // max(len(course.lessons), 1)
        title = f"{self.app.course_name(course.name)}  {'█' * filled}{'░' * (BAR_WIDTH - filled)}"
        self.blurb.show([line(title, "heading"), line(self._about())])
        self._show_map()

    def _show_map(self) -> None:
        modes = [
            self.entry_for(self.words(f"home.{mode}"), place) for mode, place in self.home.modes().items()
        ]
        lessons: list[Entry] = []
        next_row = 0
        for number, (lesson, state) in enumerate(self.home.lessons(), 1):
            if state is LessonState.NEXT:
                next_row = len(modes) + len(lessons)
            label = f"{SIGNS[state]} {number:>2}  {speak(lesson.title, self.words)}"
            lessons.append(self.entry_for(label, places.Lesson(lesson.id)))
        # Another course's map opens at its next lesson. The same one keeps its highlight.
        highlight = None if self._mapped == self.game else next_row
        self.map.show(divided(modes, lessons), highlight)
        self._mapped = self.game

    def _about(self) -> str:
        if self._highlighted == "today":
            return self.words("home.today.about")
        if self._highlighted == "continue":
            return self._about_continuing()
        if self.home.course.shipped:
            return self.words(f"home.about.{self.game}")
        return self.words("home.about.own")

    def _about_continuing(self) -> str:
        match self.app.learner.next_place():
            case places.Lesson(id) if lesson := self.app.library.lesson(id):
                return self.words("home.continue.lesson", title=speak(lesson.title, self.words))
            case places.SavedMatch():
                return self.words("home.continue.resume")
            case places.SavedRealDeal():
                return self.words("home.continue.real")
        return self.words("home.continue.play")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self.courses:
            self.home.point_at(self._highlighted)
            self._show_course()

    def leave(self) -> None:
        self.set_focus(self.courses)

    def _choose(self) -> None:
        menu = self.map if self.map.has_focus else self.courses
        menu.action_select()

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("ui.do.choose"), self._choose),
            Command("right", words("home.to-map"), self.to_map),
            Command("left", words("home.to-courses"), self.leave),
            Command("q", words("ui.do.quit"), self.app.exit),
        ]
