"""Advice in steps: a nudge, the tactic, the move with its reason, and the alternatives. All as notes."""

import math
from dataclasses import dataclass
from typing import Any

from tutor.coach.evaluation import FAULTS, Evaluation, Grade, Option
from tutor.coach.plain import suggest
from tutor.coach.reasons import Reasons, reasons_for
from tutor.core.notes import Note
from tutor.rules.view import View

NAMED = 3  # equal moves that are named; any more are counted
LATER = 0.85  # the share of a loss that must lie in the next deal for that to be given as its cause
STRIKING = 10  # points of chance between two equal moves, which call for a word
NOTICEABLE = 3  # points of chance; a smaller gap is not what sets two moves apart


@dataclass(frozen=True)
class Alternative:
    option: Option
    move: Note
    tactic: Note
    grade: Grade


@dataclass(frozen=True)
class Advice:
    evaluation: Evaluation
    nudge: Note
    tactic: Note  # its name. The last part of the key is the tactic's own: "kang", "duck"
    idea: Note  # the name and what it means, without the cards
    reason: tuple[Note, ...]  # the move, why, and which others are as good
    alternatives: tuple[Alternative, ...]  # every legal move, the best first

    @property
    def move(self) -> int:
        return self.evaluation.best


def nudge(view: View) -> Note:
    """The first step, which needs no search."""
    return view.position.demand() if len(view.position.moves()) == 1 else reasons_for(view).cue()


def advise(view: View, evaluation: Evaluation) -> Advice:
    reasons = reasons_for(view)
    alternatives = tuple(
        Alternative(
            option,
            view.game.describe_move(option.move),
            Note(reasons.account(option.move).rule),
            evaluation.grade(option.move),
        )
        for option in evaluation.ranking
    )
    tactic = alternatives[0].tactic
    idea = Note(
        "advice.idea-level" if _is_level(evaluation) else "advice.idea",
        name=tactic,
        idea=Note(f"{tactic.key}.idea"),
    )
    return Advice(evaluation, nudge(view), tactic, idea, _reason(reasons, evaluation), alternatives)


def why_not(view: View, evaluation: Evaluation, move: int) -> tuple[Note, ...]:
    """The verdict on any legal move, and the reason for it."""
    reasons, describe = reasons_for(view), view.game.describe_move
    best, grade = evaluation.best, evaluation.grade(move)
    if move == best:
        return (Note("advice.verdict.best", move=describe(move)), *_reason(reasons, evaluation)[1:])
    lapse = evaluation.option(move).lapse
    case = lapse or (grade if evaluation.measures(move) else "unmeasured")
    verdict = Note(f"advice.verdict.{case}", move=describe(move), best=describe(best))
    if grade == "equal":
        return verdict, reasons.account(move)
    if lapse == "foul":
        return verdict, reasons.account(move)
    edge = next(reasons.edges(best, move), None)
    if case in ("unmeasured", "unclear"):
        return verdict, edge or reasons.account(move)
    causes = [edge] if edge else [reasons.account(move), Note("advice.no-edge")]
    return verdict, *causes, *_figures(view, evaluation, move)


def _reason(reasons: Reasons, evaluation: Evaluation) -> tuple[Note, ...]:
    view, best = reasons.view, evaluation.best
    describe, account = view.game.describe_move, reasons.account(best)
    if len(evaluation.ranking) == 1:
        return Note("advice.move.only", move=describe(best)), account
    foil = _foil(reasons, evaluation)
    # Equal moves come first, so that nobody reads what follows as a reason to prefer this one to them.
    notes = [Note("advice.move.best", move=describe(best)), *_equals(view, evaluation, foil is None)]
    notes += _trade(view, evaluation)
    if foil is None:
        return (*notes, account)
    move, edge = foil
    if edge is None:
        return (*notes, account, *_figures(view, evaluation, move))
    repeats = edge.rule == account.rule or ("fate" in edge.facts and "fate" in account.facts)
    return (*notes, *([] if repeats else [account]), edge, *_figures(view, evaluation, move))


def _equals(view: View, evaluation: Evaluation, none_is_worse: bool) -> list[Note]:
    likeliest = sorted(evaluation.ranking[1:], key=lambda each: -each.leaning)
    equals = [
        Note("advice.quoted", move=view.game.describe_move(each.move)) for each in likeliest if each.equal
    ]
    if _is_level(evaluation):
        return [Note("advice.equal.all-exact" if evaluation.exact else "advice.equal.all")]
    if equals:
        case = "many" if len(equals) > NAMED else "some"
        return [Note(f"advice.equal.{case}", moves=tuple(equals[:NAMED]), count=len(equals))]
    return [Note("advice.equal.unclear")] if none_is_worse else []


