"""A game's own parts of the coach. `tutor.coach.GAME` exports them as `COACH`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from librt.random import Random

from tutor.coach.beliefs import Beliefs
from tutor.coach.evaluation import Lapse
from tutor.coach.evidence import Evidence
from tutor.coach.inference import Inferred
from tutor.coach.players import Judge, Player
from tutor.coach.policy import Policy, shipped_weights
from tutor.rules.position import Position
from tutor.rules.registry import module_for
from tutor.rules.view import View

Stop = Callable[[], bool]
# Given open hands, a judge, the most positions to visit and a way to give up: where each move ends.
Solve = Callable[[Position, Judge, int, Stop], dict[int, Position] | None]


SHARPNESS = 1.5


def weighed(view: View, rng: Random) -> Beliefs:
    return Inferred(Evidence(view, coach_for(view.game.name).policy(), SHARPNESS), rng)


def no_lapses(position: Position) -> dict[int, Lapse]:
    return {}


@dataclass(frozen=True)
class GameCoach:
    name: str
    unit: str  # of values: "marks", "points", "counters", ...
    outcome: str  # what a stated chance is the chance of
    # Losses, in that unit: one too small to matter, a mistake and a big mistake.
    slight: float
    mistake: float
    big_mistake: float
    plain: Callable[[], Player]
    learner: type[Policy]  # the trained player, given its weights
    tables: int  # how many tables of weights it has
    # Whether a move does just what another does, and parts with less. It must order moves strictly.
    cheaper: Callable[[Position, int, int], bool]
    judge: Callable[[Position], Judge] = Judge
    layouts: Callable[[View, Random], Beliefs] = weighed
    lapses: Callable[[Position], dict[int, Lapse]] = no_lapses  # the policy must make none of them
    solve: Solve | None = None
    knows_match: bool = False  # whether the judge gives a chance of winning the match

    def policy(self) -> Policy:
        return self.learner(shipped_weights(self.name))

    def for_this_deal(self) -> GameCoach:
        """For goals and open drills, which are met or missed when the deal ends."""
        return replace(self, judge=lambda start: self.judge(start).of_this_deal())


def coach_for(game: str) -> GameCoach:
    coach: GameCoach = module_for(game, "coach").COACH
    return coach
