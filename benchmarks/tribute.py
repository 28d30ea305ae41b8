"""How deals of 打三家 end after each grade of tribute. Prints a table like that of `coach.match`.

That one sets the worths on which the networks were trained, so a new table calls for a new training.
"""

import argparse
import random
from itertools import batched

from tutor.course.drills.mining.playing import finish, playout_of
from tutor.games.dasanjia.coach import COACH
from tutor.games.dasanjia.coach.match import ENDINGS, GRADES, tribute_after
from tutor.games.dasanjia.rules.seating import SEATS, side_of
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

HALF = len(ENDINGS) // 2
SERIES = 10
SIDE_BY_SIDE = 256


def count(deals):
    """The policy plays series of ten deals with no 条 on the board. The first of each has no tribute."""
    game, rng = find_game("dasanjia"), random.Random("tribute")
    rows = [[0] * len(ENDINGS) for _ in range(GRADES + 1)]

    def after(last):
        keys = {"game": game.name, "hands": game.shuffle(SEATS, game.read_rules({}), rng, [])["hands"]}
        return playout_of(Deal.start(keys | ({"previous": last.finishers()} if last else {})))

    for series in batched(range(deals // SERIES), SIDE_BY_SIDE, strict=False):
        lasts = [None] * len(series)
        for _ in range(SERIES):
            playouts = list(map(after, lasts))
            finish(COACH, playouts)
            ends = [playout.position for playout in playouts]
            for last, end in zip(lasts, ends, strict=True):
                note(rows, last, end)
            lasts = ends
    rows[GRADES][HALF:] = rows[GRADES][:HALF]
    return rows


def note(rows, last, end):
    ending = ENDINGS.index((tribute_after(end), int(bool(end.marked & side_of(1)))))
    if last:
        side, grade = divmod(tribute_after(last), GRADES)
        rows[grade][(ending + side * HALF) % len(ENDINGS)] += 1
    else:
        rows[GRADES][ending % HALF] += 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120_000)
    for row in count(parser.parse_args().deals):
        print(f"    {tuple(round(1000 * deals / sum(row)) for deals in row)},")
