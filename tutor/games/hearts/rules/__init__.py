"""红心: each heart taken costs a counter, and those who take none share the pool."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from tutor.core.notes import Note, seats
from tutor.games.hearts.rules.position import HeartsPosition
from tutor.notation.fields import Fields
from tutor.rules.game import Rules, RuleValue
from tutor.rules.position import Position
from tutor.rules.setup import Setup
from tutor.rules.standings import Standings
from tutor.rules.suits import CLUBS, DIAMONDS, SUITED, TWOS
from tutor.tricks.rules.game import TrickGame
from tutor.tricks.rules.position import TrickPosition

COUNTERS = 20
MOST_COUNTERS = 999
# By the number of players: the cards that are left out, so that the rest deal evenly.
REMOVED = {3: TWOS & CLUBS, 4: 0, 5: TWOS & (CLUBS | DIAMONDS), 6: TWOS}


def _counters(setup: Setup) -> tuple[int, ...]:
    return tuple(setup.per_seat("counters", range(1, MOST_COUNTERS + 1), COUNTERS))


class Hearts(TrickGame):
    name = "hearts"
    players = range(3, 7)
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {"settle": ("clear", "fewest")}
    keys = (*TrickGame.keys, "counters", "pool")

    def in_play(self, players: int, record: Fields) -> int:
        return SUITED & ~REMOVED[players]

    def carried(self, earlier: Sequence[Position]) -> dict[str, Any]:
        if not earlier:
            return {}
        assert isinstance(earlier[-1], HeartsPosition)
        return {"counters": self.standings(earlier), "pool": earlier[-1].pool_now()}

    def position(self, setup: Setup, rules: Rules) -> TrickPosition:
        position = HeartsPosition(setup.players, rules["settle"] == "fewest")
        for seat, counters in enumerate(_counters(setup)):
            position.counters[seat] = counters
        position.pool = setup.number("pool", range(MOST_COUNTERS + 1), 0)
        return position

    def read_standings(self, setup: Setup, rules: Rules) -> Standings:
        """The counters are the standings."""
        return Standings(_counters(setup), limit=0)

    def open(self, position: TrickPosition) -> None:
        assert isinstance(position, HeartsPosition)
        if position.pool:
            position.tell(Note("hearts.pool.waiting", pool=position.pool))

    def totals(self, players: int, finished: Sequence[Position]) -> list[int]:
        if not finished:
            return [COUNTERS] * players
        assert isinstance(finished[-1], HeartsPosition)
        return list(map(finished[-1].counters_now, range(players)))

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        broke = seats(seat for seat, counters in enumerate(self.standings(finished)) if not counters)
        if not broke:
            return None
        return self.best_total_wins("over", finished, broke=broke)


GAME = Hearts()
