"""What the 拿画牌 networks are shown, beyond what every trick game shows."""

from typing import Final, final

from mypy_extensions import i64

from tutor.coach.network.features import Rows
from tutor.games.picture_taking.rules.position import PictureTakingPosition
from tutor.rules.suits import SPADES
from tutor.tricks.coach.features import TrickFeatures
from tutor.tricks.rules.position import TrickPosition

SEATS: Final[i64] = 7


@final
class PictureTakingFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(SEATS, special=SPADES, penalties=0)

    def describe_rules(self, position: TrickPosition, rows: Rows) -> None:
        assert isinstance(position, PictureTakingPosition)
        rows.flag(position.ace_alone)
