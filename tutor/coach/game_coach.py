"""A game's own parts of the coach. Its `coach` module exports them as `COACH`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from tutor.coach.evaluation import Lapse
from tutor.coach.network.features import Features
from tutor.coach.network.playouts import playout_at
from tutor.coach.players import LONGEST_DEAL, ForTheMatch, Judge, Player
from tutor.coach.policy import PlainPolicy, Policy, leanings
from tutor.coach.race import Race
from tutor.core.paths import find_assets
from tutor.rules.position import Position
from tutor.rules.registry import module_for
from tutor.rules.view import View
lazy from tutor.coach.network.networks import Networks

type Stop = Callable[[], bool]
# Given open hands, a judge, the most positions to visit and a way to give up: where each move ends.
type Solve = Callable[[Position, Judge, int, Stop], dict[int, Position] | None]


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
    # Whether a move looks to do what another does, and parts with less. It must order moves strictly.
    cheaper: Callable[[Position, int, int], bool]
    judge: Callable[[Position], Judge] = Judge
    features: type[Features] = Features  # what its networks are shown, if it has any
    horizon: int = LONGEST_DEAL  # choices in a playout, after which the critic foretells the rest
    work: int = 20_000  # positions that a search at the default effort may show the networks
    patience: float = 1.0  # in slight losses: the lead at which a move displaces a more natural one
    lapses: Callable[[Position], dict[int, Lapse]] = no_lapses  # the features must call none of them sensible
    solve: Solve | None = None
    race: Race | None = None  # None where the judge itself knows the match

    @property
    def margin(self) -> float:
        return self.patience * self.slight

    def networks(self) -> Networks | None:
        return None if self.features is Features else _networks_of(self.name)

    def policy(self) -> Policy:
        return self.networks() or PlainPolicy(self.plain())

    def leanings(self, view: View) -> dict[int, float]:
        """How likely the policy is to try each legal move."""
        return leanings(self.policy(), playout_at(view, self.features()))

    def for_the_match(self, position: Position, seat: int) -> GameCoach:
        """The coach for a seat. Where the deal may settle its match, values are chances of the match."""
        race, standings = self.race, position.standings
        if not (race and standings and race.is_at_stake(standings, seat)):
            return self
        chance = partial(race.chance_after, standings)
        return replace(
            self,
            unit="matches",
            slight=0.015,
            mistake=0.07,
            big_mistake=0.18,
            judge=lambda start: ForTheMatch(self.judge(start), chance),
            race=None,
        )

    def for_this_deal(self) -> GameCoach:
        """For goals and open drills, which are met or missed when the deal ends."""
        return replace(self, judge=lambda start: self.judge(start).of_this_deal(), race=None)


@cache
def _networks_of(game: str) -> Networks:
    return Networks(find_assets(f"weights/{game}.npz")[0])


def coach_for(game: str) -> GameCoach:
    coach: GameCoach = module_for(game, "coach").COACH
    return coach
