"""Where the app can go. Whoever wants another screen names a place, and `tutor.ui.routes` opens it.

Lessons and the store name places in text, such as `lesson:dasanjia/wind`. Only `parse` reads that.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

# Not lazy imports: a dataclass looks its annotations up, which would load all of these at start-up.
if TYPE_CHECKING:
    from tutor.progress.drilling import Posed, Run
    from tutor.progress.quiz import Answered, Quiz
    from tutor.real_table.followed_deal import FollowedDeal
    from tutor.rules.deal import Deal
    from tutor.rules.match import Match


class Place:
    """Places of one kind are equal if they hold the same things."""

    # Written once here, since generating them for each dataclass would slow the start.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class Home(Place): ...


# Within reach of every screen.


class Help(Place): ...


class Settings(Place): ...


@dataclass(eq=False, repr=False)
class Glossary(Place):
    term: str = ""


@dataclass(eq=False, repr=False)
class RulesCard(Place):
    course: str


@dataclass(eq=False, repr=False)
class Playbook(Place):
    game: str = ""  # by default that of the screen below, at the principle that it last spoke of


@dataclass(eq=False, repr=False)
class Links(Place):
    """A choice among a page's links."""

    links: list[tuple[str, str]]  # the text and the target of each


# Lessons.


@dataclass(eq=False, repr=False)
class Course(Place):
    """Home, at a course's map."""

    name: str


@dataclass(eq=False, repr=False)
class Lesson(Place):
    id: str

    @property
    def link(self) -> str:
        return f"lesson:{self.id}"


@dataclass(eq=False, repr=False)
class LessonFolders(Place):
    opening: Path | None = None


# Matches and their deals.


@dataclass(eq=False, repr=False)
class NewMatch(Place):
    game: str


@dataclass(eq=False, repr=False)
class SavedMatch(Place):
    game: str

    @property
    def link(self) -> str:
        return f"resume:{self.game}"


@dataclass(eq=False, repr=False)
class Play(Place):
    match: Match
    table: dict[str, Any]  # its seating and level, as they are saved with it
    replaces: Match | None = None  # the saved match that a new one gives up


@dataclass(eq=False, repr=False)
class MatchScores(Place):
    match: Match
    you: int | None


class History(Place): ...


@dataclass(eq=False, repr=False)
class SavedDeal(Place):
    deal: Deal
    own_seat: int | None = None  # where the learner sat, if they played it
    time: float | None = None


@dataclass(eq=False, repr=False)
class Review(Place):
    deal: Deal
    seats: tuple[int, ...]
    level: str = "strong"  # of the opponents in another try


@dataclass(eq=False, repr=False)
class Replay(Place):
    deal: Deal
    seat: int


@dataclass(eq=False, repr=False)
class PlayAgain(Place):
    deal: Deal
    seat: int


@dataclass(eq=False, repr=False)
class SaveRecord(Place):
    deal: Deal
    time: float | None = None  # for the file's name; by default, now


# Drills and quizzes.


@dataclass(eq=False, repr=False)
class Drills(Place):
    name: str  # a game or a theme to highlight, or the id of a drill to look at


@dataclass(eq=False, repr=False)
class PrincipleDrills(Place):
    game: str
    principle: str


@dataclass(eq=False, repr=False)
class DrillRun(Place):
    run: Run


@dataclass(eq=False, repr=False)
class DrillSummary(Place):
    run: Run


@dataclass(eq=False, repr=False)
class OneDrill(Place):
    posed: Posed


@dataclass(eq=False, repr=False)
class NewQuiz(Place):
    subject: str = ""  # a course, or a lesson's id. Anything else gives a mixed quiz

    @property
    def link(self) -> str:
        return f"quiz:{self.subject}"


@dataclass(eq=False, repr=False)
class Questions(Place):
    quiz: Quiz
    title: str = "quiz.practice"  # a catalogue key. An exam has its own


@dataclass(eq=False, repr=False)
class QuizResult(Place):
    quiz: Quiz


@dataclass(eq=False, repr=False)
class MissedQuestion(Place):
    miss: Answered


# The learner.


class Today(Place): ...


class Mistakes(Place): ...


class Progress(Place): ...


class Profiles(Place): ...


# A real table.


class RealTable(Place): ...


class PositionForm(Place): ...


class Referee(Place): ...


@dataclass(eq=False, repr=False)
class ScoreSheet(Place):
    saved: dict[str, Any] | None = None  # by default, the sheet that was last used


@dataclass(eq=False, repr=False)
class NewRealDeal(Place):
    followed: FollowedDeal


@dataclass(eq=False, repr=False)
class SavedRealDeal(Place):
    saved: dict[str, Any] | None = None  # by default, the deal that was last followed

    link = "real:resume"


def parse(link: str) -> Place | None:
    """The place that a link names, if it names one."""
    scheme, _, name = link.partition(":")
    if scheme in _WITH_A_NAME:
        return _WITH_A_NAME[scheme](name)
    if scheme == "own":
        return LessonFolders(Path(name) if Path(name).is_absolute() else None)
    kind = _FIXED.get(link) or _FIXED.get(scheme)
    return kind() if kind else None


_WITH_A_NAME: dict[str, Callable[[str], Place]] = {
    "course": Course,
    "drill": Drills,
    "lesson": Lesson,
    "play": NewMatch,
    "playbook": Playbook,
    "quiz": NewQuiz,
    "resume": SavedMatch,
    "rules": RulesCard,
    "term": Glossary,
}
_FIXED: dict[str, Callable[[], Place]] = {
    "help": Help,
    "history": History,
    "mistakes": Mistakes,
    "profiles": Profiles,
    "progress": Progress,
    "real": RealTable,
    "real:position": PositionForm,
    "real:referee": Referee,
    "real:resume": SavedRealDeal,
    "real:tally": ScoreSheet,
    "settings": Settings,
    "today": Today,
}
