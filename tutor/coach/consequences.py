"""A move's cause in a sentence: what follows from it, or from the best move, and how often."""

from tutor.coach.evaluation import Evaluation, Shift
from tutor.coach.reasons import Reasons, reasons_for
from tutor.core.notes import Note
from tutor.rules.view import View

NEARLY_ALWAYS = 0.97
USUALLY = 0.62  # well over a half, so that the sample's error cannot make the word false
SELDOM_ENOUGH = 0.5  # after the other move, or "usually" would hold for both
LATER = 0.7  # the share of a loss that must lie in the next deal for that to be given as its cause


def consequence(view: View, evaluation: Evaluation, move: int) -> tuple[Note, ...]:
    """Why `move` is worse than the best."""
    reasons, option = reasons_for(view), evaluation.option(move)
    if not option.cause:
        return _on_average(reasons, evaluation, move)
    # What is good is said of the best move, and what is bad of the other.
    told = {
        good: [reasons.tell(shift.event, _how(shift)) for shift in option.cause if shift.event.good == good]
        for good in dict.fromkeys(shift.event.good for shift in option.cause)
    }
    exact = any(shift.exact for shift in option.cause)
    best, other = reasons.doing(evaluation.best), reasons.doing(move)
    if len(told) == 2:
        case = "better-then-worse" if option.cause[0].event.good else "worse-then-better"
        sentence = Note(
            f"advice.cause.{case}", best=best, other=other, good=told[True][0], bad=told[False][0]
        )
    else:
        ((good, clauses),) = told.items()
        what = Note("advice.cause.both", first=clauses[0], then=clauses[1]) if clauses[1:] else clauses[0]
        sentence = Note(f"advice.cause.{'better' if good else 'worse'}", best=best, other=other, what=what)
    return (Note("advice.cause.best-play", sentence=sentence),) if exact else (sentence,)


def _how(shift: Shift) -> Note:
    more, less = max(shift.better, shift.worse), min(shift.better, shift.worse)
    if shift.exact:
        return Note("advice.how.surely")
    if less > SELDOM_ENOUGH or more < USUALLY:
        return Note("advice.how.more-often")
    return Note("advice.how.nearly-always" if more >= NEARLY_ALWAYS else "advice.how.usually")


def _on_average(reasons: Reasons, evaluation: Evaluation, move: int) -> tuple[Note, ...]:
    """No one event stands out, so only the size of the loss can be given."""
    best, other = evaluation.ranking[0], evaluation.option(move)
    if not other.loss:
        return ()
    case = (
        "carried"
        if best.carried - other.carried > LATER * other.loss
        else "exact"
        if evaluation.exact
        else "loss"
    )
    return (
        Note(f"advice.average.{case}", other=reasons.doing(move), loss=in_unit(other.loss, evaluation.unit)),
    )


def in_unit(loss: float, unit: str) -> Note:
    return Note(f"advice.unit.{unit}", amount=amount(loss, unit))


def amount(loss: float, unit: str) -> str:
    """A loss, with no more figures than it deserves. A share of wins is in percent."""
    if unit in ("wins", "matches"):
        return f"{100 * loss:.0f}"
    return f"{loss:.{0 if loss >= 9.95 else 1 if loss >= 0.995 else 2}f}"
