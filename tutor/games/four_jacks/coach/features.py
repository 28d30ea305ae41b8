"""What the 四J networks are shown, beyond what every trick game shows."""

from typing import Final, final

from mypy_extensions import i64

from tutor.coach.network.features import Rows
from tutor.games.four_jacks.rules.position import FourJacksPosition
from tutor.rules.suits import JACKS
from tutor.tricks.coach.features import TrickFeatures
from tutor.tricks.rules.position import TrickPosition

SEATS: Final[i64] = 7


@final
class FourJacksFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(SEATS, special=0, penalties=JACKS)

    def describe_rules(self, position: TrickPosition, rows: Rows) -> None:
        assert isinstance(position, FourJacksPosition)
        rows.flag(position.highest_leads)
