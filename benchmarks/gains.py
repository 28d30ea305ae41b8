"""Small leads in the book's games, measured with the luck of the stock averaged out.

python benchmarks/gains.py page-one search:0.01 flat:0.01 plain --deals 2000

Each player takes the same seat in the same deals, at a table of plain players or of policies. Whenever it
leaves the policy's move, both moves are played out on the real hands and many orders of the stock, with the
policy in its seat. On average those differences add up to exactly its lead over the policy. So this measures
what strength.py does, from fewer deals where there is a stock.
"""

import argparse
import time

from duplicate import PLAYERS, contestant, fresh_deal, interval, play
from librt.random import Random
from tutor.coach.training import Company

from tutor.coach.beliefs import Beliefs
from tutor.coach.game_coach import coach_for
from tutor.coach.trials import VALUE, Candidate, Trials
from tutor.rules.registry import NAMES

ORDERS = 60


def over_policy(deal, number, player, others):
    coach, own, everyone = coach_for(deal.game.name), number % deal.players, (1 << deal.players) - 1
    policy, other = coach.policy(), contestant(coach.name, others)
    table = Company(policy, getattr(coach, others)())
    table.guests = everyone ^ 1 << own
    end, total = play(deal, [player if seat == own else other for seat in range(deal.players)], number), 0
    for turn, step in enumerate(end.history()[1:]):
        position = step.before.position
        if position.turn == own and step.code != (usual := policy.move(position)):
            hands, moves = position.copy(), [Candidate(step.code), Candidate(usual)]
            hands.hide(everyone)
            trials = Trials(Beliefs(hands, Random(number << 16 | turn)), table, coach.judge(position), own)
            trials.run(moves, ORDERS if hands.unseen else 1, float("inf"))
            total += moves[0].gain(moves[1], VALUE)
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=[name for name in NAMES if name != "dasanjia"])
    parser.add_argument("challenger", help=PLAYERS)
    parser.add_argument("holders", nargs="+")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--table", choices=("plain", "policy"), default="plain")
    asked = parser.parse_args()
    deals = {n: fresh_deal(asked.game, n) for n in range(asked.first, asked.first + asked.deals)}

    def gains(name):
        player = contestant(asked.game, name)
        return [over_policy(deal, number, player, asked.table) for number, deal in deals.items()]

    own, unit = gains(asked.challenger), coach_for(asked.game).unit
    for name in asked.holders:
        leads = [one - other for one, other in zip(own, gains(name), strict=True)]
        print(f"{asked.game}: {asked.challenger} against {name}: {interval(leads)} {unit} a deal", flush=True)
    print(f"({asked.deals:,} deals, {time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
