"""The moves in a drill that the bank does not hold. These need the policy or the search.

Arguments and results pickle, so that a screen can have another process call them.
"""

from tutor.coach.evaluation import Evaluation
from tutor.coach.search import evaluate, player
from tutor.course.drills.counting import Count
from tutor.course.drills.drill import LEARNER, view_of
from tutor.rules.deal import Deal

SOLVING = 100  # the coach's effort on an open drill, which is far more than any needs


def solve_open(deal: Deal) -> Evaluation:
    """What each move is worth to the seat to move, with every hand open."""
    view = view_of(deal, open=True, seat=deal.position.turn)
    return evaluate(view, samples=SOLVING, this_deal=True)


def next_play(deal: Deal) -> Deal:
    """The deal after any passes and one more play, or at the end of the trick. A bot has every seat."""
    bots = player(deal.view(LEARNER))
    trick = deal.position.round
    while True:
        move = bots.move(deal.view(deal.position.turn).position)
        deal = deal.play_code(move)
        if deal.position.spends(move) or deal.position.round != trick:
            return deal


def watch(count: Count) -> list[Deal]:
    """All that a counting drill shows: its start, and the deal after each play."""
    deals = [count.start()]
    while not count.is_watched(deals[-1]):
        deals.append(next_play(deals[-1]))
    return deals
