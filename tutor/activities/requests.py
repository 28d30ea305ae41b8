"""What an activity asks of whoever shows it. It leaves these in an outbox, and so needs no screen."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tutor.activities.places import Place
from tutor.core.notes import Note
from tutor.rules.deal import Deal
from tutor.rules.view import View


class Signal(Enum):
    REDRAW = auto()  # more has changed than what is picked
    LEAVE = auto()
    PAGE_TURNED = auto()


class Tell(NamedTuple):
    note: Note
    alarm: bool = False


class Go(NamedTuple):
    place: Place
    replace: bool = False  # whether this activity is over


class Explain(NamedTuple):
    views: Sequence[View]  # of the deal on the table, last, and perhaps of the one before it
    ending: Sequence[Note] = ()


class ExplainVerdict(NamedTuple):
    view: View
    at_verdict: bool  # whether to open there, rather than at the tricks played since


class TryAgain(NamedTuple):
    start: Deal
    now: Deal  # the start, or the position after a first move from it


type Request = Signal | Tell | Go | Explain | ExplainVerdict | TryAgain


class Outbox:
    def __init__(self) -> None:
        self._requests: list[Request] = []

    def put(self, request: Request) -> None:
        self._requests.append(request)

    def take(self) -> list[Request]:
        requests = self._requests
        self._requests = []
        return requests
