"""The move, among a stretch of other players' moves, with which a deal's prospects changed most."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.rules.view import View
lazy from tutor.coach.search import outlook
lazy from tutor.coach.trials import Stopped


class Swing(NamedTuple):
    """How the value of a deal changed between two points, each counted in moves made."""

    start: int
    end: int
    before: float
    after: float

    @property
    def size(self) -> float:
        return self.after - self.before


def narrowed(view: View, swing: Swing, samples: int | None = None, stop: Callable[[], bool] = bool) -> Swing:
    """One move of a swing, found by halving it. `view` is from its end or later."""
    views, way = view.history(), 1 if swing.size > 0 else -1
    while swing.end - swing.start > 1:
        if stop():
            raise Stopped
        middle = (swing.start + swing.end) // 2
        value = outlook(views[middle], samples=samples).value
        halves = swing._replace(end=middle, after=value), swing._replace(start=middle, before=value)
        swing = max(halves, key=lambda half: way * half.size)
    return swing
