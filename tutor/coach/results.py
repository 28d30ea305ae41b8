"""What a move's playouts came to, layout by layout, and how far two moves' results differ."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tutor.coach.players import Judge
from tutor.rules.position import Position

# What is kept of each playout. See `Judge`.
VALUE: Final = 0
SUCCESS: Final = 1
CARRIED: Final = 2
KEPT: Final = 3

NO_MOVE: Final = -1  # a candidate that leaves the position as it is
FEWEST: Final = 24  # layouts below which an error cannot be measured


def judged(judge: Judge, end: Position, seat: i64) -> list[float]:
    return [judge.value(end, seat), 1.0 if judge.success(end, seat) else 0.0, judge.carried(end, seat)]


@final
class Candidate:
    def __init__(self, move: i64) -> None:
        self.move = move
        self.results = vec[float]()
        self.samples: i64 = 0

    def add(self, results: list[float], first: i64) -> None:
        """Takes one playout's results, from `first` on."""
        for index in range(first, first + KEPT):
            self.results = append(self.results, results[index])
        self.samples += 1

    def mean(self, kept: i64, samples: i64) -> float:
        """Over the first `samples` layouts."""
        total = 0.0
        for sample in range(samples):
            total += self.results[sample * KEPT + kept]
        return total / float(samples)

    def gain(self, other: Candidate, kept: i64) -> float:
        """How much better this does than `other`, on the layouts that both have met."""
        samples = min(self.samples, other.samples)
        return self.mean(kept, samples) - other.mean(kept, samples)

    def error(self, other: Candidate | None) -> float:
        """The standard error of the gain in value over `other`, or of the value itself."""
        samples = self.samples if other is None else min(self.samples, other.samples)
        if samples < FEWEST:
            return math.inf
        total = squares = 0.0
        for sample in range(samples):
            gap = self.results[sample * KEPT + VALUE]
            if other is not None:
                gap -= other.results[sample * KEPT + VALUE]
            total += gap
            squares += gap * gap
        variance = max(0.0, squares - total * total / float(samples)) / float(samples - 1)
        return math.sqrt(variance / float(samples))
