"""The coach's parts for 打三家."""

from librt.random import Random

from tutor.coach.beliefs import Layouts
from tutor.coach.dasanjia.beliefs import Inferred
from tutor.coach.dasanjia.policy import TABLES, DasanjiaPolicy
from tutor.coach.dasanjia.solver import best_ends
from tutor.coach.dasanjia.stakes import Stakes
from tutor.coach.dasanjia.yardstick import Plain
from tutor.coach.kit import Kit, Stop
from tutor.games.dasanjia.position import PLAYING, DasanjiaPosition
from tutor.games.position import Position
from tutor.games.view import View

SOLVABLE = 26  # with more cards than this, the solver would seldom finish in the time of a hint
TRIBUTE = 0.5  # a rough worth, in 条, of being 大贡 or 二贡 when the next deal begins


def _ending(position: Position, steps: int, stop: Stop) -> dict[int, Position] | None:
    return best_ends(position, steps, stop) if sum(position.counts) <= SOLVABLE else None


def _tribute(position: Position, move: int) -> float:
    assert isinstance(position, DasanjiaPosition)
    goes_out = position.phase == PLAYING and move == position.hands[position.turn]
    return TRIBUTE if goes_out and position.finished < 2 else 0.0


def _layouts(view: View, chance: Random) -> Layouts:
    return Inferred(view, chance, KIT.policy())


KIT: Kit = Kit(
    name="dasanjia",
    unit="marks",
    outcome="other-side-marked",
    slight=0.05,
    mistake=0.2,
    big_mistake=0.5,
    plain=Plain,
    learner=DasanjiaPolicy,
    tables=TABLES,
    judge=Stakes,
    layouts=_layouts,
    solve=_ending,
    uncounted=_tribute,
    knows_match=True,
)
