"""How much better one player does than another on duplicate deals, with a 95% interval.

python benchmarks/strength.py dasanjia policy plain --deals 20000

In 打三家 each deal is played twice, with the sides swapped. In the other games each player in turn takes
the same seat, at a table of plain players unless --table names others. In 打三家, --table also
seats them so: one player, with partners and opponents of that kind.
Ctrl-C reports on the deals played so far.
"""

import argparse
import contextlib
import json
import time

from duplicate import PLAYERS, contestant, fresh_deal, interval, play

from tutor.coach.game_coach import coach_for
from tutor.rules.registry import NAMES


def between_sides(deal, number, challenger, holder):
    """Net 条 alone, and the coach's value, which counts the next deal's tribute too."""
    judge, marks, value = coach_for(deal.game.name).judge(deal.position), 0, 0
    for side in (0, 1):
        seated = [challenger if seat % 2 == side else holder for seat in range(deal.players)]
        end = play(deal, seated, number)
        marks += sum(end.scores[1 - side :: 2]) - sum(end.scores[side::2])
        value += judge.value(end.position, side)
    return marks / 2, value / 2


def from_one_seat(deal, number, player, others):
    own = number % deal.players
    end = play(deal, [player if seat == own else others for seat in range(deal.players)], number)
    return coach_for(deal.game.name).judge(deal.position).value(end.position, own)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("challenger", help=PLAYERS)
    parser.add_argument("holders", nargs="+")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--players", type=int)
    parser.add_argument("--table", help="who sits in the other seats")
    parser.add_argument("--rules", type=json.loads, help='house rules as JSON: {"wild": true}')
    asked = parser.parse_args()
    challenger = contestant(asked.game, asked.challenger)
    holders = {name: contestant(asked.game, name) for name in asked.holders}
    others = contestant(asked.game, asked.table or "plain")
    leads = {name: [] for name in holders}
    with contextlib.suppress(KeyboardInterrupt):
        for number in range(asked.first, asked.first + asked.deals):
            deal = fresh_deal(asked.game, number, asked.rules, asked.players)
            is_alone = asked.table or len(deal.game.side(0)) == 1
            own = from_one_seat(deal, number, challenger, others) if is_alone else None
            for name, holder in holders.items():
                if own is None:
                    leads[name].append(between_sides(deal, number, challenger, holder))
                else:
                    leads[name].append([own - from_one_seat(deal, number, holder, others)])
    unit = coach_for(asked.game).unit
    for name, results in leads.items():
        lead, *more = map(interval, zip(*results, strict=True))
        tribute = "".join(f"; with tribute, {each}" for each in more)
        print(f"{asked.game}: {asked.challenger} against {name}: {lead} {unit} a deal{tribute}")
    print(f"({len(results):,} deals, {time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
