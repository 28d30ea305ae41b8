"""Do things that the coach gives a 70% chance happen 70% of the time?

python benchmarks/calibration.py dasanjia --matches 500

Whole matches are played by bots. At some decisions, the chance stated for the move that the bot then makes
is set beside what came of it. Each decision is as likely to be picked as any other. A fixed number from
each deal would favour those that turn out short, which is to pick by the outcome.
"""

import argparse
import math
import random
import statistics
import time

from duplicate import PLAYERS, contestant, play

from tutor import Match
from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate
from tutor.rules.registry import NAMES

BANDS = 5


def forecasts(game, number, table, samples, share):
    """The chances stated in one match, each with what happened: for the deals, and for the match."""
    chance = random.Random(f"calibration/{number}")
    match, deals, stated = Match.start(game, chance.getrandbits(48)), [], []
    while True:
        end = play(match.deal, [table] * match.deal.players, chance.getrandbits(32))
        for step in end.history()[1:]:
            if len(step.before.position.moves()) == 1 or chance.random() >= share:
                continue
            seat, seed = step.before.to_move, chance.getrandbits(32)
            found = evaluate(step.before.view(seat), samples=samples, seed=seed)
            option = found.option(step.code)
            deals.append((option.chance, coach_for(game).judge(end.position).success(end.position, seat)))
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
    parser.add_argument("--share", type=float, default=0.05, help="of the decisions")
    parser.add_argument("--first", type=int, default=0, help="the number of the first match")
    asked = parser.parse_args()
    table = contestant(asked.game, asked.table)
    numbers = range(asked.first, asked.first + asked.matches)
    found = [forecasts(asked.game, number, table, asked.samples, asked.share) for number in numbers]
    deals, matches = zip(*found, strict=True)
    report(f"{asked.game}, {asked.table} players: {coach_for(asked.game).outcome}", deals)
    if any(matches):
        report("winning the match", matches)
    print(f"({time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
