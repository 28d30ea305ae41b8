"""What the learner knows: an overview with charts, and each course's skills."""

from datetime import date
from functools import partial
from itertools import islice
from math import ceil, floor
from statistics import fmean

from rich.cells import cell_len

from tutor.activities import places
from tutor.progress.exam import best_mark
from tutor.progress.examiner import LESSON_LENGTH, PRACTICE_LENGTH, Examiner
from tutor.progress.memory import DAY
from tutor.progress.skills import Skill, masteries, weakest
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import Chart, meter
from tutor.ui.commands import Command
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry

WEAKEST = 4
OVERVIEW, RATINGS = ":overview", ":ratings"


class ProgressScreen(ListScreen):
    HELP = "progress.help"
    LOOK_FIRST = True

    def __init__(self) -> None:
        super().__init__()
        self.examiner = Examiner(self.store, self.app.library, self.app.rng)

    @property
    def shown(self) -> str:
        return self.menu.entry.name if self.menu.entry else OVERVIEW

    @property
    def game(self) -> str:
        return self.shown if self.shown in self.app.library.courses else super().game

    def heading(self) -> str:
        return f"{self.words('home.progress')}  {self.store.profile.name}"

    def entries(self) -> list[Entry | None]:
        words = self.words
        self.mastery = masteries(self.store)
        courses = [
            Entry(self._label(name), partial(self._practise_course, name), name)
            for name in self.app.library.courses
        ]
        return [
            Entry(words("progress.overview"), self._practise_weakest, OVERVIEW),
            Entry(
                words("progress.ratings"),
                partial(self.app.follow, f"drill:{self.app.learner.last_course}"),
                RATINGS,
            ),
            None,
            *courses,
        ]

    def _skills(self, course: str) -> list[Skill]:
        return [Skill(course, rule) for rule in self.examiner.pool(course).taught]

    def _course_mastery(self, course: str) -> float:
        # A course that has not been touched is not even read.
        begun = any(skill.course == course for skill in self.mastery)
        return fmean([self.mastery.get(skill, 0) for skill in self._skills(course)] or [0]) if begun else 0

    def _label(self, course: str) -> str:
        name, share = self.app.course_name(course), f"{self._course_mastery(course):.0%}"
        return f"{name}{' ' * ((34 if self.roomy else 26) - cell_len(name) - len(share))} {share}"

    def detail(self, index: int) -> list[Block]:
        if self.shown == OVERVIEW:
            return self._overview()
        return self._ratings() if self.shown == RATINGS else self._course(self.shown)

    def _overview(self) -> list[Block]:
        words, memories, days = self.words, self.store.skills().values(), self.store.days()
        if not days:
            return [line(words("progress.empty"))]
        asked, correct = sum(memory.asked for memory in memories), sum(memory.correct for memory in memories)
        totals = line(words("progress.totals", asked=asked, share=100 * correct // max(asked, 1)))
        shares = [100 * day.correct / max(day.asked, 1) for day in days]
        chart = Chart(shares, 0, 100, "%", days[0].day[5:], days[-1].day[5:], 8 if self.roomy else 4)
        weak = [self._row(skill, named=True) for skill in self._weakest()]
        return spaced(
            [totals],
            [line(words("progress.accuracy"), "heading"), chart],
            [line(words("progress.weakest"), "heading"), *(weak or [line(words("progress.none-weak"))])],
        )

    def _ratings(self) -> list[Block]:
        words, charts = self.words, []
        for theme, rating in self.store.ratings().items():
            times, values = zip(*self.store.rating_history(theme) or [(0, rating.rating)], strict=True)
            low, high = 50 * floor((min(values) - 1) / 50), 50 * ceil(max(values) / 50)
            first, last = (f"{date.fromtimestamp(max(time, DAY)):%m-%d}" for time in (times[0], times[-1]))
            title = words(
                "progress.rating",
                theme=skill_name(theme, words),
                rating=str(round(rating.rating)),
            )
            charts.append([line(title, "heading"), Chart(values, low, high, "", first, last)])
        return spaced(*charts) or [line(words("progress.no-ratings"))]

    def _course(self, course: str) -> list[Block]:
        words, best = self.words, best_mark(self.store, course)
        exam = [line(words("progress.exam", best=best), "quiet")] if best >= 0 else []
        title = line(f"{self.app.course_name(course)}  {self._course_mastery(course):.0%}", "heading")
        return spaced([title, *exam], [self._row(skill) for skill in self._skills(course)])

    def _row(self, skill: Skill, named: bool = False) -> Block:
        share, name = self.mastery.get(skill), skill_name(skill.rule, self.words)
        if named:
            name = f"{name} · {self.app.course_name(skill.course)}"
        bullet = f"{meter(share or 0, 5, '●○')} {'–' if share is None else f'{share:.0%}':>4} "
        return line(name, "quiet" if share is None else "", bullet, partial(self._practise_skill, skill))

    def _weakest(self) -> list[Skill]:
        """Those of the highlighted course, or of them all, that a quiz or a drill can ask."""
        courses, drilled = self.app.library.courses, self.store.ratings()
        among = [
            skill
            for skill in self.mastery
            if skill.course in ([self.shown] if self.shown in courses else courses)
        ]
        askable = (
            skill
            for skill in weakest(self.store, among)
            if skill.rule in drilled or self.examiner.pool(skill.course).can_ask(skill.rule)
        )
        return list(islice(askable, WEAKEST))

    def _practise(self, skills: list[Skill]) -> None:
        self.app.go(
            places.Questions(
                self.examiner.on_skills(skills, LESSON_LENGTH if len(skills) == 1 else PRACTICE_LENGTH)
            )
        )

    def _practise_skill(self, skill: Skill) -> None:
        # Imported late: the drills bring in the search.
        from tutor.progress.drilling import theme_of

        if theme := theme_of(skill.rule):
            self.app.follow(f"drill:{theme}")
        else:
            self._practise([skill])

    def _practise_weakest(self) -> None:
        weak = self._weakest()
        if weak and weak[0].rule in self.store.ratings():
            self._practise_skill(weak[0])
        elif weak:
            self._practise(weak)
        else:
            self.app.tell(self.words("progress.none-weak"))

    def _practise_course(self, course: str) -> None:
        self.app.follow(f"quiz:{course}")

    def acting(self) -> list[Command]:
        return [Command("w", self.words("progress.practise"), self._practise_weakest), *super().acting()]
