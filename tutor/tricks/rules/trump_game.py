"""The records of 拿画牌 and 2、10、J, the trick games with trumps and a stock."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from tutor.core.notes import Note
from tutor.errors import RecordError
from tutor.notation.fields import Fields
from tutor.rules.game import Rules
from tutor.rules.position import Position
from tutor.rules.setup import Setup
from tutor.rules.suits import BY_LETTER, suit_name
from tutor.tricks.rules.game import TrickGame
from tutor.tricks.rules.position import TrickPosition
from tutor.tricks.rules.trumps import TrumpPosition

TRUMP_ORDER = ("c", "d", "h")
HAND_WITH_STOCK = 4


class TrumpGame(TrickGame):
    places = ("stock", "taken")
    keys = (*TrickGame.keys, "trump", "standings")

    @abstractmethod
    def blank(self, players: int, rules: Rules) -> TrumpPosition:
        """The game's own position, with no cards yet."""

    def trumps(self, record: Fields) -> int:
        return BY_LETTER[record.choice("trump", TRUMP_ORDER)]

    def carried(self, earlier: Sequence[Position]) -> dict[str, Any]:
        return {"trump": TRUMP_ORDER[len(earlier) % len(TRUMP_ORDER)]}

    def hand_size(self, cards: int, players: int) -> int:
        return HAND_WITH_STOCK

    def position(self, setup: Setup, rules: Rules) -> TrickPosition:
        stock = setup.pile("stock")
        setup.limit_hands(HAND_WITH_STOCK)
        if len(stock) % setup.players:
            raise RecordError(
                Note("tricks.record.stock", key="stock", count=len(stock), players=setup.players)
            )
        position = self.blank(setup.players, rules)
        position.trumps = self.trumps(setup)
        position.opening = "lead" not in setup
        position.set_stock(stock)
        return position

    def open(self, position: TrickPosition) -> None:
        position.tell(Note("tricks.trumps.named", trumps=suit_name(position.trumps)))
