"""A plan for a whole hand. A game that can make one has a `plan` module, which exports `make_plan`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from tutor.core.notes import Note
from tutor.rules.registry import has_part, module_for
from tutor.rules.view import View

type LookAhead = Callable[[Sequence[int]], View]  # the view as it would be after these moves


@dataclass(frozen=True)
class Plan:
    seat: int
    winners: tuple[int, ...]  # sets of cards
    losers: tuple[int, ...]
    role: str  # what the hand should play for
    move: int | None  # the hint's, if it is the seat's turn
    then: int | None  # the next hint's, if nobody beats `move`. None if somebody probably will
    order: tuple[int, ...]  # in which to lead the rest, roughly
    keep: tuple[int, ...]  # sets that serve better to beat others' than to be led
    aim: tuple[Note, ...]
    cards: tuple[Note, ...]
    steps: tuple[Note, ...]


class Planner(Protocol):
    def __call__(
        self, view: View, seat: int, move: int | None, look_ahead: LookAhead, stop: Callable[[], bool]
    ) -> Plan:
        """`move` is the hint's, if it is the turn of `seat`, who must still have cards."""


def has_plans(game: str) -> bool:
    return has_part(game, "plan")


def planner_for(game: str) -> Planner:
    planner: Planner = module_for(game, "plan").make_plan
    return planner
