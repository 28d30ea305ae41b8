"""What the 红心 networks are shown, beyond what every trick game shows."""

from typing import Final, final

from mypy_extensions import i64

from tutor.coach.facts import cap
from tutor.coach.network.features import Rows
from tutor.games.hearts.rules.position import HeartsPosition
from tutor.rules.suits import HEARTS
from tutor.tricks.coach.features import TrickFeatures
from tutor.tricks.rules.position import TrickPosition

SEATS: Final[i64] = 6


@final
class HeartsFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(SEATS, special=HEARTS, penalties=HEARTS)

    def describe_rules(self, position: TrickPosition, rows: Rows) -> None:
        assert isinstance(position, HeartsPosition)
        rows.flag(position.fewest)
        rows.level((position.pool + 5) // 6, 8)
        rows.mask(cap(position.pool, 63), 6)
        rows.level(position.counters[position.turn] // 2, 5)
