"""Plays each candidate move out on the same sampled layouts, and keeps every result."""

import math
from typing import Final, final

from librt.time import time
from librt.vecs import append, vec
from mypy_extensions import i64

from tutor.coach.beliefs import Beliefs
from tutor.coach.players import Judge, Player
from tutor.rules.position import Position

# What is kept of each playout.
VALUE: Final = 0
SUCCESS: Final = 1
MATCH: Final = 2
CARRIED: Final = 3
KEPT: Final = 4

NO_MOVE: Final = -1  # a candidate that leaves the position as it is
FEWEST: Final = 24  # layouts below which an error cannot be measured
RUNS: Final = 32  # neighbouring layouts may be alike, so errors are measured between this many runs of them


@final
class Candidate:
    def __init__(self, move: i64) -> None:
        self.move = move
        self.results = vec[float]()
        self.samples: i64 = 0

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
        length = samples // RUNS + 1
        runs = samples // length
        if samples < FEWEST:
            return math.inf
        total = squares = 0.0
        for run in range(runs):
            gap = 0.0
            for sample in range(run * length, run * length + length):
                gap += self.results[sample * KEPT]
                if other is not None:
                    gap -= other.results[sample * KEPT]
            total += gap
            squares += gap * gap
        spread = max(0.0, squares - total * total / float(runs)) / float(runs - 1)
        return math.sqrt(spread / float(runs)) / float(length)


@final
class Trials:
    def __init__(self, layouts: Beliefs, player: Player, judge: Judge, seat: i64) -> None:
        self.layouts = layouts
        self.player = player
        self.judge = judge
        self.seat = seat
        self.layout = layouts.known.copy()
        self.first: list[Position] = []  # the layouts that `begin` has dealt
        self.end = layouts.known.copy()
        self.samples: i64 = 0

    def begin(self, candidate: Candidate, samples: i64, deadline: float) -> bool:
        """Plays one candidate out on the first `samples` layouts. False if the clock ran out."""
        while candidate.samples < samples:
            if time() > deadline:
                return False
            if candidate.samples == self.samples:
                self.first.append(self.layouts.known.copy())
                self.layouts.deal(self.first[-1])
                self.samples += 1
            self._play(candidate, self.first[candidate.samples])
            candidate.samples += 1
        return True

    def run(self, candidates: list[Candidate], samples: i64, deadline: float) -> bool:
        """Adds layouts until there are `samples`. False if the clock ran out, which ends the trials."""
        while self.samples < samples:
            self.layouts.deal(self.layout)
            for candidate in candidates:
                if time() > deadline:
                    return False
                self._play(candidate, self.layout)
            self.samples += 1
            for candidate in candidates:
                candidate.samples = self.samples
        return True

    def _play(self, candidate: Candidate, layout: Position) -> None:
        end, judge, seat = self.end, self.judge, self.seat
        end.copy_from(layout)
        if candidate.move != NO_MOVE:
            end.play(candidate.move)
        self.player.finish(end)
        results = append(candidate.results, judge.value(end, seat))
        results = append(results, 1.0 if judge.success(end, seat) else 0.0)
        results = append(results, judge.match_chance(end, seat))
        candidate.results = append(results, judge.carried(end, seat))
