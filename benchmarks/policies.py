"""A book game's bare policy against the first release's and the plain player, on many duplicate deals.

python benchmarks/policies.py hearts --deals 5000

Each takes the same seat at a table of plain players. The deals are played side by side, with no views,
so this is far quicker than strength.py. With --varied, the players and house rules change from deal to deal.
"""

import argparse
import json
import random
import subprocess
import time

from duplicate import fresh_deal, interval
from gains import played_out
from released import HERE, installed

from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import Playout
from tutor.rules.records import to_keys
from tutor.rules.registry import NAMES, find_game

NEWER_RULES = ("call_from",)


def varied_deal(name, number):
    game, rng = find_game(name), random.Random(f"table/{number}")
    rules = {rule: rng.choice(values) for rule, values in game.house_rules.items() if rule not in NEWER_RULES}
    return fresh_deal(name, number, rules, rng.choice(game.players))


def scores_of(coach, deals, seats):
    """With the policy in each deal's seat, or with plain players alone where that is None."""
    playouts = [Playout(deal.position.copy(), coach.features()) for deal in deals]
    for playout, seat in zip(playouts, seats, strict=True):
        playout.beginners = sum(1 << other for other in range(playout.position.players) if other != seat)
    played_out(coach, playouts)
    ends = [playout.position for playout in playouts]
    return [[end.score(seat) for seat in range(end.players)] for end in ends]


def released_scores(deals, seats):
    asked = json.dumps([[to_keys(deal), seat] for deal, seat in zip(deals, seats, strict=True)])
    command = [installed(), "-I", HERE / "policies_peer.py"]
    return json.loads(
        subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, check=True).stdout
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=[name for name in NAMES if name != "dasanjia"])
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--varied", action="store_true")
    asked = parser.parse_args()
    coach, numbers = coach_for(asked.game), range(asked.first, asked.first + asked.deals)
    deals = [(varied_deal if asked.varied else fresh_deal)(asked.game, number) for number in numbers]
    seats = [number % deal.players for number, deal in zip(numbers, deals, strict=True)]

    def values(tables):
        pairs = zip(tables, seats, strict=True)
        if coach.unit == "wins":
            return [0 < scores[seat] == max(scores) for scores, seat in pairs]
        return [scores[seat] for scores, seat in pairs]

    own = values(scores_of(coach, deals, seats))
    holders = {
        "released": released_scores(deals, seats),
        "plain": scores_of(coach, deals, [None] * len(deals)),
    }
    for name, tables in holders.items():
        leads = [one - other for one, other in zip(own, values(tables), strict=True)]
        print(f"{asked.game}: policy against {name}: {interval(leads)} {coach.unit} a deal")
    print(f"({asked.deals:,} deals, {time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
