"""How a run of drills went, with each drill to look at again."""

from tutor.activities import places
from tutor.activities.menus.new_drill import another_run, rating_changes
from tutor.course.drills.drill import Drill
from tutor.progress.drilling import Repeats, Run, Tried
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import meter
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry, divided


def _sign(tried: Tried) -> str:
    if tried.right:
        return "✓"
    return "○" if tried.shown else "✗"


class SummaryScreen(ListScreen):
    HELP = "drill.help.summary"
    LOOK_FIRST = True

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    def heading(self) -> str:
        return self.words("drill.summary.heading")

    def _actions(self) -> list[Entry]:
        back = Entry(self.words("drill.summary.back"), self.leave)
        if isinstance(self.run, Repeats):
            return [back]
        return [Entry(self.words("drill.summary.again"), self._run_again), back]

    def _run_again(self) -> None:
        self.app.go(another_run(self.run), replace=True)

    def entries(self) -> list[Entry | None]:
        tries = []
        for number, tried in enumerate(self.run.tries, 1):
            theme = self.words(f"drill.theme.{tried.posed.drill.theme}")
            tries.append(self.entry_for(f"{_sign(tried)} {number:>2}  {theme}", places.OneDrill(tried.posed)))
        return divided(self._actions(), tries)

    def detail(self, index: int) -> list[Block]:
        actions = len(self._actions())
        if index < actions:
            return spaced(self._score(), self._ratings(), self._misses())
        return self._about(self.run.tries[index - actions])

    def _score(self) -> list[Block]:
        run = self.run
        words = self.words
        title = words(f"drill.summary.{run.mode}", score=run.score, tries=len(run.tries))
        rows: list[Block] = [line(title, "heading")]
        if run.mode == "set":
            rows.append(line(meter(run.score / len(run.tries), 20)))
        elif run.score > run.best_before:
            rows.append(line(words("drill.summary.record"), "good", "★ "))
        elif run.best_before:
            rows.append(line(words("drill.summary.best", best=run.best_before)))
        return rows

    def _ratings(self) -> list[Block]:
        rows: list[Block] = []
        for theme, (before, now) in rating_changes(self.run).items():
            name = self.words(f"drill.theme.{theme}")
            rows.append(
                line(self.words("drill.summary.rating", theme=name, before=f"{before:.0f}", now=f"{now:.0f}"))
            )
        return rows

    def _misses(self) -> list[Block]:
        # A missed count does not come back, since each is dealt afresh.
        if any(isinstance(tried.posed.drill, Drill) and not tried.right for tried in self.run.tries):
            return [line(self.words("drill.summary.misses"), "quiet")]
        return []

    def _about(self, tried: Tried) -> list[Block]:
        drill = tried.posed.drill
        about = [line(self.words(drill.rule), "heading")]
        if isinstance(drill, Drill) and drill.opposite:
            about.append(line(self.words("drill.summary.opposite")))
        return spaced(about, [line(self.words("drill.summary.look-again"), "quiet")])
