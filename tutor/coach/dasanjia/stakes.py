"""What each 条 means for the match. A fifth one loses it, so they are not all worth the same."""

from functools import cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Judge
from tutor.games.dasanjia.position import DasanjiaPosition
from tutor.games.dasanjia.seating import MARKS_TO_LOSE, SEATS, side_of
from tutor.games.position import Position

SWEEPS: Final = 0.1  # the share of deals that end in a 打三家, in the policy's self-play
# Every way in which a deal can end, as the seats that are marked.
ENDINGS: Final = (1, 2, 4, 8, 16, 32, 0b010101, 0b101010)


@cache
def _winning(ours: tuple[int, ...], theirs: tuple[int, ...]) -> float:
    if max(ours) >= MARKS_TO_LOSE or max(theirs) >= MARKS_TO_LOSE:
        return float(max(theirs) >= MARKS_TO_LOSE)
    total = 0.0
    for places in ([0], [1], [2], [0, 1, 2]):
        either = _winning(_marked(ours, places), theirs) + _winning(ours, _marked(theirs, places))
        total += either * (SWEEPS / 2 if len(places) == 3 else (1 - SWEEPS) / 6)
    return total


def _marked(tallies: tuple[int, ...], places: list[int]) -> tuple[int, ...]:
    return tuple(sorted([marks + (place in places) for place, marks in enumerate(tallies)]))


def winning_chance(marks: list[int], marked: int = 0) -> float:
    """The chance that seats 0, 2 and 4 win the match, once the seats in the mask `marked` get a 条."""
    after = [marks[seat] + (marked >> seat & 1) for seat in range(SEATS)]
    return _winning(tuple(sorted(after[0::2])), tuple(sorted(after[1::2])))


@final
class Stakes(Judge):
    """Values a deal in net 条, each weighted by how far it moves the match. The average one counts 1."""

    def __init__(self, start: Position) -> None:
        super().__init__(start)
        assert isinstance(start, DasanjiaPosition)
        marks: list[int] = [start.house.marks[seat] for seat in range(SEATS)]
        # Both are for seats 0, 2 and 4, by the mask of the seats marked.
        self.values = vec[float]([0.0] * 64)
        self.chances = vec[float]([0.0] * 64)
        now = winning_chance(marks)
        average = sum([abs(winning_chance(marks, 1 << seat) - now) for seat in range(SEATS)]) / SEATS
        for marked in ENDINGS:
            self.chances[marked] = winning_chance(marks, marked)
            net = (marked & 0b101010).bit_count() - (marked & 0b010101).bit_count()
            self.values[marked] = (
                round((self.chances[marked] - now) / average, 3) if any(marks) else float(net)
            )

    def value(self, end: Position, seat: i64) -> float:
        assert isinstance(end, DasanjiaPosition)
        return -self.values[end.marked] if seat & 1 else self.values[end.marked]

    def success(self, end: Position, seat: i64) -> bool:
        """The other side is marked."""
        assert isinstance(end, DasanjiaPosition)
        return not end.marked & side_of(seat)

    def match_chance(self, end: Position, seat: i64) -> float:
        assert isinstance(end, DasanjiaPosition)
        return 1 - self.chances[end.marked] if seat & 1 else self.chances[end.marked]
