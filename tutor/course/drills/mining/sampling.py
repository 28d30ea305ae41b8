"""Compares moves by playing each out on the same layouts, so that the luck of the cards cancels."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.coach.choosing import estimates
from tutor.coach.game_coach import coach_for
from tutor.coach.players import LONGEST_DEAL, Judge
from tutor.coach.results import CARRIED, KEPT, SUCCESS, VALUE, Candidate
from tutor.coach.trials import Rollouts, Trials
from tutor.course.drills.drill import Figures
from tutor.rules.view import View

FIRST_SAMPLES = 192  # before a verdict is tried: with fewer, the standard error is itself unreliable
MOST_SAMPLES = 2048
FAR_BEHIND = 2.0  # mistakes
# In standard errors. Dropping a move is tried every round and is final, so it needs more than a verdict.
SURE = 2
VERY_SURE = 3


class Gap(NamedTuple):
    """By how much one move beats another, in units of the coach's mistake."""

    size: float
    error: float  # standard


class Sampling:
    """Every legal move, played out to the end on the same layouts. The critic's forecasts play no part."""

    def __init__(self, view: View, rollouts: Rollouts, seed: int) -> None:
        self.view = view
        self.coach = coach_for(view.game.name)
        self.trials = Trials(view, self.coach, view.position.turn, seed, rollouts, LONGEST_DEAL)
        self.samples = 0
        self.moves = {move: Candidate(move) for move in view.position.moves()}
        self.running = list(self.moves)
        self.beaten: set[int] = set()  # wrong moves that surely trail by the lead that is asked for
        self.values: dict[int, float] = {}

    def rounds(self, first: int, most: int = MOST_SAMPLES) -> Iterator[int]:
        """Half as many layouts again, each time."""
        samples = max(first, self.samples)
        while True:
            self._run([move for move in self.running if move not in self.beaten], samples)
            # A move that is far behind needs no more layouts to show it.
            leader = self.best(self.running)
            gaps = {move: self.gap(leader, move) for move in self.running}
            self.running = [
                move for move, (gap, error) in gaps.items() if gap - VERY_SURE * error < FAR_BEHIND
            ]
            yield samples
            if samples >= most:
                return
            samples = min(most, samples * 3 // 2)

    def fill(self, samples: int) -> None:
        """Brings every move that is not far behind up to this many layouts."""
        self._run(self.running, samples)

    def _run(self, moves: list[int], samples: int) -> None:
        if moves:
            self.trials.run([self.moves[move] for move in moves], samples)
        self.samples = max(each.samples for each in self.moves.values())
        self.values = estimates(list(self.moves.values()))

    def best(self, moves: Collection[int]) -> int:
        return max(moves, key=self.values.__getitem__)

    def worst(self, moves: Collection[int]) -> int:
        return min(moves, key=self.values.__getitem__)

    def others(self, moves: Collection[int]) -> list[int]:
        return [move for move in self.moves if move not in moves]

    def gap(self, move: int, other: int) -> Gap:
        difference = self.values[move] - self.values[other]
        error = self.moves[move].error(self.moves[other])
        return Gap(difference / self.coach.mistake, error / self.coach.mistake)

    def own_lead(self, answers: Collection[int]) -> float:
        """In mistakes, and in this deal alone: a drill's reasons and refutations show no more than that."""
        gains = [
            self.moves[answer].gain(self.moves[move], VALUE)
            - self.moves[answer].gain(self.moves[move], CARRIED)
            for answer in answers
            for move in self.others(answers)
        ]
        return min(gains) / self.coach.mistake

    def leaders(self, spread: float) -> list[int]:
        best = self.best(self.moves)
        return [move for move in self.moves if self.gap(best, move).size <= spread]

    def clears(
        self, answers: Collection[int], lead: float, spread: float = math.inf, every: bool = True
    ) -> bool:
        """Samples until it is clear whether every answer (or the best) leads, and they lie close together."""
        for _ in self.rounds(FIRST_SAMPLES):
            best = self.best(answers)
            worst = self.worst(answers)
            tested = worst if every else best
            ahead, error = self.gap(tested, self.best(self.others(answers)))
            apart, apart_error = self.gap(best, worst)
            # How much room each bar is cleared by, with its error.
            tests = ((ahead - lead, error), (spread - apart, apart_error))
            if any(room < -SURE * error for room, error in tests):
                return False
            if all(room >= SURE * error for room, error in tests):
                return True
            gaps = {move: self.gap(tested, move) for move in self.others(answers)}
            self.beaten = {move for move, (gap, error) in gaps.items() if gap - VERY_SURE * error > lead}
        # Still too close to call at the limit, so the averages decide.
        return all(room >= 0 for room, _ in tests)

    def figures(self) -> dict[int, Figures]:
        best = self.moves[self.best(self.moves)]
        leanings = leanings_of(self.view)
        chances = estimates(list(self.moves.values()), SUCCESS)
        found = {}
        for move, each in self.moves.items():
            samples = min(best.samples, each.samples)
            # `results` holds KEPT figures for each layout, one after another.
            gaps = [best.results[at] - each.results[at] for at in range(VALUE, samples * KEPT, KEPT)]
            found[move] = Figures(
                round(self.values[move], 3),
                round(each.error(best), 3),
                round(min(1.0, max(0.0, chances[move])), 2),
                match_chance(self.trials.judge, self.values[move], self.trials.seat),
                leanings[move],
                round(sum(gap > 0 for gap in gaps) / samples, 2),
                round(sum(gap < 0 for gap in gaps) / samples, 2),
            )
        return found


def match_chance(judge: Judge, value: float, seat: int) -> float | None:
    chance = judge.match_chance(value, seat)
    return None if chance is None else round(chance, 2)


def leanings_of(view: View) -> dict[int, float]:
    return {move: round(share, 2) for move, share in coach_for(view.game.name).leanings(view).items()}
