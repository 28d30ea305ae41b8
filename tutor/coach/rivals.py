"""The moves that a learner is likely to have in mind, other than the one advised."""

from tutor.coach import plain
from tutor.coach.evaluation import FAULTS, Evaluation
from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import reasons_for
from tutor.rules.view import View


def taught_moves(view: View) -> list[int]:
    """The playbook's move and then, if there is one, the move that it would make without that principle."""
    choices = playbook_for(view.game.name).choices(view.position)
    return list(dict.fromkeys(choice.move for choice in choices))[:2]


def tempting_faults(view: View, evaluation: Evaluation) -> list[int]:
    """Every move that is clearly worse than the best, the likeliest first."""
    by_leaning = sorted(evaluation.ranking, key=lambda option: -option.leaning)
    likeliest = [
        reasons_for(view).going_out(),
        *taught_moves(view),
        plain.suggest(view).move,
        *(option.move for option in by_leaning),
    ]
    return [
        move for move in dict.fromkeys(likeliest) if move is not None and evaluation.grade(move) in FAULTS
    ]
