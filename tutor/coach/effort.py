"""How much a search may do. By default that is a fixed amount of work, so every machine says the same."""

import math
from collections.abc import Callable
from time import monotonic

from tutor.coach.game_coach import GameCoach, Stop

type Progress = Callable[[float], object]  # hears the share of the work that is done

USUAL_SECONDS = 0.4  # a time limit longer than this allows more work, in proportion
WORK_A_SAMPLE = 50  # what a solver may do for each sample that is asked for


class Effort:
    def __init__(
        self,
        coach: GameCoach,
        seconds: float | None = None,
        samples: int | None = None,
        stop: Stop | None = None,
        progress: Progress | None = None,
    ) -> None:
        if not 0 <= (seconds or 0) < math.inf or (samples or 0) < 0:
            raise ValueError("seconds and samples must be finite and not negative")
        self.samples = samples
        self.is_none = seconds == 0 or samples == 0
        if samples is None:
            self.work = round(coach.work * max(1.0, (seconds or 0) / USUAL_SECONDS))
        else:
            self.work = samples * WORK_A_SAMPLE
        self._deadline = math.inf if seconds is None else monotonic() + seconds
        self._stop = stop or bool
        self._progress = progress

    def is_up(self) -> bool:
        return monotonic() > self._deadline or self._stop()

    def report(self, work: int) -> None:
        if self._progress:
            self._progress(min(1.0, work / self.work))

    def for_solver(self) -> Stop:
        """A solver that fails must leave time to sample."""
        halfway = (monotonic() + self._deadline) / 2
        return lambda: monotonic() > halfway or self._stop()
