"""拿画牌: win tricks that hold kings, queens and jacks."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tutor.core.notes import Note
from tutor.games.picture_taking.rules.position import PictureTakingPosition
from tutor.notation.fields import Fields
from tutor.rules.game import Rules, RuleValue
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS, CLUBS, DIAMONDS, SPADES, THREES, TWOS
from tutor.tricks.rules.trump_game import TrumpGame
from tutor.tricks.rules.trumps import TrumpPosition

DEALS = 10
TARGET = 300
# By the number of players: the cards that are left out, so that the rest deal evenly.
REMOVED = {
    2: TWOS & CLUBS,
    3: TWOS & (CLUBS | DIAMONDS),
    4: TWOS & CLUBS,
    5: TWOS & ~SPADES,
    6: TWOS | THREES & CLUBS,
    7: TWOS,
}


class PictureTaking(TrumpGame):
    name = "picture-taking"
    players = range(2, 8)
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {
        "top_spades": ("all", "ace"),
        "match": ("10 deals", "300 points"),
    }

    def in_play(self, players: int, record: Fields) -> int:
        return ALL_CARDS & ~REMOVED[players]

    def blank(self, players: int, rules: Rules) -> TrumpPosition:
        return PictureTakingPosition(players, rules["top_spades"] == "ace")

    def match_end(self, rules: Rules) -> tuple[int | None, int | None]:
        return (DEALS, None) if rules["match"] == "10 deals" else (None, TARGET)

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        if rules["match"] == "10 deals":
            if len(finished) >= DEALS:
                return self.best_total_wins("deals", finished, deals=DEALS)
        elif any(total >= TARGET for total in self.standings(finished)):
            return self.best_total_wins("points", finished, target=TARGET)
        return None


GAME = PictureTaking()
