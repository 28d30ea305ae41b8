"""Positions for testing advice, reached without a search."""

from random import Random

import tutor
from tutor.coach.plain import suggest
from tutor.games import find_game

LONGEST = 120  # moves, since a deal of 第一张 or 51 can drag on


def decisions(name, seed):
    """Each position of a deal played sensibly with lapses, under random house rules. Some follow tribute."""
    chance, game = Random(f"{name}/{seed}"), find_game(name)
    rules = {rule: chance.choice([values[0], *values]) for rule, values in game.house_rules.items()}
    match = tutor.Match.start(name, seed, chance.choice(game.players[:4]), rules)
    for _ in range(1 + seed % 2):
        if match.verdict:
            return
        match = match.next_deal() if match.deal.to_move is None else match
        deal = match.deal
        for _ in range(LONGEST):
            if deal.to_move is None:
                break
            yield deal
            lapse = chance.random() < 0.15
            move = chance.choice(deal.position.moves()) if lapse else suggest(deal.view(deal.to_move)).move
            deal = deal.play_code(move)
        match = match.with_deal(deal)
        if deal.to_move is not None:
            return
