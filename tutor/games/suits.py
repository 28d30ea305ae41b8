"""Suits in the book's pack, `BY_SUIT`. A suit is the set of its thirteen cards."""

from typing import Final

from mypy_extensions import i64

from tutor.cards import SUITS
from tutor.games.bits import lowest
from tutor.notes import Note

CLUBS: Final = 0x1FFF
JOKER: Final = 1 << 52
ALL_CARDS: Final = (1 << 53) - 1


def nth_suit(number: i64) -> i64:
    """♣ ♦ ♥ ♠ are 0 to 3."""
    clubs: i64 = CLUBS
    return clubs << (13 * number)


def suit_of(cards: i64) -> i64:
    """The suit of the lowest of `cards`; 0 for the joker alone, or no cards."""
    cards &= ~JOKER
    return nth_suit(lowest(cards) // 13) if cards else 0


def suit_name(cards: i64) -> Note:
    return Note(f"common.suit.{SUITS[lowest(cards) // 13]}")
