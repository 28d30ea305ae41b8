"""Small leads in the book's games, measured with the luck of the stock averaged out.

python benchmarks/gains.py page-one policy released plain --deals 2000

Each player takes the same seat in the same deals, at a table of plain players or of policies. Whenever it
leaves the policy's move, both moves are played out on the real hands and many orders of the stock, with the
policy in its seat. On average those differences add up to exactly its lead over the policy. So this measures
what strength.py does, from fewer deals where there is a stock.
"""

import argparse
import statistics
import time

from duplicate import PLAYERS, contestant, fresh_deal, interval, play
from librt.random import Random

from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import Questions, playout_at
from tutor.rules.registry import NAMES

ORDERS = 60


def played_out(coach, playouts):
    policy, plain = coach.policy(), coach.plain()
    while True:
        questions = Questions()
        questions.ask_all(playouts, plain)
        playouts = questions.playouts
        if not playouts:
            return
        questions.answer(policy.scores(questions))


def gain(deal, move, usual, beginners, rng):
    """What one move gains on another, with the hands as they are and the stock shuffled."""
    coach, own = coach_for(deal.game.name), deal.to_move
    hands = deal.position.copy()
    hands.hide((1 << deal.players) - 1)
    past = playout_at(deal.view(own), coach.features())
    past.beginners = beginners
    pairs = []
    while len(pairs) < (ORDERS if hands.unseen else 1):
        layout = hands.copy()
        if layout.deal_unseen(rng):
            pairs.append((past.fork(layout), past.fork(layout)))
    for one, other in pairs:
        one.play(move)
        other.play(usual)
    played_out(coach, [playout for pair in pairs for playout in pair])
    value = coach.judge(deal.position).value
    return statistics.fmean(value(one.position, own) - value(other.position, own) for one, other in pairs)


def bare_policy(deal, seed):
    """As playouts play, without the hint's taste for the plainer or cheaper of near equals."""
    leanings = coach_for(deal.game.name).leanings(deal.view(deal.to_move))
    return max(leanings, key=leanings.get)


def over_policy(deal, number, player, others):
    own = number % deal.players
    other = contestant(deal.game.name, "plain") if others == "plain" else bare_policy
    beginners = (1 << deal.players) - 1 ^ 1 << own if others == "plain" else 0
    end, total = play(deal, [player if seat == own else other for seat in range(deal.players)], number), 0
    for turn, step in enumerate(end.history()[1:]):
        if step.before.to_move == own and step.code != (usual := bare_policy(step.before, 0)):
            total += gain(step.before, step.code, usual, beginners, Random(number << 16 | turn))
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
