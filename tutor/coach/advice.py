"""Advice as notes: what to look at, the situation and its principle, and the move with what comes of it."""

from dataclasses import dataclass

from tutor.coach.consequences import consequence
from tutor.coach.evaluation import FAULTS, Evaluation
from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import reasons_for
from tutor.coach.rivals import taught_moves, tempting_faults
from tutor.core.notes import Note
from tutor.rules.view import View

NAMED = 2  # equal moves that are named


@dataclass(frozen=True)
class Advice:
    evaluation: Evaluation
    nudge: Note
    principle: str | None  # the id of the one that gives a sound move here; None for an exception
    idea: tuple[Note, ...]  # the situation and the principle, without the move
    headline: tuple[Note, ...]  # the move, and others that are as good
    consequence: tuple[Note, ...]

    @property
    def move(self) -> int:
        return self.evaluation.best

    @property
    def reason(self) -> tuple[Note, ...]:
        idea = self.idea if self.consequence or not self.evaluation.is_measured else ()
        # The consequence names the move to avoid anyway.
        return (*self.headline, *(note for note in idea if note.key != "advice.avoid"), *self.consequence)


def nudge(view: View) -> Note:
    """The first step, which needs no search."""
    return view.position.demand() if len(view.position.moves()) == 1 else reasons_for(view).cue()


def advise(view: View, evaluation: Evaluation) -> Advice:
    faults = tempting_faults(view, evaluation)
    return Advice(
        evaluation,
        nudge(view),
        principle_behind(view, evaluation),
        _idea(view, evaluation, faults[0]) if faults else _without_foil(view, evaluation),
        _headline(view, evaluation, bool(faults)),
        consequence(view, evaluation, faults[0]) if faults else (),
    )


def principle_behind(view: View, evaluation: Evaluation) -> str | None:
    """The principle that decides the position, unless the coach finds fault with its move."""
    choice = playbook_for(view.game.name).choose(view.position)
    if evaluation.is_measured:
        return None if evaluation.grade(choice.move) in FAULTS else choice.principle
    return choice.principle if choice.move == evaluation.best else None


def why_not(view: View, evaluation: Evaluation, move: int) -> tuple[Note, ...]:
    """The verdict on any legal move, and then the reason for it."""
    describe = view.game.describe_move
    best, grade = evaluation.best, evaluation.grade(move)
    if move == best:
        found = advise(view, evaluation)
        rest = (*found.idea, *found.consequence) if len(evaluation.ranking) > 1 else ()
        return (Note("advice.verdict.best", move=describe(move)), *rest)
    case = evaluation.option(move).lapse or (grade if evaluation.measures(move) else "unmeasured")
    verdict = Note(f"advice.verdict.{case}", move=describe(move), best=describe(best))
    if grade not in FAULTS:
        return (verdict,)
    return (verdict, *_idea(view, evaluation, move, or_else=False), *consequence(view, evaluation, move))


def _headline(view: View, evaluation: Evaluation, has_faults: bool) -> tuple[Note, ...]:
    reasons, describe = reasons_for(view), view.game.describe_move
    move = describe(evaluation.best)
    if len(evaluation.ranking) == 1:
        return (Note("advice.move.only", move=move), view.position.demand())
    notes = [Note("advice.move.best", move=move)]
    out = reasons.going_out()
    if out is not None and out != evaluation.best:
        case = "better" if evaluation.grade(out) in FAULTS else "too"
        notes.insert(0, Note(f"advice.stay-in.{case}", move=describe(out), table=reasons.if_out()))
    if has_faults:
        return (*notes, *_equals(view, evaluation))
    return (*notes, *_without_foil(view, evaluation)) if evaluation.is_measured else tuple(notes)


def _equals(view: View, evaluation: Evaluation) -> list[Note]:
    taught = taught_moves(view)
    others = sorted(evaluation.ranking[1:], key=lambda each: (each.move not in taught, -each.leaning))
    equals = [Note("advice.quoted", move=view.game.describe_move(each.move)) for each in others if each.equal]
    if not equals:
        return []
    return [Note(f"advice.equal.{'many' if len(equals) > NAMED else 'some'}", moves=tuple(equals[:NAMED]))]


def _without_foil(view: View, evaluation: Evaluation) -> tuple[Note, ...]:
    """No move is clearly worse than the best, so no tactic may take the credit."""
    if len(evaluation.ranking) == 1:
        return (view.position.demand(),)
    if not evaluation.is_measured:
        principle = principle_behind(view, evaluation)
        return _cited(view, principle) if principle else (Note("advice.first-thought"),)
    if all(option.equal for option in evaluation.ranking):
        return (Note("advice.equal.all-exact" if evaluation.exact else "advice.equal.all"),)
    return (Note("advice.equal.unclear"),)


def _idea(view: View, evaluation: Evaluation, foil: int, or_else: bool = True) -> tuple[Note, ...]:
    """The principle that tells the best move from `foil`, or that this is an exception to one."""
    book, reasons, best = playbook_for(view.game.name), reasons_for(view), evaluation.best
    choices = list(book.choices(view.position))
    events = [shift.event for shift in evaluation.option(foil).cause]
    point = reasons.point(best, foil, events)
    if foil == choices[0].move:
        exception = Note("advice.exception", name=book.name(choices[0].principle), move=reasons.doing(foil))
        return (exception, point) if point else (exception,)
    for place, choice in enumerate(choices):
        if evaluation.grade(choice.move) in FAULTS:
            break
        if not reasons.alike(choice.move, best) or not reasons.fits(choice.principle, best, foil, events):
            continue
        instead = next((later.move for later in choices[place:] if later.move != choice.move), None)
        through = book.principle(choice.principle).through
        # A principle earns no credit if the move that it replaces is as good.
        matters = instead is None or not evaluation.option(instead).equal
        if foil == instead or (matters and any(event.name in through for event in events)):
            return _cited(view, choice.principle)
    if point:
        return (point,)
    return (Note("advice.avoid", move=reasons.doing(foil)),) if or_else else ()


def _cited(view: View, principle: str) -> tuple[Note, ...]:
    book = playbook_for(view.game.name)
    maxim = Note("advice.principle", name=book.name(principle), maxim=book.part(principle, "maxim"))
    return book.situation(principle, view.position), maxim
