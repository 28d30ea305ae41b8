"""A run of drills, one at a time; and one of them looked at again."""

from math import ceil

from tutor.activities.counting import Counting
from tutor.activities.drill import Drilling
from tutor.activities.drill_run import DrillRun, unrated_drill
from tutor.coach.playbook import playbook_for
from tutor.course.drills.drill import Drill
from tutor.progress.drilling import Posed, Run
from tutor.progress.principle_run import PrincipleRun
from tutor.ui.blocks import Block, line
from tutor.ui.panels.counting import CountingPanel
from tutor.ui.panels.drill import DrillPanel
from tutor.ui.panels.panel import Look, Panel
from tutor.ui.screens.stage import Stage

TICK = 0.25  # seconds
STARS = 3  # for the hardest drills


def _panel(drill: Drilling | Counting, look: Look) -> Panel:
    if isinstance(drill, Drilling):
        return DrillPanel(drill, look)
    return CountingPanel(drill, look)


class DrillScreen(Stage):
    HELP = "drill.help.table"
    activity: Drilling | Counting

    def __init__(self, posed: Posed) -> None:
        super().__init__()
        self.drill = posed.drill
        self.activity = unrated_drill(self.context, posed)

    @property
    def game(self) -> str:
        return self.drill.game

    def heading(self) -> str:
        return self.words(f"drill.theme.{self.drill.theme}")

    def panel(self) -> Panel:
        return _panel(self.activity, self.look())


class RunScreen(Stage):
    HELP = "drill.help.table"
    activity: DrillRun

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
        self.activity = DrillRun(self.context, run)

    @property
    def game(self) -> str:
        return self.activity.posed.drill.game

    def panel(self) -> Panel:
        return _panel(self.activity.current, self.look())

    def on_mount(self) -> None:
        if self.run.mode == "timed":
            self.set_interval(TICK, self.tick)

    def tick(self) -> None:
        if not self.is_active:
            return
        before = self.heading()
        self.activity.tick(TICK)
        self.catch_up()
        if self.heading() != before:
            self.show_header()

    def heading(self) -> str:
        run = self.run
        if isinstance(run, PrincipleRun) and self.activity.posed.kind == "by-principle":
            name = playbook_for(run.game).name(run.principle)
            return self.words(
                "playbook.drills.heading", name=name, number=self.activity.number, length=run.length
            )
        theme = self.activity.posed.drill.theme
        if run.choice.mixed and not self.activity.current.tried:
            theme = "mix"  # which keeps the theme to itself until the drill is answered
        minutes, seconds = divmod(max(0, ceil(run.seconds)), 60)
        return self.words(
            f"drill.heading.{run.mode}",
            theme=self.words(f"drill.theme.{theme}"),
            number=self.activity.number,
            length=run.length,
            score=run.score,
            clock=f"{minutes}:{seconds:02}",
        )

    def page(self) -> list[Block]:
        drill, kind = self.activity.posed
        if self.activity.current.tried or not isinstance(drill, Drill):
            return []
        return [*self._shortage(), *self._about(drill, kind)]

    def _shortage(self) -> list[Block]:
        """Said at the start of a set, and again where its other drills begin."""
        run = self.run
        if (
            not isinstance(run, PrincipleRun)
            or not run.is_short
            or len(run.tries) not in (0, len(run.drills))
        ):
            return []
        name, count = playbook_for(run.game).name(run.principle), len(run.drills)
        return [
            line(
                self.words(f"playbook.drills.{'few' if count else 'none'}", name=name, count=count),
                "hint",
                "• ",
            )
        ]

    def _about(self, drill: Drill, kind: str) -> list[Block]:
        match kind:
            case "fresh":
                stars = ("★" * drill.level).ljust(STARS, "☆")
                return [line(self.words("drill.level", stars=stars), "quiet")]
            case "repeat" | "stand-in":
                return [line(self.words(f"drill.{kind}"), "hint", "• ")]
            case "twin":
                return [line(self.words(f"drill.twin.{drill.cue}"), "hint", "• ")]
        return [line(self.words("playbook.drills.unrated"), "quiet")]
