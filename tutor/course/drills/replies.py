"""The moves in a drill that the bank does not hold. These need the policy or the search.

Arguments and results pickle, so that a screen can have another process call them.
"""

from tutor.coach.bots import bot_move
from tutor.coach.evaluation import Evaluation
from tutor.coach.search import evaluate
from tutor.course.drills.counting import Count
from tutor.course.drills.drill import view_of
from tutor.rules.deal import Deal


def solve_open(deal: Deal) -> Evaluation:
    """What each move is worth to the seat to move, with every hand open."""
    view = view_of(deal, open=True, seat=deal.position.turn)
    return evaluate(view, this_deal=True)


def next_play(deal: Deal) -> Deal:
    """The deal after any passes and one more play, or at the end of the trick. A bot has every seat."""
    trick = deal.position.round
    while True:
        move = bot_move(deal.view(deal.position.turn), "strong")
        deal = deal.play_code(move)
        if deal.position.spends(move) or deal.position.round != trick:
            return deal


def watch(count: Count) -> list[Deal]:
    """All that a counting drill shows: its start, and the deal after each play."""
    deals = [count.start()]
    while not count.is_watched(deals[-1]):
        deals.append(next_play(deals[-1]))
    return deals
