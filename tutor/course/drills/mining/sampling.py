"""Compares moves by playing each out on the same layouts, so that the luck of the cards cancels."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.coach.game_coach import coach_for
from tutor.coach.search import Rollouts, layouts, player
from tutor.coach.trials import CARRIED, KEPT, MATCH, SUCCESS, VALUE, Candidate, Trials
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
    """Every legal move, played out on the same layouts."""

    def __init__(self, view: View, rollouts: Rollouts, seed: int) -> None:
        self.view = view
        self.coach = coach_for(view.game.name)
        judge = self.coach.judge(view.position)
        self.trials = Trials(layouts(view, seed), player(view, rollouts, seed), judge, view.seat)
        self.moves = {move: Candidate(move) for move in view.position.moves()}
        self.running = list(self.moves)
        self.values: dict[int, float] = {}

    def rounds(self, first: int, most: int = MOST_SAMPLES) -> Iterator[int]:
        """Half as many layouts again, each time."""
        samples = max(first, self.trials.samples)
        while True:
            self.trials.run([self.moves[move] for move in self.running], samples, math.inf)
            leader = max(self.moves.values(), key=lambda each: (each.samples, each.mean(VALUE, each.samples)))
            top = leader.mean(VALUE, samples)
            # Each move is measured against the leader on the layouts that both have had.
            self.values = {move: top - leader.gain(each, VALUE) for move, each in self.moves.items()}
            yield samples
            # A move that is far behind needs no more layouts to show it.
            gaps = {move: self.gap(leader.move, move) for move in self.running}
            self.running = [
                move for move, (gap, error) in gaps.items() if gap - VERY_SURE * error < FAR_BEHIND
            ]
            if samples >= most:
                return
            samples = min(most, samples * 3 // 2)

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
        # Still too close to call at the limit, so the averages decide.
        return all(room >= 0 for room, _ in tests)

    def figures(self) -> dict[int, Figures]:
        best = self.moves[self.best(self.moves)]
        leanings = leanings_of(self.view)
        found = {}
        for move, each in self.moves.items():
            samples = min(best.samples, each.samples)
            # `results` holds KEPT figures for each layout, one after another.
            gaps = [best.results[at] - each.results[at] for at in range(VALUE, samples * KEPT, KEPT)]
            found[move] = Figures(
                round(self.values[move], 3),
                round(each.error(best), 3),
                round(each.mean(SUCCESS, samples), 2),
                round(each.mean(MATCH, samples), 2) if self.coach.knows_match else None,
                leanings[move],
                round(sum(gap > 0 for gap in gaps) / samples, 2),
                round(sum(gap < 0 for gap in gaps) / samples, 2),
            )
        return found


def leanings_of(view: View) -> dict[int, float]:
    odds = player(view).leanings(view.position)
    return {move: round(share, 2) for move, share in zip(view.position.moves(), odds, strict=True)}
