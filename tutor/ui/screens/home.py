"""Home: the courses on the left, and the highlighted course's map on the right."""

from collections.abc import Iterable
from functools import partial

from rich.cells import cell_len
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import OptionList

from tutor.activities import places
from tutor.course.library import Course
from tutor.course.prose import speak
from tutor.progress.first_tries import helped_tasks
from tutor.progress.skills import finished_lessons, is_anything_due
from tutor.rules.registry import NAMES
from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader

# What home offers for each game, and for all of them. Each is a link scheme and a `home.` catalogue key.
GAME_MODES = ("play", "drill", "quiz", "rules")
PLACES = ("real", "history", "progress", "profiles", "own", "term", "settings")
_BAR = 20


class HomeScreen(TutorScreen):
    HELP = "help.home"
    AUTO_FOCUS = "#courses"

    def __init__(self) -> None:
        super().__init__()
        self.courses = Menu(id="courses", classes="list-pane")
        self.blurb, self.map = Reader(classes="blurb"), Menu(id="map")
        self.course = self.app.learner.last_course
        self._mapped = ""
        self._drawn = False

    @property
    def game(self) -> str:
        return self.course

    def heading(self) -> str:
        return f"{self.words('home.title')}  {self.store.profile.name}".strip()

    def body(self) -> Iterable[Widget]:
        yield Container(self.courses, Container(self.blurb, self.map, classes="detail-pane"), classes="panes")

    def fill(self) -> None:
        self.finished, self.helped = finished_lessons(self.store), helped_tasks(self.store)
        words, follow = self.words, self.app.follow
        onward = Entry(
            f"▶ {words('home.continue')}", lambda: self.app.go(self.app.learner.next_place()), "continue"
        )
        due = self._count_due()
        today = Entry(
            words(f"home.today{'.due' if due else ''}", count=due), partial(follow, "today:"), "today"
        )
        courses = [
            Entry(self._label(course), self.to_map, name) for name, course in self.app.library.courses.items()
        ]
        others = [Entry(words(f"home.{place}"), partial(follow, f"{place}:"), place) for place in PLACES]
        self.courses.show(
            [onward, today, None, *courses, None, *others, Entry(words("ui.do.quit"), self.app.exit, "quit")]
        )
        self._show_map()

    def _count_due(self) -> int:
        """The true count reads lessons and drills, so the screen is first drawn without it."""
        if not is_anything_due(self.store, self.app.library):
            return 0
        if not self._drawn:
            self.call_after_refresh(self._fill_in_count)
            return 0
        from tutor.progress.agenda import agenda

        return agenda(self.store, self.app.library).size

    def _fill_in_count(self) -> None:
        self._drawn = True
        if self.is_active:
            self.fill()

    def show_course(self, name: str) -> None:
        self.course = name
        self.fill()
        self.courses.highlighted = [entry.name for entry in self.courses.entries].index(name)
        self.to_map()

    def to_map(self) -> None:
        self.set_focus(self.map)

    def _done(self, course: Course) -> int:
        return sum(lesson.id in self.finished for lesson in course.lessons)

    def _label(self, course: Course) -> str:
        name, count = self.app.course_name(course.name), f"{self._done(course)}/{len(course.lessons)}"
        return f"{name}{' ' * ((34 if self.roomy else 26) - cell_len(name) - len(count))} {count}"

    def _show_map(self) -> None:
        words, courses = self.words, self.app.library.courses
        entry = self.courses.entry
        name = entry.name if entry else ""
        if name in courses:
            self.course = name
        elif name in ("continue", "today"):
            self.course = self.app.learner.last_course
        course = courses[self.course]
        filled = _BAR * self._done(course) // max(len(course.lessons), 1)
        title = f"{self.app.course_name(course.name)}  {'█' * filled}{'░' * (_BAR - filled)}"
        self.blurb.show([line(title, "heading"), line(self._about(name, course))])

        upcoming = next((lesson for lesson in course.lessons if lesson.id not in self.finished), None)
        modes = [
            Entry(words(f"home.{mode}"), partial(self.app.follow, f"{mode}:{course.name}"))
            for mode in (GAME_MODES if course.name in NAMES else ())
        ]
        lessons = []
        for number, lesson in enumerate(course.lessons, 1):
            done = "○" if lesson.id in self.helped else "✓"
            sign = done if lesson.id in self.finished else "▶" if lesson is upcoming else "·"
            label = f"{sign} {number:>2}  {speak(lesson.title, words)}"
            lessons.append(Entry(label, partial(self.app.follow, f"lesson:{lesson.id}")))
        first = len(modes) + course.lessons.index(upcoming) if upcoming else 0
        self.map.show(
            [*modes, *([None] if modes else []), *lessons], None if self._mapped == course.name else first
        )
        self._mapped = course.name

    def _about(self, name: str, course: Course) -> str:
        words = self.words
        if name == "today":
            return words("home.today.about")
        if name == "continue":
            match self.app.learner.next_place():
                case places.Lesson(id) if lesson := self.app.library.lesson(id):
                    return words("home.continue.lesson", title=speak(lesson.title, words))
                case places.SavedMatch():
                    return words("home.continue.resume")
                case places.SavedRealDeal():
                    return words("home.continue.real")
            return words("home.continue.play")
        return words(f"home.about.{course.name}") if course.shipped else words("home.about.own")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self.courses:
            self._show_map()

    def leave(self) -> None:
        self.set_focus(self.courses)

    def _choose(self) -> None:
        (self.map if self.map.has_focus else self.courses).action_select()

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("ui.do.choose"), self._choose),
            Command("right", words("home.to-map"), self.to_map),
            Command("left", words("home.to-courses"), self.leave),
            Command("q", words("ui.do.quit"), self.app.exit),
        ]
