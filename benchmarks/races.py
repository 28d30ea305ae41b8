"""Fits the `blur` of a match that runs to a limit, and checks the chances that it gives on other matches.

python benchmarks/races.py four-jacks --matches 400

Plain players play the matches. The standings count after each deal that might have been the last.
"""

import argparse
import math
import random
import statistics
from dataclasses import replace
from itertools import pairwise, product

from tutor.coach.game_coach import coach_for
from tutor.rules.deal import shuffled
from tutor.rules.registry import find_game

RULES = {"four-jacks": {}, "picture-taking": {"match": "300 points"}, "hearts": {}}
FIRSTS = [0.5 * 1.25**step for step in range(22)]
SECONDS = [step / 20 for step in range(12)]
BANDS = 5


def cases_of(name, number):
    """Each seat's standings on the way, and whether it won in the end."""
    game, coach, rng = find_game(name), coach_for(name), random.Random(f"races/{number}")
    rules, earlier, standings = game.read_rules(RULES[name]), [], []
    while not (earlier and game.verdict(rules, earlier)):
        position = shuffled(game, game.usual_players, rules, rng, earlier).position.copy()
        standings.append(position.standings)
        coach.plain().finish(position)
        earlier.append(position)
    winners = game.verdict(rules, earlier).facts["winners"]
    return [
        (after, seat, seat in winners)
        for before, after in pairwise(standings)
        if before and coach.race.may_end(before)
        for seat in range(game.usual_players)
    ]


def forecasts(race, cases):
    return [(race.chance(standings, standings.totals, seat), won) for standings, seat, won in cases]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=RULES)
    parser.add_argument("--matches", type=int, default=400, help="to fit on, and as many again to check")
    asked = parser.parse_args()
    race = coach_for(asked.game).race
    fitting, checking = (
        [case for number in range(first, 2 * asked.matches, 2) for case in cases_of(asked.game, number)]
        for first in (0, 1)
    )

    def miss(blur):
        return math.fsum((chance - won) ** 2 for chance, won in forecasts(replace(race, blur=blur), fitting))

    print("The best blur is {:.1f}, {:.2f}.".format(*min(product(FIRSTS, SECONDS), key=miss)))
    print(f"With the game's own, {race.blur}:")
    found = forecasts(race, checking)
    for band in range(BANDS):
        if inside := [each for each in found if min(int(each[0] * BANDS), BANDS - 1) == band]:
            stated, won = map(statistics.fmean, zip(*inside, strict=True))
            print(f"  stated {stated:.0%}, won {won:.0%} of {len(inside):,}")


if __name__ == "__main__":
    main()
