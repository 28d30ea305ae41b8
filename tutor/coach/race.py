"""When a deal may end a match, the standings decide what is worth playing for."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from tutor.rules.position import Position
from tutor.rules.standings import Standings


def _score(end: Position, seat: int) -> int:
    return end.score(seat)


@dataclass(frozen=True)
class Race:
    """How a game's match goes, in the unit of its totals. `benchmarks/races.py` measures `blur`."""

    reach: int  # the widest gap that one deal stands a real chance of closing
    near: int = 0  # within this of the limit, the deal stands a real chance of being the last
    # While the match goes on, a lead of `first + second * room` makes a seat e times as likely to win it.
    blur: tuple[float, float] = (1.0, 0.0)
    gain: Callable[[Position, int], int] = _score  # what a deal adds to a seat's total

    def may_end(self, standings: Standings) -> bool:
        if standings.limit is None:
            return standings.is_last
        return standings.room(standings.totals) <= self.near

    def is_at_stake(self, standings: Standings, seat: int) -> bool:
        """A seat that is out of reach, either way, has only the deal to play for."""
        others = standings.totals[:seat] + standings.totals[seat + 1 :]
        return self.may_end(standings) and -self.reach <= standings.totals[seat] - max(others) < self.reach

    def chance(self, standings: Standings, totals: tuple[int, ...], seat: int) -> float:
        """Of winning the match, once the deal has brought its standings to `totals`."""
        most, room = max(totals), standings.room(totals)
        if not room:
            return float(totals[seat] == most)  # tied winners share the win
        blur = self.blur[0] + self.blur[1] * room
        odds = [math.exp((total - most) / blur) for total in totals]
        return round(odds[seat] / sum(odds), 3)

    def chance_after(self, standings: Standings, end: Position, seat: int) -> float:
        totals = tuple(total + self.gain(end, each) for each, total in enumerate(standings.totals))
        return self.chance(standings, totals, seat)
