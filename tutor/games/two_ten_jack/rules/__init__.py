"""2、10、J: win the high trumps and dodge the high spades, or take all six of those."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tutor.core.notes import Note
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.notation.fields import Fields
from tutor.rules.game import Rules, RuleValue
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS, FOURS, SPADES, TWOS, bottom
from tutor.tricks.rules.trump_game import TrumpGame
from tutor.tricks.rules.trumps import TrumpPosition


class TwoTenJack(TrumpGame):
    name = "two-ten-jack"
    players = range(4, 6)
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {"almighty": (False, True), "deals": (9, 12)}

    def in_play(self, players: int, record: Fields) -> int:
        plain_twos = TWOS & ~(self.trumps(record) | SPADES)
        if players == 4:
            return ALL_CARDS & ~bottom(plain_twos)
        return ALL_CARDS & ~(plain_twos | FOURS & SPADES)

    def blank(self, players: int, rules: Rules) -> TrumpPosition:
        return TwoTenJackPosition(players, bool(rules["almighty"]))

    def match_end(self, rules: Rules) -> tuple[int | None, int | None]:
        return int(rules["deals"]), None

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        deals = int(rules["deals"])
        if len(finished) < deals:
            return None
        return self.best_total_wins("over", finished, deals=deals)


GAME = TwoTenJack()
