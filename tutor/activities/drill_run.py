"""A run of drills, one at a time; and one of them looked at again."""

from collections.abc import Callable

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.counting import Counting
from tutor.activities.drill import Drilling
from tutor.activities.intents import Intent
from tutor.activities.requests import Go, Signal
from tutor.course.drills.drill import Drill
from tutor.progress.drilling import Posed, Run
from tutor.progress.first_tries import look_at_drill


def begin_drill(
    context: Context, posed: Posed, judged: Callable[[bool, bool], None], onward: Callable[[], None]
) -> Drilling | Counting:
    if isinstance(posed.drill, Drill):
        return Drilling(context, posed.drill, judged, onward)
    return Counting(context, posed.drill, judged, onward)


def unrated_drill(context: Context, posed: Posed) -> Drilling | Counting:
    """One that is not rated, then or later."""
    return begin_drill(
        context,
        posed,
        judged=lambda right, shown: look_at_drill(context.store, posed.drill.id),
        onward=lambda: context.outbox.put(Signal.LEAVE),
    )


class DrillRun(Activity):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.run = run
        self.number = 0
        self._pose()

    @property
    def current(self) -> Drilling | Counting:
        return self._drill

    def handle(self, intent: Intent) -> None:
        self._drill.handle(intent)

    def tick(self, seconds: float) -> None:
        """The clock runs only while a drill awaits its first try, so that reading the reasons is free."""
        if self._drill.tried:
            return
        self.run.seconds -= seconds
        if self.run.over:
            self._finish()

    def _pose(self) -> None:
        self.number += 1
        self.posed = self.run.pose()
        self._drill = begin_drill(self.context, self.posed, self._record, self._onward)

    def _record(self, right: bool, shown: bool) -> None:
        self.run.record(self.posed, right, shown)

    def _onward(self) -> None:
        if self.run.over:
            self._finish()
        else:
            self._pose()

    def _finish(self) -> None:
        self.outbox.put(Go(places.DrillSummary(self.run), replace=True))
