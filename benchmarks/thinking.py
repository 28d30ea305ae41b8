"""How long the coach and the solver take, and how many layouts that buys. Run it compiled and not.

The full search and the review are timed by the wall clock. All else is CPU time.
"""

import argparse
import random
import statistics
import time

from duplicate import contestant, fresh_deal, play

from tutor.advice.reviews import review
from tutor.coach.bots import bot_move
from tutor.coach.search import evaluate
from tutor.games.dasanjia.coach.solver import solve
from tutor.rules.registry import NAMES


def timed(work, *given, clock=time.process_time, **named):
    began = clock()
    result = work(*given, **named)
    return 1000 * (clock() - began), result


def choices(game, number, who="policy"):
    deal = fresh_deal(game, number)
    end = play(deal, [contestant(game, who)] * deal.players, number)
    return [step for step in end.history() if len(step.position.moves()) > 1]


def hints(game, count):
    first = choices(game, 0, "plain")[0]
    cold, _ = timed(evaluate, first.view(first.to_move), seconds=0)
    deals = [random.Random(number).choice(choices(game, number)) for number in range(count)]
    views = [deal.view(deal.to_move) for deal in deals]
    bot = max(timed(bot_move, view, "strong")[0] for view in views)
    times, found = zip(*(timed(evaluate, view, clock=time.perf_counter) for view in views), strict=True)
    blank = sum(not each.measures(each.best) for each in found)
    print(
        f"{game}: first answer {cold:.0f} ms, strong bot at most {bot:.2f} ms, full search "
        f"{statistics.median(times):.0f} ms (at most {max(times):.0f}), "
        f"{statistics.median(each.samples for each in found):.0f} layouts; "
        f"of {count}, {sum(each.rough for each in found)} rough and {blank} with no figures"
    )


def whole_deal(game):
    """The first choice of a deal, which is the slowest to play out, and the review of that seat."""
    first = choices(game, 0)[0]
    took, found = timed(evaluate, first.view(first.to_move), clock=time.perf_counter)
    played = sum(found.measures(each.move) for each in found.ranking)
    end = play(first, [contestant(game, "casual")] * first.players, 0)
    looked, reviewed = timed(review, end, first.to_move, clock=time.perf_counter)
    print(
        f"  opening hint {took:.0f} ms, {found.samples} layouts for {played} of {len(found.ranking)} moves; "
        f"review of {len(reviewed.decisions)} decisions {looked / 1000:.1f} s"
    )


def endings(cards, count):
    steps = [choices("dasanjia", number) for number in range(count)]
    starts = [min(deal, key=lambda step: abs(sum(step.position.counts) - cards)) for deal in steps]
    times = [timed(solve, start.position)[0] for start in starts]
    print(f"solver, {cards} cards: {statistics.median(times):.1f} ms (at most {max(times):.0f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20)
    parser.add_argument("--cards", type=int, nargs="*", default=(12, 18, 24))
    asked = parser.parse_args()
    for game in NAMES:
        hints(game, asked.positions)
        whole_deal(game)
    for cards in asked.cards:
        endings(cards, asked.positions)


if __name__ == "__main__":
    main()
