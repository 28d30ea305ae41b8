"""Today's set: the skills that are due, the misses that come back, and then the next lesson."""

from functools import partial

from tutor.activities import places
from tutor.course.drills.bank import shipped_bank
from tutor.course.drills.drill import Drill
from tutor.course.prose import speak
from tutor.progress.agenda import agenda
from tutor.progress.drilling import Refresher, Repeats, Run
from tutor.progress.examiner import Examiner
from tutor.progress.skills import next_lesson
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry


class TodayScreen(ListScreen):
    HELP = "progress.today.help"

    def __init__(self) -> None:
        super().__init__()
        self.examiner = Examiner(self.store, self.app.library, self.app.rng)

    def heading(self) -> str:
        return self.words("home.today")

    def entries(self) -> list[Entry | None]:
        words, app = self.words, self.app
        self.due, self.tactics, drills, mistakes = agenda(self.store, app.library)
        self.lesson = next_lesson(self.store, app.library, app.learner.last_course)
        parts = (
            ("review", "progress.today.review", len(self.due), self._review),
            ("tactics", "progress.today.tactics", len(self.tactics), self._drill_tactics),
            ("drills", "drill.today", len(drills), partial(self._repeat, drills)),
            ("mistakes", "progress.mistakes.entry", len(mistakes), self._rethink),
        )
        entries = [Entry(words(key, count=count), run, name) for name, key, count, run in parts if count]
        self.waiting = bool(entries)
        if self.lesson:
            lesson = partial(app.follow, f"lesson:{self.lesson.id}")
            entries.append(Entry(words("progress.today.lesson"), lesson, "lesson"))
        return [*entries, Entry(words("progress.today.mixed"), partial(app.follow, "quiz:"), "mixed")]

    def detail(self, index: int) -> list[Block]:
        words, name = self.words, self.menu.entries[index].name
        if name in ("review", "tactics"):
            skills = [
                line(f"{skill_name(rule, words)} · {self.app.course_name(course)}", bullet="• ")
                for course, rule in (self.due if name == "review" else self.tactics)
            ]
            return spaced([line(words("progress.today.about-review"))], skills)
        if name in ("drills", "mistakes"):
            return [line(words("drill.today.about" if name == "drills" else "progress.mistakes.about"))]
        clear = [] if self.waiting else [line(words("progress.today.clear"), "good", "✓ ")]
        if name == "lesson" and self.lesson:
            course = line(self.app.course_name(self.lesson.course), "quiet")
            return spaced(clear, [line(speak(self.lesson.title, words), "heading"), course])
        return spaced(clear, [line(words("quiz.about.mixed"))])

    def _review(self) -> None:
        self.app.go(places.Questions(self.examiner.review(self.due), "quiz.review"))

    def _drill_tactics(self) -> None:
        themes = list(self.tactics.values())
        self._drill(Refresher(self.store, shipped_bank(), themes, self.app.rng))

    def _repeat(self, drills: list[Drill]) -> None:
        self._drill(Repeats(self.store, shipped_bank(), drills, self.app.rng))

    def _drill(self, run: Run) -> None:
        self.app.go(places.DrillRun(run))

    def on_screen_suspend(self) -> None:
        self.first_highlight = 0  # on coming back, Enter goes on with whatever is left

    def _rethink(self) -> None:
        self.app.follow("mistakes:")
        self.redraw()  # if none of them still replays, nothing opens and the entry goes
