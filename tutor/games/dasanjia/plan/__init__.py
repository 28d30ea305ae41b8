"""The plan for a hand of 打三家: what it holds, what it should play for, and in what order."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.coach.game_coach import Stop
from tutor.coach.plans import LookAhead, Plan
from tutor.coach.reasons import reasons_for
from tutor.coach.search import evaluate
from tutor.core.notes import Note
from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.plan.futures import futures_of, share
from tutor.games.dasanjia.plan.order import Order, order_of
from tutor.games.dasanjia.plan.roles import role_of
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance
from tutor.games.dasanjia.rules.position import PASS, SHOULDERING
from tutor.games.dasanjia.rules.sets import PACK
from tutor.rules.bits import size
from tutor.rules.view import View

LIKELY = 0.5  # a play must hold this often for the lead after it to be named


def make_plan(view: View, seat: int, move: int | None, look_ahead: LookAhead, stop: Stop) -> Plan:
    glance = _glance(view, seat)
    futures = futures_of(view, seat, move, stop)
    stays_in = move is not None and glance.going_out() not in (None, move)
    role = role_of(glance, futures, stays_in)
    rest = glance.hand & ~view.position.spends(move or PASS)
    then = None
    if move is not None and rest and share(future.holds for future in futures) >= LIKELY:
        passes = [PASS] * (len(glance.partners) + len(glance.opponents))
        ahead = look_ahead([move, *passes])
        then = evaluate(ahead, stop=stop).best
        futures = futures_of(ahead, seat, then, stop)
        rest &= ~then
    plays_on = glance.position.phase != SHOULDERING
    order = order_of(rest if plays_on else 0, glance.big, futures)
    winners, losers = tuple(ranks_in(glance.big)), tuple(glance.small)
    return Plan(
        seat,
        winners,
        losers,
        role.name,
        move,
        then,
        *order,
        aim=role.notes,
        cards=(_sets("winners", winners), _sets("losers", losers)) if _sorts_well(glance) else (),
        steps=(*_first_steps(view, glance, move, then), *_later_steps(order)),
    )


def _glance(view: View, seat: int) -> DasanjiaGlance:
    """The seat's own, whoever is to move."""
    position = view.position.copy()
    position.turn = seat
    return DasanjiaGlance(position)


def _sorts_well(glance: DasanjiaGlance) -> bool:
    """With only a few cards left, a 4 that they all beat still counts as big. Saying so would mislead."""
    return all(2 * glance.higher(same) < size(glance.others_cards) for same in ranks_in(glance.big))


def _note(key: str, **facts: Any) -> Note:
    return Note(f"plan-dasanjia.{key}", **facts)


def _sets(kind: str, sets: Sequence[int]) -> Note:
    return _note(f"{kind}.some", sets=_joined("list", sets)) if sets else _note(f"{kind}.none")


def _joined(joint: str, sets: Sequence[int]) -> Note:
    first = Note("common.move.cards", cards=PACK.names(sets[0]))
    return _note(f"joint.{joint}", first=first, rest=_joined(joint, sets[1:])) if sets[1:] else first


def _first_steps(view: View, glance: DasanjiaGlance, move: int | None, then: int | None) -> Iterable[Note]:
    if move is None:
        return
    out = glance.going_out()
    case = "now" if out is None else "out" if move == out else "stay-in"
    yield _note(f"step.{case}", move=reasons_for(view).doing(move))
    if then is not None:
        yield _note(f"step.{'then-out' if move | then == glance.hand else 'then'}", cards=PACK.names(then))


def _later_steps(order: Order) -> Iterable[Note]:
    if order.leads[1:]:
        yield _note("step.order", sets=_joined("order", order.leads))
    elif order.leads:
        yield _note("step.last", sets=_joined("order", order.leads))
    if order.keep:
        yield _note("step.keep", sets=_joined("list", order.keep))
