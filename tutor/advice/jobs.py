"""The coach's slow questions, as jobs for a `Worker`. A deal travels as the keys of its record."""

import gc
import json
from collections.abc import Sequence
from typing import NamedTuple

from tutor.advice.desk import Asker
from tutor.coach import bots, search
from tutor.coach.causes import explained
from tutor.coach.evaluation import Evaluation, Outlook
from tutor.coach.game_coach import coach_for
from tutor.coach.review import as_far_as_known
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
        return from_keys(json.loads(self.record)).view(*self.seats)


def in_sight(deal: Deal, seats: Sequence[int] = ()) -> tuple[int, ...]:
    """`seats`, or else the mover's alone, in one fixed order: the mover first, if he is among them."""
    chosen = seats or [deal.to_move or 0]
    return tuple(sorted(chosen, key=lambda seat: (seat != deal.to_move, seat)))


def evaluate(point: Viewpoint, asker: Asker, samples: int | None = None) -> Evaluation:
    view = point.view()
    found = explained(view, samples=samples, stop=asker.has_left, progress=asker.hear)
    return as_far_as_known(view, found)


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
