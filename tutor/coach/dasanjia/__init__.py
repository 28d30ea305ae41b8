"""The coach's parts for 打三家."""

from librt.random import Random

from tutor.coach.beliefs import Layouts
from tutor.coach.dasanjia.beliefs import RankEvidence
from tutor.coach.dasanjia.policy import TABLES, DasanjiaPolicy
from tutor.coach.dasanjia.solver import best_ends
from tutor.coach.dasanjia.stakes import Stakes
from tutor.coach.dasanjia.thrift import cheaper
from tutor.coach.dasanjia.yardstick import Plain
from tutor.coach.inference import Inferred
from tutor.coach.kit import Kit, Stop
from tutor.coach.players import Judge
from tutor.games.position import Position
from tutor.games.view import View

SOLVABLE = 26  # with more cards than this, the solver would seldom finish in the time of a hint


def _ending(position: Position, judge: Judge, steps: int, stop: Stop) -> dict[int, Position] | None:
    return best_ends(position, judge, steps, stop) if sum(position.counts) <= SOLVABLE else None


def _layouts(view: View, chance: Random) -> Layouts:
    return Inferred(RankEvidence(view, KIT.policy()), chance)


KIT: Kit = Kit(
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
