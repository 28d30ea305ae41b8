"""Checks a shipped drill: that it replays, that the hint agrees, and that it can be proved afresh."""

from dataclasses import replace

from tutor.coach.game_coach import coach_for
from tutor.course.drills.drill import LEARNER, Drill, view_of
from tutor.course.drills.mining.miner import fingerprint, with_proof
from tutor.course.drills.mining.proof import KEEPING, SOLVER_STEPS, Proof, confirmed, dispute, solved
from tutor.course.drills.mining.recipe import Recipe
from tutor.course.drills.mining.refutation import seen_in
from tutor.errors import TutorError
from tutor.rules.records import replay


def flaw(drill: Drill, recipe: Recipe) -> str | None:
    """What is wrong with a drill, short of its proof. This does not search."""
    try:
        deal = drill.deal()
        if deal.to_move != LEARNER or deal.position.unseen:
            return "the learner is not to move, or a hand is missing"
        if drill.figures.keys() != deal.codes.keys():
            return "its figures are not of the legal moves"
        ranked = sorted(drill.figures, key=lambda move: -drill.figures[move].value)
        if {*ranked[: len(drill.answers)]} != {*drill.answers}:
            return "its answers are not the moves with the best figures"
        if drill.id != f"{recipe.name}-{fingerprint(deal, drill.open)}":
            return "its id is that of another position"
        answers = [deal.codes[move] for move in drill.answers]
        cases = recipe.cases(view_of(deal, drill.open))
        if not any(
            case.fits(answers) and (case.rule, case.opposite) == (drill.rule, drill.opposite)
            for case in cases
        ):
            return "it does not fit its theme"
        if drill.open:
            return None
        return _unrefuted(drill, seen_in(deal))
    except (TutorError, KeyError) as error:
        return f"it does not replay: {error}"


def _unrefuted(drill: Drill, seen: str) -> str | None:
    refuted = set(drill.answers)
    for layout in drill.layouts:
        deal = drill.deal(layout)
        if seen_in(deal) != seen:
            return "a layout does not fit what the learner saw"
        ends = {move: replay(deal, [move, *layout.after(move)]) for move in layout.lines}
        if any(end.to_move is not None for end in ends.values()):
            return "a line stops short"
        judge = coach_for(drill.game).for_this_deal().judge(deal.position)
        values = {move: judge.value(end.position, LEARNER) for move, end in ends.items()}
        refuted |= {move for move in deal.codes if move in values and values[move] < values[drill.answers[0]]}
    if refuted != drill.figures.keys():
        return "a wrong move has no refutation"
    return None


def disputed(drill: Drill) -> str | None:
    """What the default hint has against a drill's answers."""
    deal = drill.deal()
    return dispute(deal, drill.open, [deal.codes[move] for move in drill.answers])


def proved_again(drill: Drill, recipe: Recipe, seed: int) -> Proof | None:
    """A fresh proof of a sound drill's answers; None if they no longer stand."""
    deal = drill.deal()
    view = view_of(deal, drill.open)
    answers = [deal.codes[move] for move in drill.answers]
    if not drill.open:
        return confirmed(view, answers, KEEPING, recipe, seed)
    # A change in the solver's order of search may cost it more steps than it took the miner.
    proof = solved(view, 4 * SOLVER_STEPS)
    if proof and set(proof.answers) == set(answers):
        return proof
    return None


def renewed(drill: Drill, recipe: Recipe, proof: Proof) -> Drill:
    """The drill with a new proof's figures. Its first answer stays first, since the layouts show it."""
    deal = drill.deal()
    view = view_of(deal, drill.open)
    first = deal.codes[drill.answers[0]]
    case = next(case for case in recipe.cases(view) if case.opposite == drill.opposite)
    return with_proof(drill, view, case._replace(needs=[first]), proof)


def without_strays(drills: list[Drill]) -> list[Drill]:
    """The same drills, with no mention of a twin that is gone, or that no longer names them."""
    pairs = {(drill.id, drill.twin) for drill in drills}
    return [drill if (drill.twin, drill.id) in pairs else replace(drill, twin="", cue="") for drill in drills]
