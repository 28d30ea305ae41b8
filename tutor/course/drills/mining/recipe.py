"""What makes a position a drill of some theme. By itself, `Recipe` takes any clear decision in any game."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.coach.game_coach import coach_for
from tutor.coach.trials import Rollouts, beliefs_of
from tutor.course.drills.drill import LEARNER, Keys
from tutor.course.drills.mining.playing import Played
from tutor.course.drills.theme import Theme
from tutor.course.drills.themes import optional_module, themes_of
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.position import NOBODY
from tutor.rules.records import to_keys
from tutor.rules.registry import NAMES, find_game
from tutor.rules.view import View

ANY = "any"
OPEN = "open"
PAIRED = "paired"
OPENING = "opening"
MIDDLE = "middle"
ENDING = "ending"
STAGES = (OPENING, MIDDLE, ENDING)
MOST_WORK = 400  # moves made in playing out every choice once; a longer deal buries each choice in luck


class Case(NamedTuple):
    """One way in which a position may fit a theme, depending on what its answers prove to be."""

    rule: str
    opposite: bool
    needs: Collection[int]  # one of these is an answer
    allows: Collection[int]  # every answer is one of these
    baits: Collection[int] = ()  # moves that tempt here, whatever the bots think
    paired: bool = False  # it counts only if a twin shows that the cue is what decides

    def fits(self, answers: Collection[int]) -> bool:
        return any(move in self.needs for move in answers) and all(move in self.allows for move in answers)


class Find(NamedTuple):
    """A decision met in play. Its record is written only if the view looks promising."""

    view: View
    keys: Callable[[], Keys]


class Wanted(NamedTuple):
    """How many drills of one sort the miner seeks."""

    tactic: int
    opposite: int


class Recipe:
    # By sort: at each stage, with open hands, and in contrast pairs. The miner fills them in this order,
    # so the cheapest come first.
    wanted: Mapping[str, Wanted] = frozendict({ANY: Wanted(60, 0)})
    second_opinion: Rollouts = "plain"  # the other players among whom the answers must lead
    third_opinion: Rollouts | None = None  # and those among whom they must at least not trail

    def __init__(self, theme: Theme) -> None:
        self.name = theme.name
        self.game = theme.game
        self.rule = theme.rule

    def cases(self, view: View) -> list[Case]:
        moves = view.position.moves()
        # Two moves are a coin toss, and a last card leaves nothing to plan.
        if len(moves) < 3 or view.position.counts[view.seat] < 2:
            return []
        lapses = coach_for(self.game).lapses(view.position)
        sound = [move for move in moves if move not in lapses]
        return [Case(self.rule, False, sound, sound)]

    def is_worth_sampling(self, view: View, case: Case) -> bool:
        """The miner's cheap guess at whether a closed-hand drill can come of this. Twins skip it."""
        coach = coach_for(self.game)
        dealt = beliefs_of(view, coach).deal()
        players = coach.plain()
        moves = 0
        while dealt.turn != NOBODY and moves <= MOST_WORK:
            dealt.play(players.move(dealt))
            moves += len(case.allows)
        return moves <= MOST_WORK

    def stage(self, view: View) -> str:
        """By the rounds gone, against about how many the game has."""
        if view.position.round <= 2:
            return OPENING
        if view.position.round <= 5:
            return MIDDLE
        return ENDING

    def fresh_deal(self, rng: Random) -> Deal:
        return Match.start(self.game, rng.getrandbits(48), find_game(self.game).usual_players).deal

    def finds(self, played: Callable[[], Played], rng: Random) -> Iterator[Find]:
        """The learner's decisions in one deal. `played` gives a fresh deal, with the policy's moves in it."""
        deal, moves = played()
        for move in moves:
            if deal.game.chance_keys(deal.position):
                return
            if deal.to_move == LEARNER:
                yield Find(deal.view(LEARNER), partial(to_keys, deal))
            deal = deal.play_code(move)

    def twins(self, keys: Keys, rng: Random) -> Iterator[tuple[str, Keys]]:
        """Records with the same hand and one cue changed, each with the cue's name."""
        return iter(())


def recipes_of(game: str) -> list[Recipe]:
    """The `RECIPES` of a game's `mining` module. A theme that has none there takes the general one."""
    own = {recipe.name: recipe for recipe in getattr(optional_module(game, "mining"), "RECIPES", ())}
    return [own.get(theme.name) or Recipe(theme) for theme in themes_of(game)]


def all_recipes() -> dict[str, Recipe]:
    return {recipe.name: recipe for game in NAMES for recipe in recipes_of(game)}
