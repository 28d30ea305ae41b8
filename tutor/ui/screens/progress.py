"""What the learner knows: an overview with charts, and each course's skills."""

from datetime import date
from functools import partial
from math import ceil, floor

from tutor.activities import places
from tutor.activities.menus.progress import Progress
from tutor.progress.exam import best_mark
from tutor.progress.memory import DAY
from tutor.progress.skills import Skill
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import Chart, meter
from tutor.ui.commands import Command
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry, divided, with_figure

# The names of two entries. No course's name has a colon.
OVERVIEW = ":overview"
RATINGS = ":ratings"
RATING_STEP = 50  # a chart's ends are multiples of this


class ProgressScreen(ListScreen):
    HELP = "progress.help"
    LOOK_FIRST = True

    def __init__(self) -> None:
        super().__init__()
        self.progress = Progress(self.app.learner)

    @property
    def highlighted_course(self) -> str | None:
        entry = self.menu.entry
        return entry.name if entry and entry.name in self.app.library.courses else None

    @property
    def game(self) -> str:
        return self.highlighted_course or super().game

    def heading(self) -> str:
        return f"{self.words('home.progress')}  {self.store.profile.name}"

    def reload(self) -> None:
        self.progress.reload()

    def entries(self) -> list[Entry | None]:
        summaries = [
            Entry(self.words("progress.overview"), self._practise_weakest, OVERVIEW),
            self.entry_for(
                self.words("progress.ratings"), places.Drills(self.app.learner.last_course), RATINGS
            ),
        ]
        courses = [
            self.entry_for(self._label(name), places.NewQuiz(name), name) for name in self.app.library.courses
        ]
        return divided(summaries, courses)

    def _label(self, course: str) -> str:
        return with_figure(
            self.app.course_name(course), f"{self.progress.mastery_of(course):.0%}", self.roomy
        )

    def detail(self, index: int) -> list[Block]:
        name = self.menu.entries[index].name
        if name == OVERVIEW:
            return self._overview()
        if name == RATINGS:
            return self._ratings()
        return self._course(name)

    def _overview(self) -> list[Block]:
        words = self.words
        days = self.store.days()
        if not days:
            return [line(words("progress.empty"))]
        memories = self.store.skills().values()
        asked = sum(memory.asked for memory in memories)
        correct = sum(memory.correct for memory in memories)
        totals = line(words("progress.totals", asked=asked, share=100 * correct // max(asked, 1)))

        shares = [100 * day.correct / max(day.asked, 1) for day in days]
        first, last = (day.day[len("2000-") :] for day in (days[0], days[-1]))
        chart = Chart(shares, 0, 100, "%", first, last, height=8 if self.roomy else 4)

        weak = [self._skill_row(skill, with_course=True) for skill in self.progress.weakest()]
        return spaced(
            [totals],
            [line(words("progress.accuracy"), "heading"), chart],
            [line(words("progress.weakest"), "heading"), *(weak or [line(words("progress.none-weak"))])],
        )

    def _ratings(self) -> list[Block]:
        charts = [self._rating_chart(theme, rating.rating) for theme, rating in self.store.ratings().items()]
        return spaced(*charts) or [line(self.words("progress.no-ratings"))]

    def _rating_chart(self, theme: str, rating: float) -> list[Block]:
        history = self.store.rating_history(theme) or [(0, rating)]
        times, values = zip(*history, strict=True)
        low = RATING_STEP * floor((min(values) - 1) / RATING_STEP)
        high = RATING_STEP * ceil(max(values) / RATING_STEP)
        # Windows has no date for a time within a day of the epoch.
        first, last = (f"{date.fromtimestamp(max(time, DAY)):%m-%d}" for time in (times[0], times[-1]))
        title = self.words("progress.rating", theme=skill_name(theme, self.words), rating=str(round(rating)))
        return [line(title, "heading"), Chart(values, low, high, "", first, last)]

    def _course(self, course: str) -> list[Block]:
        heading = [line(f"{self.app.course_name(course)}  {self.progress.mastery_of(course):.0%}", "heading")]
        best = best_mark(self.store, course)
        if best >= 0:
            heading.append(line(self.words("progress.exam", best=best), "quiet"))
        return spaced(heading, [self._skill_row(skill) for skill in self.progress.skills_of(course)])

    def _skill_row(self, skill: Skill, with_course: bool = False) -> Block:
        name = skill_name(skill.rule, self.words)
        if with_course:
            name += f" · {self.app.course_name(skill.course)}"
        practise = partial(self._practise, skill)
        share = self.progress.mastery.get(skill)
        if share is None:
            return line(name, "quiet", f"{meter(0, 5, '●○')}    – ", practise)
        return line(name, "", f"{meter(share, 5, '●○')} {share:>4.0%} ", practise)

    def _practise(self, skill: Skill) -> None:
        self.app.go(self.progress.practise(skill))

    def _practise_weakest(self) -> None:
        if place := self.progress.practise_weakest(self.highlighted_course):
            self.app.go(place)
        else:
            self.app.tell(self.words("progress.none-weak"))

    def acting(self) -> list[Command]:
        return [Command("w", self.words("progress.practise"), self._practise_weakest), *super().acting()]
