"""What the benchmarks share: deals that training never saw, players by name, and 95% intervals."""

import math
import random
import statistics

from released import released

from tutor.coach import bots
from tutor.coach.game_coach import coach_for
from tutor.coach.playbook import playbook_for
from tutor.coach.search import evaluate
from tutor.rules.deal import Deal, shuffled
from tutor.rules.registry import find_game

PLAYERS = "plain, playbook, policy, a bot level, search, search:SAMPLES, released or released:SAMPLES"


def fresh_deal(name, number, rules=None, players=None):
    """打三家 starts as in its published figures: all 54 cards, a random leader and no tribute."""
    game, rng = find_game(name), random.Random(f"benchmark/{number}")
    players, rules = players or game.usual_players, rules or {}
    if len(game.side(0)) == 1:
        return shuffled(game, players, rules, rng, [])
    hands = game.shuffle(players, game.read_rules(rules), rng, [])["hands"]
    return Deal.start({"game": name, "hands": hands, "lead": rng.randrange(players), "rules": rules})


def contestant(game, name):
    """A function from a deal and a seed to the mover's move."""
    kind, _, effort = name.partition(":")
    coach, samples = coach_for(game), int(effort) if effort else None
    if kind == "released":
        return lambda deal, seed: released().move(deal, samples, seed)
    if kind == "plain":
        plain = coach.plain()
        return lambda deal, seed: plain.move(deal.position)
    if kind == "playbook":
        book = playbook_for(game)
        return lambda deal, seed: book.choose(deal.position).move
    think = {
        "policy": lambda view, seed: evaluate(view, samples=0).best,
        "search": lambda view, seed: evaluate(view, samples=samples, seed=seed).best,
    }.get(kind, lambda view, seed: bots.bot_move(view, name, seed))
    return lambda deal, seed: think(deal.view(deal.to_move), seed)


def play(deal, seated, seed):
    """Plays a deal to its end. `seated` has a contestant for each seat."""
    rng = random.Random(seed)
    while deal.to_move is not None:
        moves = deal.position.moves()
        deal = deal.play_code(
            moves[0] if len(moves) == 1 else seated[deal.to_move](deal, rng.getrandbits(32))
        )
    return deal


def interval(results):
    return (
        f"{statistics.fmean(results):+.3f} ± {1.96 * statistics.stdev(results) / math.sqrt(len(results)):.3f}"
    )
