"""How deals open in whole matches: tallies, tribute, house rules and players, with the cards hidden."""

from random import Random

from tutor.coach.game_coach import coach_for
from tutor.coach.players import Judge
from tutor.rules.deal import shuffled
from tutor.rules.game import Game, Rules
from tutor.rules.position import Position

OPENINGS = 6000
USUAL = 0.85  # the chance that a house rule has its default
LONGEST_MATCH = 30


def openings(game: Game, seed: int) -> list[tuple[Position, Judge]]:
    coach = coach_for(game.name)
    rng = Random(f"training/{seed}")
    found: list[tuple[Position, Judge]] = []
    while len(found) < OPENINGS:
        rules = _house_rules(game, rng)
        players = rng.choice([game.usual_players, rng.choice(game.players)])
        earlier: list[Position] = []
        while not (earlier and game.verdict(rules, earlier)) and len(earlier) < LONGEST_MATCH:
            position = shuffled(game, players, rules, rng, earlier).position.copy()
            opening = position.copy()
            opening.hide(0)
            found.append((opening, coach.judge(opening)))
            coach.plain().finish(position)
            earlier.append(position)
    return found


def _house_rules(game: Game, rng: Random) -> Rules:
    return {
        rule: values[0] if rng.random() < USUAL else rng.choice(values[1:])
        for rule, values in game.house_rules.items()
    }
