"""Whether a position with proved answers is also worth asking, and can be explained."""

from tutor.coach.causes import with_causes
from tutor.coach.game_coach import coach_for
from tutor.coach.rivals import tempting_faults
from tutor.course.drills.drill import LEARNER, Drill, view_of
from tutor.course.drills.mining.recipe import Case
from tutor.course.drills.mining.sampling import leanings_of
from tutor.rules.deal import Deal
from tutor.rules.view import View

TEMPTING = 0.1  # how likely the policy must be to try a wrong move
BELIEVABLE = 0.03  # and to have made each move that is on the table


def tempting(view: View, case: Case, answers: list[int]) -> list[int]:
    """The wrong moves that a player might really make."""
    plain = coach_for(view.game.name).plain().move(view.position)
    return [
        move
        for move, leaning in leanings_of(view).items()
        if move not in answers and (move in case.baits or move == plain or leaning >= TEMPTING)
    ]


def is_fair(view: View, case: Case, answers: list[int]) -> bool:
    """At least a third of the moves are wrong, and some of those tempt."""
    # Were more of the moves right, a guess would nearly always pass.
    mostly_right = 3 * len(answers) > 2 * len(view.position.moves())
    return case.fits(answers) and not mostly_right and bool(tempting(view, case, answers))


def has_a_reason(drill: Drill) -> bool:
    """Whether the coach can say what goes wrong with the likeliest wrong move, and not only what it costs."""
    deal = drill.deal()
    view = view_of(deal, drill.open)
    evaluation = with_causes(view, drill.evaluation(deal), this_deal=drill.open)
    faults = tempting_faults(view, evaluation)
    return bool(faults and evaluation.option(faults[0]).cause)


def is_believable(deal: Deal) -> bool:
    """Whether a good player might have made every move of the latest trick, holding these cards.

    The learner reads the hands from those moves, so a freak one would mislead.
    """
    moves = len(deal.view(LEARNER).latest_moves())
    if not moves:
        return True
    steps = deal.history()[-moves:]
    return all(
        leanings_of(step.before.view(step.before.position.turn)).get(step.code, 1.0) >= BELIEVABLE
        for step in steps
        if step.before and step.code is not None
    )
