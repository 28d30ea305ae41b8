"""Home: how far the learner is in each course, and what else there is to do."""

from enum import Enum, auto

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.progress.first_tries import helped_tasks
from tutor.progress.skills import finished_lessons, is_anything_due
from tutor.rules.registry import NAMES
lazy from tutor.progress.agenda import agenda

# What home offers whatever the game, by its `home.` catalogue key.
ELSEWHERE = frozendict(
    real=places.RealTable(),
    history=places.History(),
    progress=places.Progress(),
    profiles=places.Profiles(),
    own=places.LessonFolders(),
    term=places.Glossary(),
    settings=places.Settings(),
)


class LessonState(Enum):
    FINISHED = auto()
    FINISHED_WITH_HELP = auto()
    NEXT = auto()
    WAITING = auto()


class Home:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.course_name = learner.last_course  # the one whose map is shown
        self.due = 0
        self._read_lessons()
        # Counting reads lessons and drills, so it is left until the first frame has been drawn.
        self.needs_count = is_anything_due(learner.store, learner.library)

    def reload(self) -> None:
        self._read_lessons()
        self.count_due()

    def _read_lessons(self) -> None:
        self._finished = finished_lessons(self.learner.store)
        self._helped = helped_tasks(self.learner.store)

    def count_due(self) -> None:
        self.needs_count = False
        self.due = 0
        if is_anything_due(self.learner.store, self.learner.library):
            self.due = agenda(self.learner.store, self.learner.library).size

    @property
    def course(self) -> Course:
        courses = self.learner.library.courses
        # A teacher's course leaves the library when another learner takes over.
        return courses.get(self.course_name) or courses[self.learner.last_course]

    def point_at(self, entry: str) -> None:
        """An entry that is about no course leaves the map as it is."""
        if entry in self.learner.library.courses:
            self.course_name = entry
        elif entry in ("continue", "today"):
            self.course_name = self.learner.last_course

    def finished_in(self, course: Course) -> int:
        return sum(lesson.id in self._finished for lesson in course.lessons)

    def lessons(self) -> list[tuple[Lesson, LessonState]]:
        lessons = self.course.lessons
        upcoming = next((lesson for lesson in lessons if lesson.id not in self._finished), None)
        return [(lesson, self._state(lesson, upcoming)) for lesson in lessons]

    def _state(self, lesson: Lesson, upcoming: Lesson | None) -> LessonState:
        if lesson is upcoming:
            return LessonState.NEXT
        if lesson.id not in self._finished:
            return LessonState.WAITING
        if lesson.id in self._helped:
            return LessonState.FINISHED_WITH_HELP
        return LessonState.FINISHED

    def modes(self) -> dict[str, places.Place]:
        """What the course offers besides lessons, by its `home.` catalogue key. Only a game has any."""
        game = self.course.name
        if game not in NAMES:
            return {}
        return {
            "play": places.NewMatch(game),
            "drill": places.Drills(game),
            "quiz": places.NewQuiz(game),
            "rules": places.RulesCard(game),
            "playbook": places.Playbook(game),
        }
