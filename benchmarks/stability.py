"""How often a hint changes its move with the seed, and how often a bot wastes a card on its partner.

python benchmarks/stability.py dasanjia --positions 500
"""

import argparse
import random
import time
from itertools import count, islice

from duplicate import contestant, fresh_deal, play

from tutor.coach.bots import LEVELS, bot_move
from tutor.coach.evaluation import MISTAKES
from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate
from tutor.rules.registry import NAMES

SHARE = 0.1  # of the decisions


def views(game, first, share):
    for number in count(first):
        rng, deal = random.Random(number), fresh_deal(game, number)
        table = [contestant(game, rng.choice(LEVELS[:-1])) for _ in range(deal.players)]
        for step in play(deal, table, number).history():
            if len(step.position.moves()) > 1 and rng.random() < share:
                yield step.view(step.to_move)


def wobble(game, first, positions):
    changed = faulted = 0
    for view in islice(views(game, first, SHARE), positions):
        one, other = (evaluate(view, seed=seed) for seed in (0, 1))
        changed += one.best != other.best
        faulted += other.grade(one.best) in MISTAKES
    print(f"{game}: of {positions} hints, {changed} change with the seed; the other seed faults {faulted}")


def waste(game, first, positions):
    """Where a high card could go on a partner's. It is wasted if the search then finds it a mistake."""
    coach = coach_for(game)

    def overtakes(view, move):
        return 0 in view.position.moves() and coach.cheaper(view.position, 0, move)

    chances = (
        each for each in views(game, first, 1) if any(overtakes(each, m) for m in each.position.moves())
    )
    chances = list(islice(chances, positions))
    for level in LEVELS[1:-1]:
        made = [(view, move) for view in chances if overtakes(view, move := bot_move(view, level))]
        wasted = sum(evaluate(view).grade(move) in MISTAKES for view, move in made)
        print(f"  {level}: of {positions} chances, takes {len(made)}, and {wasted} of those are mistakes")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--positions", type=int, default=250)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    asked = parser.parse_args()
    wobble(asked.game, asked.first, asked.positions)
    if len(fresh_deal(asked.game, 0).game.side(0)) > 1:
        waste(asked.game, asked.first, asked.positions)
    print(f"({time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
