"""How often a worse move gets a reason, and whether each kind of reason points the way that the search does.

usage: reasons.py [POSITIONS [GAME ...]]
"""

import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from advice_positions import decisions

from tutor.coach.reasons import reasons_for
from tutor.coach.review import FAULTS
from tutor.coach.search import evaluate
from tutor.rules.registry import NAMES

SAMPLES = 300
FIRST_SEED = 1000  # the tests use the lowest


def views(name):
    rng = Random(name)
    for seed in count(FIRST_SEED):
        choices = [deal for deal in decisions(name, seed) if len(deal.codes) > 1]
        yield from (deal.view(deal.to_move) for deal in rng.sample(choices, min(5, len(choices))))


def study(name, positions):
    given, right, wrong = Counter(), Counter(), Counter()
    for view, _ in zip(views(name), range(positions), strict=False):
        found, reasons = evaluate(view, samples=SAMPLES), reasons_for(view)
        for option in found.ranking:
            if found.grade(option.move) in FAULTS:
                edges = [edge.key for edge in reasons.edges(found.best, option.move)]
                given[edges[0] if edges else None] += 1
                right.update(set(edges))
                wrong.update({edge.key for edge in reasons.edges(option.move, found.best)})
    total = given.total()
    print(f"{name}: {1 - given[None] / total:.0%} of {total} worse moves have a reason")
    for key, times in given.most_common():
        if key:
            sides = f"fits the better move {right[key]:4}, the worse {wrong[key]:4}"
            print(f"  {key:<40} given {times:4}   {sides}")


if __name__ == "__main__":
    for game in sys.argv[2:] or NAMES:
        study(game, int(sys.argv[1]) if sys.argv[1:] else 300)
