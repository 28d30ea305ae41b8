"""The coach's parts for 打三家."""

from tutor.coach.game_coach import GameCoach, Stop
from tutor.coach.players import Judge
from tutor.games.dasanjia.coach.cheaper import cheaper
from tutor.games.dasanjia.coach.features import DasanjiaFeatures
from tutor.games.dasanjia.coach.plain import Plain
from tutor.games.dasanjia.coach.solver import best_ends
from tutor.games.dasanjia.coach.stakes import Stakes
from tutor.rules.position import Position

SOLVABLE = 26  # with more cards than this, the solver would seldom finish in the time of a hint


def _ending(position: Position, judge: Judge, steps: int, stop: Stop) -> dict[int, Position] | None:
    return best_ends(position, judge, steps, stop) if sum(position.counts) <= SOLVABLE else None


COACH = GameCoach(
    name="dasanjia",
    unit="marks",
    outcome="other-side-marked",
    slight=0.07,
    mistake=0.3,
    big_mistake=0.75,
    plain=Plain,
    cheaper=cheaper,
    judge=Stakes,
    features=DasanjiaFeatures,
    horizon=16,
    work=42_000,
    patience=0.7,
    solve=_ending,
)
