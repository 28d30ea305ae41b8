"""Do things that the coach gives a 70% chance happen 70% of the time?

python benchmarks/calibration.py dasanjia --matches 500

Whole matches are played by bots. At one random decision a deal, the chance stated for the move that the
bot then makes is set beside what came of it.
"""

import argparse
import math
import random
import statistics

from duplicate import PLAYERS, contestant, play

from tutor import Match
from tutor.coach.kit import kit_for
from tutor.coach.search import evaluate
from tutor.games import NAMES

BANDS = 5


def forecasts(game, number, table, samples):
    """The chances stated in one match, each with what happened: for the deals, and for the match."""
    chance = random.Random(f"calibration/{number}")
    match, deals, stated = Match.start(game, chance.getrandbits(48)), [], []
    while True:
        end = play(match.deal, [table] * match.deal.players, chance.getrandbits(32))
        choices = [step for step in end.history()[1:] if len(step.before.position.moves()) > 1]
        if choices:
            step = chance.choice(choices)
            seat = step.before.to_move
            option = evaluate(step.before.view(seat), samples=samples, seed=number).option(step.code)
            deals.append((option.chance, kit_for(game).judge(end.position).success(end.position, seat)))
            stated.append((option.match_chance, seat))
        match = match.with_deal(end)
        if match.verdict:
            winners = match.verdict.facts["winners"]
            return deals, [(said, seat in winners) for said, seat in stated if said is not None]
        match = match.next_deal()


def report(title, matches):
    print(title)
    pairs = [pair for match in matches for pair in match]
    gaps = []
    for band in range(BANDS):
        groups = [
            [pair for pair in match if min(int(pair[0] * BANDS), BANDS - 1) == band] for match in matches
        ]
        inside = [pair for group in groups for pair in group]
        if inside:
            said, came = (statistics.fmean(column) for column in zip(*inside, strict=True))
            # Forecasts from one match share their luck, so the interval is taken between matches.
            misses = [
                sum(happened - stated - (came - said) for stated, happened in group) for group in groups
            ]
            margin = 1.96 * math.hypot(*misses) / len(inside)
            print(f"  stated {said:6.1%}  happened {came:6.1%} ± {margin:.1%}  ({len(inside):,})")
            gaps.append((abs(said - came), len(inside)))
    mean = sum(gap * count for gap, count in gaps) / len(pairs)
    print(f"  mean gap {100 * mean:.1f} points, largest {100 * max(gaps)[0]:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--table", default="strong", help=PLAYERS)
    parser.add_argument("--samples", type=int, default=100)
    asked = parser.parse_args()
    table = contestant(asked.game, asked.table)
    found = [forecasts(asked.game, number, table, asked.samples) for number in range(asked.matches)]
    deals, matches = zip(*found, strict=True)
    report(f"{asked.game}, {asked.table} players: {kit_for(asked.game).outcome}", deals)
    if any(matches):
        report("winning the match", matches)


if __name__ == "__main__":
    main()
