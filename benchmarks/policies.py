"""A book game's bare policy, or its playbook, against the plain player on many duplicate deals.

python benchmarks/policies.py hearts --deals 5000
python benchmarks/policies.py hearts --deals 5000 --playbook

Each takes the same seat at a table of plain players, or of policies with --table policy. The policy is also
set against the first release's or, with --playbook, against the playbook. The deals are played side by side,
with no views, so this is far quicker than strength.py. With --varied, the players and house rules change
from deal to deal.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
import time
from itertools import batched

from duplicate import fresh_deal, interval
from released import HERE, installed

from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import Playout, Questions
from tutor.coach.playbook import playbook_for
from tutor.rules.records import to_keys
from tutor.rules.registry import NAMES, find_game

NEWER_RULES = ("call_from",)
ABREAST = 1000  # deals


def varied_deal(name, number):
    game, rng = find_game(name), random.Random(f"table/{number}")
    rules = {rule: rng.choice(values) for rule, values in game.house_rules.items() if rule not in NEWER_RULES}
    return fresh_deal(name, number, rules, rng.choice(game.players))


def by_rule(coach, name):
    """A function from a position to its move. None for the policy, which is asked about many at once."""
    book = playbook_for(coach.name)

    def by_the_book(position):
        moves = position.moves()
        return moves[0] if len(moves) == 1 else book.choose(position).move

    return {"plain": coach.plain().move, "playbook": by_the_book, "policy": None}[name]


def scores_of(coach, deals, seats, player, table):
    """With `player` in each deal's seat, and `table` in all the others."""
    own, other, policy = by_rule(coach, player), by_rule(coach, table), coach.policy()
    playouts = [Playout(deal.position.copy(), coach.features()) for deal in deals]
    while True:
        questions = Questions()
        for playout, seat in zip(playouts, seats, strict=True):
            position = playout.position
            while not playout.is_over() and (choose := own if position.turn == seat else other):
                playout.play(choose(position))
            if not playout.is_over():
                questions.add(playout)
        if not questions.playouts:
            ends = [playout.position for playout in playouts]
            return [[end.score(seat) for seat in range(end.players)] for end in ends]
        questions.answer(policy.scores(questions))


def released_scores(deals, seats):
    asked = json.dumps([[to_keys(deal), seat] for deal, seat in zip(deals, seats, strict=True)])
    command = [installed(), "-I", HERE / "policies_peer.py"]
    return json.loads(
        subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, check=True).stdout
    )


def values(coach, deals, seats, player, table):
    """What each deal comes to for the player, in the game's unit."""
    if player == "released":
        tables = released_scores(deals, seats)
    else:
        tables = scores_of(coach, deals, seats, player, table)
    pairs = zip(tables, seats, strict=True)
    if coach.unit == "wins":
        return [0 < scores[seat] == max(scores) for scores, seat in pairs]
    return [scores[seat] for scores, seat in pairs]


def share(parts, wholes):
    """The ratio of two paired means, with its 95% interval, which needs a whole that is clearly above 0."""
    whole = statistics.fmean(wholes)
    if whole <= 1.96 * statistics.stdev(wholes) / math.sqrt(len(wholes)):
        return "unknown, since the policy has no clear lead"
    ratio = statistics.fmean(parts) / whole
    spread = statistics.stdev(one - ratio * other for one, other in zip(parts, wholes, strict=True))
    return f"{ratio:.0%} ± {1.96 * spread / math.sqrt(len(parts)) / whole:.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=[name for name in NAMES if name != "dasanjia"])
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--varied", action="store_true")
    parser.add_argument("--playbook", action="store_true")
    parser.add_argument("--table", choices=("plain", "policy"), default="plain")
    asked = parser.parse_args()
    if asked.table == "policy" and not asked.playbook:
        parser.error("the first release plays only at a plain table, so --table policy needs --playbook")
    coach, rival = coach_for(asked.game), "playbook" if asked.playbook else "released"
    results = {"policy": [], rival: [], "plain": []}
    for numbers in batched(range(asked.first, asked.first + asked.deals), ABREAST, strict=False):
        deals = [(varied_deal if asked.varied else fresh_deal)(asked.game, number) for number in numbers]
        seats = [number % deal.players for number, deal in zip(numbers, deals, strict=True)]
        for player, found in results.items():
            found += values(coach, deals, seats, player, asked.table)

    def report(player, holder):
        leads = [one - other for one, other in zip(results[player], results[holder], strict=True)]
        print(f"{asked.game}: {player} against {holder}: {interval(leads)} {coach.unit} a deal")
        return leads

    report("policy", rival)
    whole = report("policy", "plain")
    if asked.playbook:
        part = report("playbook", "plain")
        print(f"{asked.game}: the playbook's share of the policy's lead: {share(part, whole)}")
    print(f"({asked.deals:,} deals, {time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
