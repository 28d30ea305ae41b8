"""A run of drills: which comes next, and what a first try at it changes in the store."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple
from zlib import crc32

from tutor.course.drills.bank import Bank
from tutor.course.drills.counting import Count
from tutor.course.drills.drill import Drill
from tutor.course.drills.rating import COMFORT, START, rerated
from tutor.course.drills.themes import all_counts, all_themes, count_of, themes_of
from tutor.progress.first_tries import leave_for_tomorrow, seen_drills
from tutor.progress.store import Store
from tutor.progress.store.ratings import Rating
from tutor.progress.store.repeats import Repeat

Mode = Literal["set", "streak", "timed"]

SET_LENGTH = 8
COUNTS_IN_A_SET = 4
SECONDS = 120  # of thinking, in a timed run
PENALTY = 10  # seconds for a miss, so that guessing does not pay
CLIMB = 25  # rating points by which each right answer makes a streak or a timed run harder
NEAREST = 10  # the next drill is one of this many that are closest to the rating sought


class Posed(NamedTuple):
    drill: Drill | Count
    # A fresh drill is rated. A repeat was met before, and a twin follows the drill that it is like.
    # A stand-in is asked in place of a missed drill that has left the bank.
    # One that is chosen by its principle has its answer half given away.
    kind: Literal["fresh", "repeat", "twin", "stand-in", "by-principle"] = "fresh"


class Due(NamedTuple):
    """A miss that has come due, and the drill that is asked for it."""

    repeat: Repeat
    drill: Drill


class Tried(NamedTuple):
    posed: Posed
    right: bool
    shown: bool = False  # the answer was asked for


@dataclass(frozen=True)
class Choice:
    """What is drilled."""

    name: str  # a theme, or the game whose themes are mixed
    themes: Sequence[str]

    @property
    def mixed(self) -> bool:
        return len(self.themes) > 1

    @property
    def is_counting(self) -> bool:
        return any(theme in all_counts() for theme in self.themes)

    @property
    def modes(self) -> list[Mode]:
        """Watching tricks takes as long as it takes, so counting has no timed run."""
        if self.is_counting:
            return ["set", "streak"]
        return ["set", "streak", "timed"]


def choices_of(game: str, bank: Bank) -> list[Choice]:
    """A mix of the game's themes, each of them alone, and its counting drill."""
    stocked = bank.themes()
    names = [theme.name for theme in themes_of(game) if theme.name in stocked]
    choices = [Choice(name, [name]) for name in names]
    if len(names) > 1:
        choices.insert(0, Choice(game, names))
    if count := count_of(game):
        choices.append(Choice(count.theme, [count.theme]))
    return choices


def _rules_by_theme() -> dict[str, str]:
    themes = {name: theme.rule for name, theme in all_themes().items()}
    return themes | {name: count.rule for name, count in all_counts().items()}


def rule_of(theme: str) -> str:
    """The name under which a theme's rating is kept."""
    return _rules_by_theme()[theme]


def theme_of(rule: str) -> str | None:
    """The theme that drills a skill, if one does."""
    return next((theme for theme, drilled in _rules_by_theme().items() if drilled == rule), None)


def rating_of(store: Store, theme: str) -> Rating:
    return store.ratings().get(rule_of(theme), Rating(START, 0))


def best_run(store: Store, choice: Choice, mode: Mode) -> int:
    return int(store.get(f"best-{mode}:{choice.name}", 0))


