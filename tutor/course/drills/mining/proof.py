"""Proves a drill's answers: by the solver with open hands, and otherwise over layouts that fit the view."""

from typing import NamedTuple

from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate
from tutor.course.agreement import disagreement
from tutor.course.drills.drill import Figures, view_of
from tutor.course.drills.mining.recipe import Case, Recipe
from tutor.course.drills.mining.sampling import Sampling, leanings_of, match_chance
from tutor.rules.deal import Deal
from tutor.rules.view import View

SOLVER_STEPS = 2500  # few enough for plain Python to answer at once
FIRST_SCREENING = 24  # layouts
LAST_SCREENING = 270
SETTLED = 100  # layouts, after which the order of the moves seldom changes
PRACTICAL_SAMPLES = 48
SHOWN_SAMPLES = 600  # the fewest behind the figures that the learner is shown


class Bars(NamedTuple):
    """In units of the coach's mistake, so that one set of bars serves every game."""

    lead: float  # of the worst answer over the best wrong move
    second_lead: float  # the same, under a theme's second opinion
    third_lead: float  # of the best answer over the best wrong move, under its third
    spread: float  # the most by which one answer may trail another
    own_lead: float  # of every answer over every wrong move, leaving out the next deal's tribute


# A drill gets in well above the bars that it must go on clearing, so that noise alone does not unseat it.
MINING = Bars(lead=1.4, second_lead=0.9, third_lead=0.25, spread=0.5, own_lead=0.6)
KEEPING = Bars(lead=1.0, second_lead=0.5, third_lead=-0.25, spread=0.9, own_lead=0.3)


class Proof(NamedTuple):
    answers: list[int]
    figures: dict[int, Figures]
    samples: int


def screened(view: View, cases: list[Case], seed: int) -> list[int]:
    """The likely answers, or none as soon as a few layouts make every case look hopeless."""
    sampling = Sampling(view, "policy", seed)
    for samples in sampling.rounds(FIRST_SCREENING, LAST_SCREENING):
        # The benefit of the doubt, in standard errors. It is small: a good position missed costs little.
        hope = 0.7 if samples < SETTLED else 0.3
        # Wider than the bar, since noise would part answers that are really level.
        answers = sampling.leaders(MINING.spread * 1.4)
        if not any(_promises(sampling, case, answers, hope) for case in cases):
            return []
    if sampling.others(answers) and any(case.fits(answers) for case in cases):
        return answers
    return []


def _promises(sampling: Sampling, case: Case, leaders: list[int], hope: float) -> bool:
    answers = [move for move in leaders if move in case.allows]
    if not case.fits(answers) or not sampling.others(answers):
        return False
    # Until the values settle, a move near the top may yet prove to be an answer.
    rivals = sampling.others(answers)
    if sampling.samples < SETTLED:
        rivals = sampling.others(case.allows) or rivals
    ahead, error = sampling.gap(sampling.best(answers), sampling.best(rivals))
    return ahead + hope * error >= MINING.lead


def confirmed(view: View, answers: list[int], bars: Bars, recipe: Recipe, seed: int) -> Proof | None:
    """Tests given answers on fresh layouts, with two or three kinds of player finishing each deal."""
    sampling = Sampling(view, "policy", seed)
    # Each opinion has its own seed, so that one lucky set of layouts cannot pass them all.
    if recipe.third_opinion:
        third = Sampling(view, recipe.third_opinion, seed + 2)
        if not third.clears(answers, bars.third_lead, every=False):
            return None
    if not sampling.clears(answers, bars.lead, bars.spread):
        return None
    if not Sampling(view, recipe.second_opinion, seed + 4).clears(answers, bars.second_lead):
        return None
    sampling.fill(SHOWN_SAMPLES)
    if sampling.own_lead(answers) < bars.own_lead:
        return None
    return Proof(answers, sampling.figures(), sampling.samples)


def solved(view: View, steps: int = SOLVER_STEPS) -> Proof | None:
    """With open hands: exactly the moves that keep the deal's best result. None if that takes too long."""
    position = view.position
    coach = coach_for(view.game.name).for_this_deal()
    judge = coach.judge(position)
    if coach.solve is None:
        return None
    ends = coach.solve(position, judge, steps, bool)
    if ends is None:
        return None
    seat = view.seat
    leanings = leanings_of(view)
    values = {move: judge.value(end, seat) for move, end in ends.items()}
    most = max(values.values())
    figures = {
        move: Figures(
            values[move],
            0.0,
            float(judge.success(end, seat)),
            match_chance(judge, values[move], seat),
            leanings[move],
            float(values[move] < most),
            0.0,
        )
        for move, end in ends.items()
    }
    answers = [move for move in values if values[move] == most]
    return Proof(answers, figures, samples=0)


def dispute(deal: Deal, open: bool, answers: list[int]) -> str | None:
    """What the default hint has against these answers. No drill enters or stays in the bank with any.

    An open drill faces two: that with every hand in sight, and that which its record gets from `tutor hint`.
    """
    if open and (found := disagreement(evaluate(view_of(deal, open=True)), answers)):
        return f"the hint with open hands {found}"
    if found := disagreement(evaluate(view_of(deal, open=False)), answers, sees_less=open):
        return f"the hint {found}"
    return None


def is_practical(view: View, answers: list[int], seed: int) -> bool:
    """Whether a solved answer also pays between good but fallible players, and so rests on no miracle."""
    sampling = Sampling(view, "varied", seed)
    next(sampling.rounds(PRACTICAL_SAMPLES))
    best_wrong = sampling.best(sampling.others(answers))
    return sampling.gap(sampling.best(answers), best_wrong).size >= MINING.lead
