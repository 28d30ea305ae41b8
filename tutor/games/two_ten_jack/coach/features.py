"""What the 2、10、J networks are shown, beyond what every trick game shows."""

from typing import Final, final

from mypy_extensions import i64

from tutor.coach.network.features import Rows
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.position import NOBODY
from tutor.rules.suits import MINUS_CARDS, SPADES
from tutor.tricks.coach.features import TrickFeatures
from tutor.tricks.rules.position import TrickPosition

SEATS: Final[i64] = 5


@final
class TwoTenJackFeatures(TrickFeatures):
    def __init__(self) -> None:
        super().__init__(SEATS, special=SPADES, penalties=MINUS_CARDS)

    def describe_rules(self, position: TrickPosition, rows: Rows) -> None:
        assert isinstance(position, TwoTenJackPosition)
        rows.flag(position.almighty)
        rows.flag(position.reverser() != NOBODY)

    def sign(self, position: TrickPosition) -> i64:
        assert isinstance(position, TwoTenJackPosition)
        return 1 if position.reverser() == NOBODY else -1
