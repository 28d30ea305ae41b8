"""The coach's slow questions, as jobs for a `Worker`. A deal travels as the keys of its record."""

import gc
import json
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from tutor.advice.desk import Asker
from tutor.coach import bots, partners, search
from tutor.coach.causes import explained, with_causes
from tutor.coach.evaluation import Evaluation, Outlook
from tutor.coach.game_coach import coach_for
from tutor.coach.plans import Plan, planner_for
from tutor.coach.review import as_far_as_known
from tutor.coach.turning import Swing, narrowed
from tutor.core.notes import Note
from tutor.rules.deal import Deal
from tutor.rules.records import from_keys, to_keys
from tutor.rules.registry import NAMES
from tutor.rules.view import View


class Viewpoint(NamedTuple):
    """A deal, and whose hands are in sight. Equal ones are the same question."""

    record: str
    seats: tuple[int, ...]

    @classmethod
    def of(cls, deal: Deal, seats: Sequence[int] = ()) -> Viewpoint:
        return cls(json.dumps(to_keys(deal), sort_keys=True), in_sight(deal, seats))

    def view(self) -> View:
        return self.view_after(())

    def view_after(self, moves: Sequence[int]) -> View:
        deal = reduce(Deal.play_code, moves, from_keys(json.loads(self.record)))
        return deal.view(*self.seats)


def in_sight(deal: Deal, seats: Sequence[int] = ()) -> tuple[int, ...]:
    """`seats`, or else the mover's alone, in one fixed order: the mover first, if he is among them."""
    chosen = seats or [deal.to_move or 0]
    return tuple(sorted(chosen, key=lambda seat: (seat != deal.to_move, seat)))


def evaluate(
    point: Viewpoint, asker: Asker, samples: int | None = None, asked: int | None = None
) -> Evaluation:
    view = point.view()
    found = explained(view, samples=samples, stop=asker.has_left, progress=asker.hear, asked=asked)
    return as_far_as_known(view, found)


def causes(
    point: Viewpoint, evaluation: Evaluation, asker: Asker, asked: int | None = None, this_deal: bool = False
) -> Evaluation:
    return with_causes(point.view(), evaluation, stop=asker.has_left, this_deal=this_deal, asked=asked)


def plan(point: Viewpoint, seat: int, best: int | None, asker: Asker) -> Plan:
    """`best` is the hint's move, if that is known already."""
    view = point.view()
    if best is None and view.to_move == seat:
        best = search.evaluate(view, stop=asker.has_left).best
    return planner_for(view.game.name)(view, seat, best, point.view_after, asker.has_left)


def likely_reason(point: Viewpoint, step: int, asker: Asker) -> tuple[Note, ...]:
    view = point.view()
    return partners.told(view.game.name, partners.guess(view, step, asker.has_left))


def own_reason(point: Viewpoint, move: int, asker: Asker) -> tuple[Note, ...]:
    return partners.own_reason(point.view(), move, asker.has_left)


def turning_move(point: Viewpoint, swing: Swing, asker: Asker, samples: int | None = None) -> Swing:
    return narrowed(point.view(), swing, samples, asker.has_left)


def outlook(point: Viewpoint, asker: Asker, samples: int | None = None) -> Outlook:
    return search.outlook(point.view(), samples=samples)


def bot_move(point: Viewpoint, level: str, seed: int, asker: Asker) -> int:
    return bots.bot_move(point.view(), level, seed)


def warm_up(asker: Asker) -> None:
    """Loads each game's coach, so that no first hint waits for NumPy or the weights."""
    for name in NAMES:
        if asker.has_left():
            return
        coach_for(name).networks()
    gc.freeze()  # a search makes much garbage, and no collection need look through all this
