"""How a match stood before a deal. A record may give it under `standings`."""

from typing import NamedTuple


class Standings(NamedTuple):
    totals: tuple[int, ...]  # by seat; the highest wins the match
    is_last: bool = False  # the match ends with this deal, however it goes
    limit: int | None = None  # the total that ends it, where its length is not fixed

    def room(self, totals: tuple[int, ...]) -> int:
        """How far from the limit the nearest of some totals is. At 0 the match is over."""
        if self.limit is None:
            return 0
        return max(0, self.limit - max(totals) if self.limit > 0 else min(totals) - self.limit)
