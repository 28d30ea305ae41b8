"""A reviewed deal in a few lines. A line is left out unless there is something true to say in it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tutor.coach import plain
from tutor.coach.advice import principle_behind
from tutor.coach.citing import citation
from tutor.coach.consequences import in_unit
from tutor.coach.evaluation import MISTAKES
from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import reasons_for
from tutor.coach.review import Decision, Review
from tutor.coach.rivals import taught_moves
from tutor.coach.turning import Swing
from tutor.core.notes import Note, Seat
from tutor.rules.view import View

TEMPTING = 0.1  # how likely the policy must be to try a move that nothing else suggests
DECISIVE = 0.5  # the share of a swing that one move must bring, to be named for it

type Part = Literal["turning_point", "luck", "well_done", "take_away"]


class Line(NamedTuple):
    part: Part
    note: Note
    step: int | None = None  # how many moves came before the one that it is about
    principle: str | None = None


def story(review: Review) -> list[Line]:
    lines = _turning_point(review), _luck(review), _well_done(review), _take_away(review)
    return [line for line in lines if line]


def greatest_swing(review: Review) -> Swing | None:
    """Between the seat's decisions. None unless it is large, and outweighs the seat's worst mistake."""
    if review.unscored or not review.decisions:
        return None
    swing = max(_swings(review), key=lambda swing: abs(swing.size), default=None)
    least = max(max(decision.loss, decision.evaluation.big_mistake) for decision in review.decisions)
    return swing if swing and abs(swing.size) > least else None


def _swings(review: Review) -> Iterator[Swing]:
    made, value = 0, review.start.value
    for decision in review.decisions:
        if decision.step > made:
            yield Swing(made, decision.step, value, decision.evaluation.ranking[0].value)
        made, value = decision.step + 1, decision.evaluation.option(decision.move).value
    if (last := len(review.last.history()) - 1) > made:
        yield Swing(made, last, value, review.end.value)


def _turning_point(review: Review) -> Line | None:
    swing = greatest_swing(review)
    # A swing that crept up over many moves has no point to name.
    if swing and review.turn and review.turn.size / swing.size >= DECISIVE:
        return _turned_by_fate(review.last, review.turn)
    worst = next(iter(review.worst()), None)
    if worst is None or worst.grade not in MISTAKES:
        return None
    doing = reasons_for(worst.view).doing
    note = Note(
        "review.turning.own",
        number=worst.step + 1,
        move=doing(worst.move),
        best=doing(worst.evaluation.best),
        loss=in_unit(worst.loss, review.unit),
    )
    return Line("turning_point", note, worst.step)


def _turned_by_fate(end: View, turn: Swing) -> Line:
    """By another's move, or by one of the seat's own in which it had no choice."""
    before, after = end.history()[turn.start : turn.end + 1]
    assert after.move is not None
    note = Note(
        f"review.turning.{'forced' if before.to_move in end.seats else 'move'}",
        number=turn.end,
        seat=Seat(before.position.turn),
        move=end.game.describe_move(after.move),
        way=Note(f"review.way.{'up' if turn.size > 0 else 'down'}"),
    )
    return Line("turning_point", note, turn.start)


def _luck(review: Review) -> Line | None:
    if review.unscored or not review.over or not review.decisions:
        return None
    if abs(review.luck) < review.decisions[0].evaluation.mistake:
        return Line("luck", Note("review.luck.even"))
    has_erred = any(decision.grade in MISTAKES for decision in review.decisions)
    if review.luck > 0:
        case = "rescued" if has_erred and review.luck >= review.cost else "good"
    else:
        case = "bad" if review.cost else "blameless"
    return Line("luck", Note(f"review.luck.{case}"))


def _well_done(review: Review) -> Line | None:
    escapes = [
        (decision, move)
        for decision in review.decisions
        if decision.evaluation.option(decision.move).equal
        for move in _temptations(decision)
        if decision.evaluation.grade(move) in MISTAKES
    ]

    def gain(escape: tuple[Decision, int]) -> float:
        decision, move = escape
        return decision.evaluation.option(move).loss - decision.evaluation.option(decision.move).loss

    if not escapes or gain(best := max(escapes, key=gain)) <= 0:
        return None
    decision, move = best
    note = Note(
        "review.well-done",
        number=decision.step + 1,
        move=decision.view.game.describe_move(decision.move),
        other=reasons_for(decision.view).doing(move),
        gain=in_unit(gain(best), review.unit),
    )
    return Line("well_done", note, decision.step)


def _temptations(decision: Decision) -> list[int]:
    view = decision.view
    likely = [option.move for option in decision.evaluation.ranking if option.leaning >= TEMPTING]
    moves = [reasons_for(view).going_out(), *taught_moves(view), plain.suggest(view).move, *likely]
    return [move for move in dict.fromkeys(moves) if move is not None]


def _missed(decision: Decision) -> str | None:
    """The principle that decides the position, if its move is sound and better than the fault made."""
    view, evaluation = decision.view, decision.evaluation
    taught = playbook_for(view.game.name).choose(view.position).move
    is_better = evaluation.measures(taught) and evaluation.option(taught).loss < decision.loss
    return principle_behind(view, evaluation) if is_better else None


def _take_away(review: Review) -> Line | None:
    """The principle that would have saved the most faults; of two such, the one whose faults cost more."""
    missed: dict[str, list[Decision]] = defaultdict(list)
    for decision in review.decisions:
        if principle := _missed(decision):
            missed[principle].append(decision)
    if not missed:
        return None
    principle = max(missed, key=lambda id: (len(missed[id]), sum(each.loss for each in missed[id])))
    faults = missed[principle]
    worst = max(faults, key=lambda decision: decision.loss)
    note = Note("review.take-away", count=len(faults), **citation(worst.view.game.name, principle))
    return Line("take_away", note, worst.step, principle)
