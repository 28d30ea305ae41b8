"""四J: the lowest card takes the trick, and each jack taken costs a point."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tutor.core.notes import Note, Seat, seats
from tutor.games.four_jacks.rules.position import FourJacksPosition
from tutor.notation.fields import Fields
from tutor.rules.game import Rules, RuleValue
from tutor.rules.position import NOBODY, Position
from tutor.rules.setup import Setup
from tutor.rules.suits import CLUBS, SEVENS, SPADES, SUITED, TWOS
from tutor.tricks.rules.game import TrickGame
from tutor.tricks.rules.position import TrickPosition

LOSING_TOTAL = -10
SEVEN_AND_UP = SUITED & ~(SEVENS - TWOS)  # the subtraction sets each suit's bits from the 2 to the 6


class FourJacks(TrickGame):
    name = "four-jacks"
    players = range(4, 8)
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {"next_lead": ("taker", "highest")}
    keys = (*TrickGame.keys, "standings")

    def in_play(self, players: int, record: Fields) -> int:
        if players == 4:
            return SEVEN_AND_UP
        black_sevens = SEVENS & (SPADES | CLUBS)
        return SEVEN_AND_UP & ~black_sevens

    def sitting_out(self, players: int, dealer: int) -> int:
        return dealer if players == 7 else NOBODY

    def position(self, setup: Setup, rules: Rules) -> TrickPosition:
        return FourJacksPosition(setup.players, rules["next_lead"] == "highest")

    def open(self, position: TrickPosition) -> None:
        if position.sitting_out != NOBODY:
            position.tell(Note("four-jacks.pack.sits-out", seat=Seat(position.sitting_out)))

    def match_end(self, rules: Rules) -> tuple[int | None, int | None]:
        return None, LOSING_TOTAL

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        losers = seats(seat for seat, total in enumerate(self.standings(finished)) if total <= LOSING_TOTAL)
        if not losers:
            return None
        return self.best_total_wins("over", finished, losers=losers)


GAME = FourJacks()
