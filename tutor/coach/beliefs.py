"""Ways in which the unseen cards may lie."""

from typing import Final

from librt.random import Random
from mypy_extensions import i64

from tutor.rules.position import Position

ATTEMPTS: Final[i64] = 10_000


class NoLayout(Exception):
    """What is said to be known about the unseen cards cannot all be true."""


class Beliefs:
    """Deals the unseen cards at random, honouring what each seat is known to hold and to lack."""

    def __init__(self, known: Position, rng: Random) -> None:
        self.known = known
        self.rng = rng

    def settle(self, deadline: float) -> bool:
        """Does any work that must come before the first layout. False if the clock made it cut corners."""
        return True

    def deal(self, into: Position) -> None:
        """Makes `into` the next layout."""
        for _ in range(ATTEMPTS):
            into.copy_from(self.known)
            if into.deal_unseen(self.rng):
                return
        raise NoLayout

    def sample(self, count: int) -> list[Position]:
        layouts = [self.known.copy() for _ in range(count)]
        for layout in layouts:
            self.deal(layout)
        return layouts
