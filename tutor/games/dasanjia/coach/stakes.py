"""What each way of ending a deal means for the match: its 条, and the tribute that follows."""

from functools import cache
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Judge
from tutor.games.dasanjia.coach.match import ENDINGS, GRADES, NO_TRIBUTE, SWEEP, tribute_after, winning_chance
from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS, side_of
from tutor.rules.position import Position


def ending_of(end: DasanjiaPosition) -> i64:
    return tribute_after(end) * 64 + end.marked


@cache
def all_endings() -> list[int]:
    return [
        tribute * 64 + marked
        for tribute, side in ENDINGS
        for marked in ([side_of(side)] if tribute % GRADES == SWEEP else [1 << side, 4 << side, 16 << side])
    ]


@final
class Stakes(Judge):
    """Values an ending by how far it moves the chance of the match. The average 条 counts 1."""

    def __init__(self, start: Position, with_tribute: bool = True) -> None:
        super().__init__(start)
        assert isinstance(start, DasanjiaPosition)
        marks: list[int] = [start.house.marks[seat] for seat in range(SEATS)]
        # All are for seats 0, 2 and 4, by ending.
        self.values = vec[float]([0.0] * (NO_TRIBUTE * 64))
        self.tributes = vec[float]([0.0] * (NO_TRIBUTE * 64))
        now = winning_chance(marks)
        average = sum([abs(winning_chance(marks, 1 << seat) - now) for seat in range(SEATS)]) / SEATS
        self.now = now
        self.average = average
        self.is_usual = with_tribute
        for ending in all_endings():
            chance = bare = winning_chance(marks, ending % 64)
            if with_tribute:
                chance = winning_chance(marks, ending % 64, ending // 64)
                self.tributes[ending] = (chance - bare) / average
            self.values[ending] = round((chance - now) / average, 3)

    def of_this_deal(self) -> Judge:
        return Stakes(self.start, with_tribute=False)

    def value(self, end: Position, seat: i64) -> float:
        assert isinstance(end, DasanjiaPosition)
        value = self.values[ending_of(end)]
        return -value if seat & 1 else value

    def carried(self, end: Position, seat: i64) -> float:
        assert isinstance(end, DasanjiaPosition)
        worth = self.tributes[ending_of(end)]
        return -worth if seat & 1 else worth

    def success(self, end: Position, seat: i64) -> bool:
        """The other side is marked."""
        assert isinstance(end, DasanjiaPosition)
        return not end.marked & side_of(seat)

    def match_chance(self, value: float, seat: i64) -> float | None:
        now = 1 - self.now if seat & 1 else self.now
        return min(1.0, max(0.0, round(now + value * self.average, 3)))
