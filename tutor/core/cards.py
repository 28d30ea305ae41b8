"""Cards."""

from typing import NamedTuple

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("c", "d", "h", "s")
PIPS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Card(NamedTuple):
    rank: str
    suit: str = ""  # empty for a joker, or where suits mean nothing

    def __str__(self) -> str:
        return self.rank + self.suit


JOKER = Card("joker")
LITTLE_JOKER = Card("LJ")
BIG_JOKER = Card("BJ")
UNSEEN = Card("?")
