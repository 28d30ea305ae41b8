"""Proves a drill's answers: by the solver with open hands, and otherwise over layouts that fit the view."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.coach.game_coach import coach_for
from tutor.coach.search import Rollouts, evaluate, layouts, player
from tutor.coach.trials import CARRIED, KEPT, MATCH, SUCCESS, VALUE, Candidate, Trials
from tutor.course.drills.drill import Figures
from tutor.course.drills.theme import Case, Theme
from tutor.rules.view import View

SOLVER_STEPS = 2500  # few enough for plain Python to answer at once
MOST_SAMPLES = 2048
SHOWN_SAMPLES = 600  # the fewest behind the figures that the learner is shown
FAR_BEHIND = 2.0  # mistakes


class Bars(NamedTuple):
    """In units of the coach's mistake, which is 0.3 条 in 打三家."""

    lead: float  # of the worst answer over the best wrong move
    second_lead: float  # the same, under a theme's second opinion
    third_lead: float  # of the best answer over the best wrong move, under its third
    spread: float  # the most by which one answer may trail another
    own_lead: float  # of every answer over every wrong move, leaving out the next deal's tribute


# A drill gets in well above the bars that it must go on clearing, so that noise alone does not unseat it.
MINING = Bars(lead=1.4, second_lead=0.9, third_lead=0.25, spread=0.5, own_lead=0.6)
KEEPING = Bars(lead=1.0, second_lead=0.5, third_lead=-0.25, spread=0.9, own_lead=0.3)


class Sampling:
    """Every legal move, played out on the same layouts."""

    def __init__(self, view: View, rollouts: Rollouts, seed: int) -> None:
        self.view, self.coach = view, coach_for(view.game.name)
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
            self.values = {move: top - leader.gain(each, VALUE) for move, each in self.moves.items()}
            yield samples
            # A move that is far behind needs no more layouts to show it.
            gaps = {move: self.gap(leader.move, move) for move in self.running}
            self.running = [move for move, (gap, error) in gaps.items() if gap - 3 * error < FAR_BEHIND]
            if samples >= most:
                return
            samples = min(most, samples * 3 // 2)

    def best(self, moves: Collection[int]) -> int:
        return max(moves, key=self.values.__getitem__)

    def worst(self, moves: Collection[int]) -> int:
        return min(moves, key=self.values.__getitem__)

    def others(self, moves: Collection[int]) -> list[int]:
        return [move for move in self.moves if move not in moves]

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """By how many mistakes one move beats another, and the standard error of that."""
        unit = self.coach.mistake
        return (self.values[move] - self.values[other]) / unit, self.moves[move].error(
            self.moves[other]
        ) / unit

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
        return [move for move in self.moves if self.gap(best, move)[0] <= spread]

    def clears(
        self, answers: Collection[int], lead: float, spread: float = math.inf, every: bool = True
    ) -> bool:
        """Samples until it is clear whether every answer (or the best) leads, and they lie close together."""
        for _ in self.rounds(192):
            best, worst = self.best(answers), self.worst(answers)
            ahead, error = self.gap(worst if every else best, self.best(self.others(answers)))
            apart, apart_error = self.gap(best, worst)
            tests = ((ahead - lead, error), (spread - apart, apart_error))
            if any(room < -2 * error for room, error in tests):
                return False
            if all(room >= 2 * error for room, error in tests):
                return True
        return all(room >= 0 for room, _ in tests)

    def figures(self) -> dict[int, Figures]:
        best = self.moves[self.best(self.moves)]
        leanings = leanings_of(self.view)
        found = {}
        for move, each in self.moves.items():
            samples = min(best.samples, each.samples)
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


class Proof(NamedTuple):
    answers: list[int]
    figures: dict[int, Figures]
    samples: int


def leanings_of(view: View) -> dict[int, float]:
    odds = player(view).leanings(view.position)
    return {move: round(share, 2) for move, share in zip(view.position.moves(), odds, strict=True)}


def screened(view: View, cases: list[Case], seed: int) -> list[int]:
    """The likely answers, or none as soon as a few layouts make every case look hopeless."""
    sampling = Sampling(view, "policy", seed)
    for samples in sampling.rounds(24, 270):
        hope = 0.7 if samples < 100 else 0.3
        answers = sampling.leaders(MINING.spread * 1.4)
        if not any(_promises(sampling, case, answers, hope) for case in cases):
            return []
    return answers if sampling.others(answers) and any(case.fits(answers) for case in cases) else []


def _promises(sampling: Sampling, case: Case, leaders: list[int], hope: float) -> bool:
    answers = [move for move in leaders if move in case.allows]
    if not case.fits(answers) or not sampling.others(answers):
        return False
    # Until the values settle, a move near the top may yet prove to be an answer.
    barred = sampling.others(case.allows) if sampling.trials.samples < 100 else []
    ahead, error = sampling.gap(sampling.best(answers), sampling.best(barred or sampling.others(answers)))
    return ahead + hope * error >= MINING.lead


def confirmed(view: View, answers: list[int], bars: Bars, theme: Theme, seed: int) -> Proof | None:
    """Tests given answers on fresh layouts, with two or three kinds of player finishing each deal."""
    sampling, third = Sampling(view, "policy", seed), theme.third_opinion
    holds = (
        (not third or Sampling(view, third, seed + 2).clears(answers, bars.third_lead, every=False))
        and sampling.clears(answers, bars.lead, bars.spread)
        and Sampling(view, theme.second_opinion, seed + 4).clears(answers, bars.second_lead)
    )
    if not holds:
        return None
    next(sampling.rounds(SHOWN_SAMPLES))
    if sampling.own_lead(answers) < bars.own_lead:
        return None
    return Proof(answers, sampling.figures(), sampling.trials.samples)


def solved(view: View, steps: int = SOLVER_STEPS) -> Proof | None:
    """With open hands: exactly the moves that keep the deal's best result.

    None if that takes too long, or if the coach, who looks to the next deal too, would make some other move.
    """
    position, coach = view.position, coach_for(view.game.name).for_this_deal()
    judge = coach.judge(position)
    ends = coach.solve(position, judge, steps, bool) if coach.solve else None
    if ends is None:
        return None
    seat, leanings = view.seat, leanings_of(view)
    values = {move: judge.value(end, seat) for move, end in ends.items()}
    most = max(values.values())
    figures = {
        move: Figures(
            values[move],
            0.0,
            float(judge.success(end, seat)),
            round(judge.match_chance(end, seat), 2) if coach.knows_match else None,
            leanings[move],
            float(values[move] < most),
            0.0,
        )
        for move, end in ends.items()
    }
    answers = [move for move in values if values[move] == most]
    coached = evaluate(view, samples=steps // 100)
    agreed = coached.exact and all(option.move in answers for option in coached.ranking if option.equal)
    return Proof(answers, figures, 0) if agreed else None


def is_practical(view: View, answers: list[int], seed: int) -> bool:
    """Whether a solved answer also pays between good but fallible players, and so rests on no miracle."""
    sampling = Sampling(view, "varied", seed)
    next(sampling.rounds(48))
    return sampling.gap(sampling.best(answers), sampling.best(sampling.others(answers)))[0] >= MINING.lead
