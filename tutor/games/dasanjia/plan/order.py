"""The order in which a hand's sets are led, as the playouts have it."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.plan.futures import Future, Play

CLEAR = 2  # standard errors. A hand that seldom leads gives little evidence, and then the lowest goes first


class Order(NamedTuple):
    leads: tuple[int, ...]
    keep: tuple[int, ...]  # big cards that mostly go on others' leads


def order_of(cards: int, big: int, futures: Sequence[Future]) -> Order:
    plays = [play for future in futures for play in future.plays]
    leads = [play for play in plays if play.leads]
    sets = ranks_in(cards)
    keep = [same for same in sets if same & big and 2 * _times(same, leads) < _times(same, plays)]
    rest = [same for same in sets if same not in keep]
    ordered: list[int] = []
    while rest:
        first = min(rest, key=lambda same: _overtaken(same, rest, leads))
        rest.remove(first)
        ordered += _pieces(first, leads)
    return Order(tuple(ordered), tuple(keep))


def _times(same: int, plays: Sequence[Play]) -> int:
    return sum(bool(play.cards & same) for play in plays)


def _overtaken(same: int, sets: Sequence[int], leads: Sequence[Play]) -> int:
    """How many sets are clearly led ahead of this one, when the hand has both."""

    def ahead(one: int, other: int) -> int:
        return sum(bool(play.cards & one and play.hand & ~play.cards & other) for play in leads)

    counts = [(ahead(other, same), ahead(same, other)) for other in sets if other != same]
    return sum(before - after > CLEAR * sqrt(before + after) for before, after in counts)


def _pieces(same: int, leads: Sequence[Play]) -> list[int]:
    """A set whole, or in two parts if it is mostly led so."""
    parts = Counter(play.cards & same for play in leads if play.cards & same and play.hand & same == same)
    part = max(parts, key=parts.__getitem__, default=same)
    return [part] if part == same else [part, same & ~part]
