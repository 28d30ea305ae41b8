"""What counts as success in a trick game."""

from typing import final

from mypy_extensions import i64

from tutor.coach.players import Judge
from tutor.rules.position import Position
from tutor.tricks.rules.position import TrickPosition


@final
class Unscathed(Judge):
    """For the games in which every scoring card is a penalty."""

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, TrickPosition)
        return not end.taken[seat] & end.scoring()
