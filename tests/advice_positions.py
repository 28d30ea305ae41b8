"""Positions for testing advice, reached without a search."""

from random import Random

import tutor
from tutor.coach.plain import suggest
from tutor.rules.records import from_keys, to_keys
from tutor.rules.registry import find_game

LONGEST = 120  # moves, since a deal of 第一张 or 51 can drag on


def decisions(name, seed):
    """Each position of a deal played sensibly with lapses, under random house rules. Some follow tribute."""
    rng, game = Random(f"{name}/{seed}"), find_game(name)
    rules = {rule: rng.choice([values[0], *values]) for rule, values in game.house_rules.items()}
    match = tutor.Match.start(name, seed, rng.choice(game.players[:4]), rules)
    for _ in range(1 + seed % 2):
        if match.verdict:
            return
        match = match.next_deal() if match.deal.to_move is None else match
        deal = match.deal
        for _ in range(LONGEST):
            if deal.to_move is None:
                break
            yield deal
            lapse = rng.random() < 0.15
            move = rng.choice(deal.position.moves()) if lapse else suggest(deal.view(deal.to_move)).move
            deal = deal.play_code(move)
        match = match.with_deal(deal)
        if deal.to_move is not None:
            return


def twins(name, seed):
    """A late decision, and the same one with cards that the mover has not seen lying elsewhere."""
    rng = Random(seed)
    for deal in reversed(list(decisions(name, seed))):
        unseen = [str(card) for card in deal.game.pack.cards(deal.view(deal.to_move).position.unseen)]
        if len(deal.codes) == 1 or len(unseen) < 8:
            continue
        twin = deal
        for _ in range(12):
            twin = _swapped(twin, *rng.sample(unseen, 2)) or twin
        if twin.hands != deal.hands:
            return deal, twin
    raise AssertionError("no unseen card could be moved")


def _swapped(deal, first, second):
    """None unless the same moves can be made, and cause all the same events for the mover to see."""

    def swap(value):
        if isinstance(value, list):
            return list(map(swap, value))
        if isinstance(value, str):
            return " ".join({first: second, second: first}.get(word, word) for word in value.split())
        return value

    def seen(each):
        seat = deal.to_move
        return [
            (
                step.view(seat).move,
                [note for note in step.notes if note.only in (None, seat)],
                step.hands[seat],
            )
            for step in each.history()
        ]

    try:
        twin = from_keys(
            {key: value if key == "moves" else swap(value) for key, value in to_keys(deal).items()}
        )
    except tutor.RecordError:
        return None
    return twin if seen(twin) == seen(deal) else None