class Run:
    def __init__(self, store: Store, bank: Bank, choice: Choice, mode: Mode, rng: Random) -> None:
        self.store = store
        self.bank = bank
        self.choice = choice
        self.mode = mode
        self.rng = rng
        self.length = COUNTS_IN_A_SET if choice.is_counting else SET_LENGTH
        self.tries: list[Tried] = []
        self.seconds = float(SECONDS)
        self.seen = seen_drills(store)
        self.ratings_before = {theme: rating_of(store, theme).rating for theme in choice.themes}
        self.best_before = best_run(store, choice, mode)

    @property
    def score(self) -> int:
        return sum(tried.right for tried in self.tries)

    @property
    def over(self) -> bool:
        if self.mode == "set":
            return len(self.tries) >= self.length
        if self.mode == "streak":
            return self.score < len(self.tries)
        return self.seconds <= 0

    def again(self) -> Run:
        return Run(self.store, self.bank, self.choice, self.mode, self.rng)

    def pose(self) -> Posed:
        if twin := self._twin():
            return Posed(twin, "twin")
        # A theme comes up as often as it has drills, so that a mix is mostly the common tactics.
        themes = self.choice.themes
        weights = [max(1, len(self.bank.of(theme))) for theme in themes]
        (theme,) = self.rng.choices(themes, weights)
        return self.pose_from(theme)

    def pose_from(self, theme: str) -> Posed:
        rating = rating_of(self.store, theme).rating
        # A streak or a timed run starts level for everyone, so that its scores compare.
        sought: float = START - COMFORT + CLIMB * self.score
        if self.mode == "set":
            sought = rating - COMFORT
        if count := all_counts().get(theme):
            return Posed(count.near(sought, self.rng))
        drill = self._near(theme, sought)
        return Posed(drill, "repeat" if drill.id in self.seen else "fresh")

    def _twin(self) -> Drill | None:
        if not self.tries or self.mode != "set":
            return None
        last = self.tries[-1].posed.drill
        if isinstance(last, Drill) and last.twin not in self.seen:
            return self.bank.find(last.twin)
        return None

    def candidates(self, theme: str) -> list[Drill]:
        return list(self.bank.of(theme).values())

    def _near(self, theme: str, sought: float) -> Drill:
        drills = self.candidates(theme)
        # An open drill is slow to read and is played to the end, which does not suit a clock.
        drills = [drill for drill in drills if not (drill.open and self.mode == "timed")] or drills
        met = {tried.posed.drill.id for tried in self.tries}
        fresh = [drill for drill in drills if drill.id not in self.seen]
        not_in_this_run = [drill for drill in drills if drill.id not in met]
        drills = fresh or not_in_this_run or drills
        # Opposite cases are rated higher, so by rating alone a beginner would never meet one.
        model = self.rng.choice(drills)
        alike = [drill for drill in drills if (drill.opposite, drill.open) == (model.opposite, model.open)]
        self.rng.shuffle(alike)
        alike.sort(key=lambda drill: abs(drill.rating - sought))
        return self.rng.choice(alike[:NEAREST])

    def record(self, posed: Posed, right: bool, shown: bool = False) -> None:
        """Stores the first try since a drill was posed. Call it before the feedback shows."""
        drill = posed.drill
        store = self.store
        self.tries.append(Tried(posed, right, shown))
        if not right:
            self.seconds -= PENALTY
        with store.together():
            self.seen |= seen_drills(store)  # another copy of the app may have set it meanwhile
            if drill.id in self.seen:
                leave_for_tomorrow(store, drill.rule, drill.game)
            else:
                self._rate(posed, right)
            self._remember(drill, right)
            if self.mode != "set" and (score := self.score) > self.best_before:
                store.update(f"best-{self.mode}:{self.choice.name}", 0, lambda best: max(best, score))
        self.seen.add(drill.id)

    def _rate(self, posed: Posed, right: bool) -> None:
        drill = posed.drill
        store = self.store
        store.record_answer(drill.rule, drill.game, "drill", drill.id, right)
        # A twin has been half given away, and a clock makes for slips, so neither moves the rating.
        if posed.kind == "fresh" and self.mode != "timed":
            announced = not self.choice.mixed and isinstance(drill, Drill)
            rating = rerated(*rating_of(store, drill.theme), drill.rating, right, announced)
            store.set_rating(rule_of(drill.theme), rating)

    def _remember(self, drill: Drill | Count, right: bool) -> None:
        if isinstance(drill, Drill) and not right:
            self.store.keep_drill(drill.id, drill.rule, drill.game)


class Repeats(Run):
    """Missed drills that have come due."""

    def __init__(self, store: Store, bank: Bank, due: Sequence[Due], rng: Random) -> None:
        super().__init__(store, bank, Choice("", ()), "set", rng)
        self.due = due
        self.length = len(due)

    def pose(self) -> Posed:
        repeat, drill = self.due[len(self.tries)]
        return Posed(drill, "repeat" if drill.id == repeat.item else "stand-in")

    def _remember(self, drill: Drill | Count, right: bool) -> None:
        self.store.review_repeat(self.due[len(self.tries) - 1].repeat, right)


class Refresher(Run):
    """A new drill for each tactic that has come due."""

    def __init__(self, store: Store, bank: Bank, themes: Sequence[str], rng: Random) -> None:
        super().__init__(store, bank, Choice("", themes), "set", rng)
        self.length = len(themes)

    def pose(self) -> Posed:
        return self.pose_from(self.choice.themes[len(self.tries)])

    def candidates(self, theme: str) -> list[Drill]:
        # Some of a theme's drills test a neighbouring skill, and would leave this one due.
        drills = super().candidates(theme)
        rule = rule_of(theme)
        return [drill for drill in drills if drill.rule == rule] or drills


def due_drills(store: Store, bank: Bank) -> list[Due]:
    """A set's worth at most. A miss keeps its place and its schedule when its drill leaves the bank."""
    repeats = store.due_repeats(kind="drill")
    taken = {repeat.item for repeat in repeats}
    due: list[Due] = []
    for repeat in repeats:
        if len(due) == SET_LENGTH:
            break
        if drill := bank.find(repeat.item) or _stand_in(bank, repeat, taken):
            due.append(Due(repeat, drill))
            taken.add(drill.id)
        else:
            store.drop_repeat(repeat)  # its game has no drills at all
    return due


def _stand_in(bank: Bank, repeat: Repeat, taken: set[str]) -> Drill | None:
    """A drill of the same skill, or else of the same theme or game. It is the same one each time."""
    themes = [theme.name for theme in all_themes().values() if theme.game == repeat.game]
    own = bank.of(repeat.item.rpartition("-")[0])
    drills = list(own.values()) or [drill for theme in themes for drill in bank.of(theme).values()]

    def distance(drill: Drill) -> tuple[bool, bool, bool, int]:
        # The lot is drawn by ids alone, so that other drills may come and go without changing it.
        lot = crc32(f"{repeat.item} {drill.id}".encode())
        return drill.id in taken, drill.rule != repeat.skill, drill.opposite, lot

    return min(drills, key=distance, default=None)
