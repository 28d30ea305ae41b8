"""What is due today, and the next lesson."""

from collections.abc import Iterable
from functools import partial

from tutor.activities.menus.today import Chore, Today
from tutor.course.prose import speak
from tutor.progress.skills import Skill
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry

LABELS = frozendict(
    {
        Chore.REVIEW: "progress.today.review",
        Chore.TACTICS: "progress.today.tactics",
        Chore.DRILLS: "drill.today",
        Chore.MISTAKES: "progress.mistakes.entry",
        Chore.LESSON: "progress.today.lesson",
        Chore.MIXED: "progress.today.mixed",
    }
)


class TodayScreen(ListScreen):
    HELP = "progress.today.help"

    def __init__(self) -> None:
        super().__init__()
        self.today = Today(self.app.learner)

    def heading(self) -> str:
        return self.words("home.today")

    def reload(self) -> None:
        self.today.reload()
        self.next_highlight = 0  # Enter goes on with whatever is left

    def entries(self) -> list[Entry | None]:
        due = self.today.due
        return [
            Entry(self.words(LABELS[chore], count=due.get(chore, 0)), partial(self._start, chore), chore)
            for chore in self.today.chores
        ]

    def detail(self, index: int) -> list[Block]:
        words = self.words
        match self.today.chores[index]:
            case Chore.REVIEW:
                return self._skills(self.today.agenda.questions)
            case Chore.TACTICS:
                return self._skills(self.today.agenda.tactics)
            case Chore.DRILLS:
                return [line(words("drill.today.about"))]
            case Chore.MISTAKES:
                return [line(words("progress.mistakes.about"))]
            case Chore.LESSON if lesson := self.today.lesson:
                title = line(speak(lesson.title, words), "heading")
                course = line(self.app.course_name(lesson.course), "quiet")
                return spaced(self._all_clear(), [title, course])
        return spaced(self._all_clear(), [line(words("quiz.about.mixed"))])

    def _skills(self, skills: Iterable[Skill]) -> list[Block]:
        rows = [
            line(f"{skill_name(rule, self.words)} · {self.app.course_name(course)}", bullet="• ")
            for course, rule in skills
        ]
        return spaced([line(self.words("progress.today.about-review"))], rows)

    def _all_clear(self) -> list[Block]:
        if self.today.due:
            return []
        return [line(self.words("progress.today.clear"), "good", "✓ ")]

    def _start(self, chore: Chore) -> None:
        self.app.go(self.today.start(chore))
        if self.is_active:  # nothing opened, as when no mistake still replays, so the entry may go
            self.today.reload()
            self.redraw()
