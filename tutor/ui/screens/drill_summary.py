"""How a run of drills went, with each drill to look at again."""

from functools import partial

from tutor.course.drills.drill import Drill
from tutor.progress.drilling import Posed, Repeats, Run, Tried, rating_of
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import meter
from tutor.ui.screens.drill import DrillScreen, RunScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry


class SummaryScreen(ListScreen):
    HELP = "drill.help.summary"
    LOOK_FIRST = True

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    def heading(self) -> str:
        return self.words("drill.summary.heading")

    def _actions(self) -> list[Entry]:
        again = Entry(self.words("drill.summary.again"), self._again)
        back = Entry(self.words("drill.summary.back"), self.leave)
        return [back] if isinstance(self.run, Repeats) else [again, back]

    def _again(self) -> None:
        run = self.run
        self.app.switch_screen(RunScreen(Run(run.store, run.bank, run.choice, run.mode, run.rng)))

    def entries(self) -> list[Entry | None]:
        tries = [
            Entry(
                f"{'✓' if right else '○' if shown else '✗'} {number:>2}  "
                f"{self.words(f'drill.theme.{posed.drill.theme}')}",
                partial(self._look_at, posed),
            )
            for number, (posed, right, shown) in enumerate(self.run.tries, 1)
        ]
        return [*self._actions(), *([None] if tries else []), *tries]

    def _look_at(self, posed: Posed) -> None:
        self.app.push_screen(DrillScreen(posed))

    def detail(self, index: int) -> list[Block]:
        index -= len(self._actions())
        return self._summary() if index < 0 else self._about(self.run.tries[index])

    def _summary(self) -> list[Block]:
        run, words = self.run, self.words
        score = [line(words(f"drill.summary.{run.mode}", score=run.score, tries=len(run.tries)), "heading")]
        if run.mode == "set":
            score.append(line(meter(run.score / len(run.tries), 20)))
        elif run.score > run.best_before:
            score.append(line(words("drill.summary.record"), "good", "★ "))
        elif run.best_before:
            score.append(line(words("drill.summary.best", best=run.best_before)))
        ratings = [
            line(
                words(
                    "drill.summary.rating",
                    theme=words(f"drill.theme.{theme}"),
                    before=f"{before:.0f}",
                    now=f"{now:.0f}",
                )
            )
            for theme, before in run.ratings_before.items()
            if (now := rating_of(self.store, theme).rating) != before
        ]
        missed = any(isinstance(posed.drill, Drill) and not right for posed, right, _ in run.tries)
        return spaced(score, ratings, [line(words("drill.summary.misses"), "quiet")] if missed else [])

    def _about(self, tried: Tried) -> list[Block]:
        words, drill = self.words, tried.posed.drill
        about = [line(words(drill.rule), "heading")]
        if isinstance(drill, Drill) and drill.opposite:
            about.append(line(words("drill.summary.opposite")))
        return spaced(about, [line(words("drill.summary.look-again"), "quiet")])
