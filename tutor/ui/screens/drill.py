"""A run of drills, one at a time; and one of them looked at again."""

from collections.abc import Callable
from math import ceil

from tutor.activities import places
from tutor.course.drills.drill import Drill
from tutor.progress.drilling import Posed, Run
from tutor.progress.first_tries import look_at_drill
from tutor.ui.activities.counting import Counting
from tutor.ui.activities.drilling import Drilling
from tutor.ui.blocks import Block, line
from tutor.ui.screens.stage import Stage

TICK = 0.25  # seconds


class DrillScreen(Stage):
    """By itself, a drill that is not rated, then or later."""

    HELP = "drill.help.table"
    activity: Drilling | Counting

    def __init__(self, posed: Posed) -> None:
        super().__init__()
        self.pose(posed, lambda right: look_at_drill(self.store, posed.drill.id), self.leave)

    def pose(self, posed: Posed, judged: Callable[[bool], None], onward: Callable[[], None]) -> None:
        self.posed, drill = posed, posed.drill
        if isinstance(drill, Drill):
            self.activity = Drilling(self, drill, judged, onward)
        else:
            self.activity = Counting(self, drill, judged, onward)

    @property
    def game(self) -> str:
        return self.posed.drill.game

    def heading(self) -> str:
        return self.words(f"drill.theme.{self.posed.drill.theme}")


class RunScreen(DrillScreen):
    def __init__(self, run: Run) -> None:
        super().__init__(run.pose())
        self.run = run
        self.number = 1
        self.activity.judged, self.activity.onward = self._judged, self.onward

    def on_mount(self) -> None:
        if self.run.mode == "timed":
            self.set_interval(TICK, self.tick)

    def _judged(self, right: bool) -> None:
        self.run.record(self.posed, right, isinstance(self.activity, Drilling) and self.activity.gave_up)

    def onward(self) -> None:
        if not self.run.over:
            self.number += 1
            self.pose(self.run.pose(), self._judged, self.onward)
            self.redraw()
        elif self.is_active:
            self.app.go(places.DrillSummary(self.run), replace=True)

    def tick(self) -> None:
        """The clock runs only while a drill awaits its first try, so that reading the reasons is free."""
        if self.is_active and not self.activity.tried:
            before = self.heading()
            self.run.seconds -= TICK
            if self.run.over:
                self.onward()
            elif self.heading() != before:
                self.show_header()

    def heading(self) -> str:
        run, words = self.run, self.words
        minutes, seconds = divmod(max(0, ceil(run.seconds)), 60)
        # A mix keeps the theme to itself until the drill is answered.
        named = not run.choice.mixed or self.activity.tried
        return words(
            f"drill.heading.{run.mode}",
            theme=super().heading() if named else words("drill.theme.mix"),
            number=self.number,
            length=run.length,
            score=run.score,
            clock=f"{minutes}:{seconds:02}",
        )

    def page(self) -> list[Block]:
        drill, kind = self.posed
        if self.activity.tried or not isinstance(drill, Drill):
            return []
        level: list[Block] = [
            line(self.words("drill.level", stars="★" * drill.level + "☆" * (3 - drill.level)), "quiet")
        ]
        if kind == "fresh":
            return level
        return [
            line(self.words("drill.repeat" if kind == "repeat" else f"drill.twin.{drill.cue}"), "hint", "• ")
        ]
