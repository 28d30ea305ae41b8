"""Deals for the coach's tests."""

import random

import tutor
from tutor.coach.game_coach import coach_for
from tutor.coach.trials import beliefs_of
from tutor.rules.registry import find_game


def steps(game, seed):
    """Every state of the second deal of a match, with random house rules and mostly plain play."""
    rng, found = random.Random(f"{game}{seed}"), find_game(game)
    rules = {name: rng.choice(values) for name, values in found.house_rules.items()}
    match = tutor.Match.start(game, seed, rng.choice(found.players), rules)
    plain = coach_for(game).plain()
    for number in range(2):
        match = match.next_deal() if number else match
        deal = match.deal
        while deal.to_move is not None:
            whim = rng.random() < 0.1
            deal = deal.play_code(rng.choice(deal.position.moves()) if whim else plain.move(deal.position))
        match = match.with_deal(deal)
    return deal.history()


def decisions(game, seed, count):
    choices = [deal for deal in steps(game, seed) if len(deal.position.moves()) > 1]
    return random.Random(seed).sample(choices, min(count, len(choices)))


def layouts(view, seed=0):
    return beliefs_of(view, coach_for(view.game.name), seed)


def likelihood(view, test, samples=200):
    """The share of believable layouts that pass a test."""
    return sum(map(test, layouts(view).sample(samples))) / samples
