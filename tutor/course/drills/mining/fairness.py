"""Whether a position with proved answers is also worth asking, and can be explained."""

from tutor.coach.game_coach import coach_for
from tutor.coach.reasons import reasons_for
from tutor.course.drills.drill import LEARNER
from tutor.course.drills.mining.recipe import Case, Recipe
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


def is_fair(view: View, recipe: Recipe, case: Case, answers: list[int]) -> bool:
    """At least a third of the moves are wrong, some tempt, and the coach can say why each of those fails."""
    # Were more of the moves right, a guess would nearly always pass.
    mostly_right = 3 * len(answers) > 2 * len(view.position.moves())
    if not case.fits(answers) or mostly_right:
        return False
    reasons = reasons_for(view)
    wrong = tempting(view, case, answers)
    edges = (
        next(reasons.edges(answer, move), None)
        for answer in answers
        if answer in case.needs
        for move in wrong
    )
    return bool(wrong) and all(edge and edge.key not in recipe.vague_reasons for edge in edges)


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
