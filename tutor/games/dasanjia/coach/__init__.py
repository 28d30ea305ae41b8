"""The coach's parts for 打三家."""

from librt.random import Random

from tutor.coach.beliefs import Beliefs
from tutor.coach.game_coach import GameCoach, Stop
from tutor.coach.inference import Inferred
from tutor.coach.players import Judge
from tutor.games.dasanjia.coach.beliefs import RankEvidence
from tutor.games.dasanjia.coach.cheaper import cheaper
from tutor.games.dasanjia.coach.plain import Plain
from tutor.games.dasanjia.coach.policy import TABLES, DasanjiaPolicy
from tutor.games.dasanjia.coach.solver import best_ends
from tutor.games.dasanjia.coach.stakes import Stakes
from tutor.rules.position import Position
from tutor.rules.view import View

SOLVABLE = 26  # with more cards than this, the solver would seldom finish in the time of a hint


def _ending(position: Position, judge: Judge, steps: int, stop: Stop) -> dict[int, Position] | None:
    return best_ends(position, judge, steps, stop) if sum(position.counts) <= SOLVABLE else None


def _layouts(view: View, rng: Random) -> Beliefs:
    return Inferred(RankEvidence(view, COACH.policy()), rng)


COACH: GameCoach = GameCoach(
    name="dasanjia",
    unit="marks",
    outcome="other-side-marked",
    slight=0.07,
    mistake=0.3,
    big_mistake=0.75,
    plain=Plain,
    learner=DasanjiaPolicy,
    tables=TABLES,
    cheaper=cheaper,
    judge=Stakes,
    layouts=_layouts,
    solve=_ending,
    knows_match=True,
)