def _trade(view: View, evaluation: Evaluation) -> list[Note]:
    """Of two equal moves, one may do better in this deal and the other in the next."""
    best, describe = evaluation.ranking[0], view.game.describe_move
    for other in evaluation.ranking[1:]:
        later, now = sorted((best, other), key=lambda option: option.chance or 0)
        high, low = percent(now.chance or 0), percent(later.chance or 0)
        if other.equal and high - low >= STRIKING and later.carried - now.carried >= evaluation.mistake / 2:
            moves: dict[str, Any] = {"now": describe(now.move), "later": describe(later.move)}
            outcome = Note(f"advice.outcome.{evaluation.outcome}")
            return [Note("advice.equal.trade", outcome=outcome, high=high, low=low, **moves)]
    return []


def _is_level(evaluation: Evaluation) -> bool:
    return len(evaluation.ranking) > 1 and all(option.equal for option in evaluation.ranking)


def _foil(reasons: Reasons, evaluation: Evaluation) -> tuple[int, Note | None] | None:
    """The worse move that a learner is likeliest to have in mind, and what the best has over it."""
    obvious = suggest(reasons.view).move
    worse = [
        option
        for option in evaluation.ranking[1:]
        if option.chance is None or evaluation.grade(option.move) not in ("equal", "unclear")
    ]
    worse.sort(key=lambda option: (option.chance is None, option.move != obvious, -option.leaning))
    for option in worse[:NAMED]:
        if edge := next(reasons.edges(evaluation.best, option.move), None):
            return option.move, edge
    return (worse[0].move, None) if worse else None


def turns_on_match(evaluation: Evaluation) -> bool:
    """Whether the chance of the match ranks the moves better than the deal's, as with 挺条 or tribute."""
    if evaluation.unit == "matches":
        return True
    deal = [option.chance for option in evaluation.ranking if option.chance is not None] or [0]
    match = [option.match_chance for option in evaluation.ranking if option.match_chance is not None] or [0]
    worse = [option for option in evaluation.ranking if evaluation.grade(option.move) in FAULTS]
    if any(match) and any(percent(option.chance or 0) >= percent(deal[0]) for option in worse):
        return True
    return percent(max(match) - min(match)) > percent(max(deal) - min(deal))


def percent(chance: float) -> int:
    return round(100 * chance)


def margin(evaluation: Evaluation) -> int:
    """The points by which a rough chance may well be out."""
    return max(15, 5 * round(20 / math.sqrt(evaluation.samples)))


def amount(value: float) -> str:
    """A loss, with no more figures than it deserves."""
    return f"{value:.{0 if value >= 9.5 else 1 if value >= 0.095 else 2}f}"


def _figures(view: View, evaluation: Evaluation, move: int) -> list[Note]:
    """How far a move falls short, and whether that is chiefly in the next deal."""
    best, other = evaluation.ranking[0], evaluation.option(move)
    figure, later = _figure(view, evaluation, move), best.carried - other.carried
    if figure and later > LATER * other.loss:
        worth = Note(f"advice.unit.{evaluation.unit}", amount=amount(later))
        return [*figure, Note("advice.figures.carried", best=view.game.describe_move(best.move), worth=worth)]
    return figure


def _figure(view: View, evaluation: Evaluation, move: int) -> list[Note]:
    """The one figure that best shows how far a move falls short."""
    best, other = evaluation.ranking[0], evaluation.option(move)
    if best.chance is None or other.chance is None or not other.loss:
        return []
    moves: dict[str, Any] = {
        "best": view.game.describe_move(best.move),
        "move": view.game.describe_move(move),
    }
    outcome = Note(f"advice.outcome.{evaluation.outcome}")
    if evaluation.exact and best.chance > other.chance:
        return [Note("advice.figures.exact", outcome=outcome, **moves)]
    chances = [(outcome, best.chance, other.chance)]
    if best.match_chance is not None and other.match_chance is not None:
        chances.append((Note("advice.outcome.match"), best.match_chance, other.match_chance))
    for outcome, high, low in [] if evaluation.rough else chances:
        if percent(high) - percent(low) >= (1 if evaluation.unit == "wins" else NOTICEABLE):
            return [
                Note("advice.figures.chance", outcome=outcome, high=percent(high), low=percent(low), **moves)
            ]
    loss = Note(f"advice.unit.{evaluation.unit}", amount=amount(other.loss))
    return [
        Note("advice.figures.exact-loss" if evaluation.exact else "advice.figures.loss", loss=loss, **moves)
    ]
