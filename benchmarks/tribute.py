"""How deals of 打三家 end after each grade of tribute. Prints the table that `coach.match` holds."""

import argparse
import random

from tutor.games.dasanjia.coach import COACH
from tutor.games.dasanjia.coach.match import ENDINGS, GRADES, tribute_after
from tutor.games.dasanjia.rules.seating import SEATS, side_of
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

HALF = len(ENDINGS) // 2


def count(deals):
    """The policy plays deal after deal with no 条 on the board. Every tenth has no tribute."""
    game, policy, rng = find_game("dasanjia"), COACH.policy(), random.Random("tribute")
    rows, last = [[0] * len(ENDINGS) for _ in range(GRADES + 1)], None
    for number in range(deals):
        keys = {"game": game.name, "hands": game.shuffle(SEATS, game.read_rules({}), rng, [])["hands"]}
        end = Deal.start(keys | ({"previous": last.finishers()} if number % 10 else {})).position.copy()
        policy.finish(end)
        ending = ENDINGS.index((tribute_after(end), int(bool(end.marked & side_of(1)))))
        if number % 10:
            side, grade = divmod(tribute_after(last), GRADES)
            rows[grade][(ending + side * HALF) % len(ENDINGS)] += 1
        else:
            rows[GRADES][ending % HALF] += 1
        last = end
    rows[GRADES][HALF:] = rows[GRADES][:HALF]
    return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120_000)
    for row in count(parser.parse_args().deals):
        print(f"    {tuple(round(1000 * deals / sum(row)) for deals in row)},")
