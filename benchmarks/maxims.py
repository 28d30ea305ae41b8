"""Tests 打三家's maxims: python benchmarks/maxims.py trials|search [--deals N] [--most N]

The policy plays seeded deals against itself. `trials` finishes a deal twice from wherever a cue of
maxim_cues.py comes up, once after each of two moves. `search` asks the coach at such places, once with the
mover's hand in sight and once with all three hands of his side.
"""

import argparse
import math
import random
from collections import defaultdict
from itertools import batched

from duplicate import interval
from maxim_cues import AT_STAKE, TEAMWORK, Seen, comparisons, shouldering

from tutor.coach.search import evaluate
from tutor.course.drills.mining.playing import finish, playout_of
from tutor.games.dasanjia.coach import COACH
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

SIDE_BY_SIDE = 192  # deals
FEWEST = 100  # trials that make a row
LAYOUTS = 64  # of a search


def is_at_stake(number):
    """Every fourth deal has a player on four 条, and serves only to test 挺条."""
    return number % 4 == 3


def dealt(number, previous):
    game, rng = find_game("dasanjia"), random.Random(f"maxims/{number}")
    keys = {"game": game.name, "hands": game.shuffle(SEATS, game.read_rules({}), rng, [])["hands"]}
    keys["marks"] = rng.sample([4, 1, 1, 1, 1, 1], SEATS) if is_at_stake(number) else [0] * SEATS
    return Deal.start(keys | ({"previous": previous} if previous else {}))


def batches(deals):
    """Lists of deals, each with its number and its moves. A deal's result sets a later one's tribute."""
    previous = [None] * SIDE_BY_SIDE
    for numbers in batched(range(deals), SIDE_BY_SIDE, strict=False):
        starts = list(map(dealt, numbers, previous, strict=False))
        playouts = list(map(playout_of, starts))
        lines = finish(COACH, playouts, seed=numbers[0])
        previous = [playout.position.finishers() for playout in playouts]
        yield list(zip(numbers, starts, lines, strict=True))


# The trials.


def cues(start, line, at_stake, full):
    """Plays a line, and gives each row's name, the mover and the playouts that follow its two moves."""
    playout = playout_of(start)
    position, met = playout.position, set(full)
    for move in line:
        if len(position.moves()) > 1 and (not at_stake or position.turn == position.headwind()):
            for name, *moves in (shouldering if at_stake else comparisons)(Seen(position)):
                # A deal counts once in each row, so that the results are independent.
                if name not in met and at_stake == (name == AT_STAKE):
                    met.add(name)
                    yield name, position.turn, [after(playout, each) for each in moves]
        playout.play(move)


def after(playout, move):
    fork = playout.fork(playout.position)
    fork.play(move)
    return fork


def trials(deals, most):
    gains = defaultdict(list)
    for batch in batches(deals):
        full = {name for name, found in gains.items() if len(found) >= most}
        found = []
        for number, start, line in batch:
            if met := list(cues(start, line, is_at_stake(number), full)):
                judge = COACH.judge(start.position)
                found += [(judge, *cue) for cue in met]
        for some in batched((each for *_, pair in found for each in pair), 2 * SIDE_BY_SIDE, strict=False):
            finish(COACH, list(some))
        for judge, name, seat, (first, second) in found:
            gains[name].append(judge.value(first.position, seat) - judge.value(second.position, seat))
    print("| This move / that move | When | Deals | Gain |\n|---|---|--:|--:|")
    for name, found in sorted(gains.items()):
        if len(found) >= FEWEST:
            print(f"| {' | '.join(name)} | {len(found):,} | {interval(found)} |")


# The search.


def dilemmas(start, line):
    """The first place in a deal for each maxim of teamwork at which somebody may be one play from out."""
    deal, met = start, set()
    for move in line:
        if len(deal.position.moves()) > 1:
            seen = Seen(deal.position)
            for maxim, find in TEAMWORK.items():
                if maxim not in met and (dilemma := find(seen)):
                    met.add(maxim)
                    yield maxim, deal, dilemma
        deal = deal.play_code(move)


def searched(deal, dilemma, seed):
    """Whether the search follows the maxim blind, whether it does with hands known, and the gain."""
    seat = deal.to_move
    side = deal.view(seat, (seat + 2) % SEATS, (seat + 4) % SEATS)
    blind, knowing = (evaluate(view, samples=LAYOUTS, seed=seed).best for view in (deal.view(seat), side))
    gain = 0.0
    if blind != knowing:
        # The search that chose a move would flatter it, so a third one judges, on other layouts.
        judged = evaluate(side, samples=LAYOUTS, seed=seed + 1)
        gain = judged.option(knowing).value - judged.option(blind).value
    return dilemma.follows(blind), dilemma.follows(knowing), gain


def share(flags):
    chance = sum(flags) / len(flags)
    return f"{chance:.0%} ± {196 * math.sqrt(chance * (1 - chance) / len(flags)):.0f}"


def search(deals, most):
    rows = defaultdict(list)
    for number, start, line in (each for batch in batches(deals) for each in batch):
        if len(rows) == 2 * len(TEAMWORK) and all(len(found) == most for found in rows.values()):
            break
        for maxim, deal, dilemma in () if is_at_stake(number) else dilemmas(start, line):
            if len(found := rows[maxim, dilemma.is_called_for]) < most:
                found.append(searched(deal, dilemma, 2 * number))
    print("| Maxim | The partners' hands | Places | Does it, blind | Does it, knowing | Gain from knowing |")
    print("|---|---|--:|--:|--:|--:|")
    for (maxim, is_called_for), found in sorted(rows.items()):
        blind, knowing, gains = zip(*found, strict=True)
        hands = "call for it" if is_called_for else "do not"
        print(f"| {maxim} | {hands} | {len(found)} | {share(blind)} | {share(knowing)} | {interval(gains)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["trials", "search"])
    parser.add_argument("--deals", type=int, default=32_000)
    parser.add_argument("--most", type=int, help="places that fill a row")
    asked = parser.parse_args()
    if asked.part == "trials":
        trials(asked.deals, asked.most or 3_000)
    else:
        search(asked.deals, asked.most or 100)
