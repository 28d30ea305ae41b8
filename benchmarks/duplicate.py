"""What the benchmarks share: deals that training never saw, players by name, and 95% intervals."""

import math
import random
import statistics
import time

from librt.random import Random

from tutor.coach import bots
from tutor.coach.beliefs import Beliefs
from tutor.coach.game_coach import coach_for
from tutor.coach.players import RandomPlayer
from tutor.coach.search import evaluate
from tutor.coach.trials import VALUE, Candidate, Trials
from tutor.rules.deal import Deal, shuffled
from tutor.rules.registry import find_game

PLAYERS = "plain, policy, a bot level, search:SECONDS, samples:COUNT or flat:SECONDS"


def fresh_deal(name, number, rules=None, players=None):
    """打三家 starts as in its published figures: all 54 cards, a random leader and no tribute."""
    game, rng = find_game(name), random.Random(f"benchmark/{number}")
    players, rules = players or game.usual_players, rules or {}
    if len(game.side(0)) == 1:
        return shuffled(game, players, rules, rng, [])
    hands = game.shuffle(players, game.read_rules(rules), rng, [])["hands"]
    return Deal.start({"game": name, "hands": hands, "lead": rng.randrange(players), "rules": rules})


def within(seconds, think):
    """Gives `think` a way to ask whether its CPU time is up, so that a busy machine changes nothing."""
    deadline = time.process_time() + seconds
    return think(lambda: time.process_time() > deadline)


def flat_monte_carlo(view, seed, stop):
    """The move with the best average over uniform layouts, played out at random."""
    position, rng = view.position, Random(seed)
    judge = coach_for(view.game.name).judge(position)
    trials = Trials(Beliefs(position, rng), RandomPlayer(rng), judge, position.turn)
    candidates = [Candidate(move) for move in position.moves()]
    while trials.run(candidates, trials.samples + max(1, 32 // len(candidates)), math.inf) and not stop():
        pass
    return max(candidates, key=lambda each: each.mean(VALUE, trials.samples)).move


def contestant(game, name):
    """A function from a deal and a seed to the mover's move."""
    kind, _, effort = name.partition(":")
    if kind in ("plain", "policy"):
        player = getattr(coach_for(game), kind)()
        return lambda deal, seed: player.move(deal.position)
    think = {
        "search": lambda view, seed: within(
            float(effort), lambda stop: evaluate(view, seconds=60, seed=seed, stop=stop).best
        ),
        "samples": lambda view, seed: evaluate(view, samples=int(effort), seed=seed).best,
        "flat": lambda view, seed: within(float(effort), lambda stop: flat_monte_carlo(view, seed, stop)),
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
