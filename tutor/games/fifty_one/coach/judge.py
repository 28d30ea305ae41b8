"""In 51 the aim is to win the deal, whatever the points."""

from typing import final

from mypy_extensions import i64

from tutor.coach.players import Judge
from tutor.games.fifty_one.rules.position import FiftyOnePosition
from tutor.rules.position import Position


@final
class Winner(Judge):
    def value(self, end: Position, seat: i64) -> float:
        return 1.0 if self.success(end, seat) else 0.0

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, FiftyOnePosition)
        return end.has_won(seat)
