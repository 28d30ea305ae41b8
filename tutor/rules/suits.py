"""Suits and ranks as sets of cards, in the layout of `BY_SUIT`."""

from typing import Final

from mypy_extensions import i64

from tutor.core.cards import SUITS, Card
from tutor.core.notes import Note
from tutor.rules.bits import bit, highest, lowest
from tutor.rules.pack import BY_SUIT

CLUBS: Final = 0x1FFF  # thirteen bits, from the 2 up to the ace
DIAMONDS: Final = CLUBS << 13
HEARTS: Final = CLUBS << 26
SPADES: Final = CLUBS << 39
SUITED: Final = CLUBS | DIAMONDS | HEARTS | SPADES
JOKER: Final = 1 << 52
ALL_CARDS: Final = SUITED | JOKER

TWOS: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
THREES: Final = TWOS << 1
FOURS: Final = TWOS << 2
SEVENS: Final = TWOS << 5
TENS: Final = TWOS << 8
JACKS: Final = TWOS << 9
QUEENS: Final = TWOS << 10
KINGS: Final = TWOS << 11
ACES: Final = TWOS << 12
PICTURES: Final = JACKS | QUEENS | KINGS
TWO_TEN_JACK: Final = TWOS | TENS | JACKS
HONOURS: Final = TENS | PICTURES | ACES
MINUS_CARDS: Final = SPADES & (TWOS | HONOURS)
SPADE_ACE: Final = SPADES & ACES
SPADE_THREE: Final = SPADES & THREES

BY_LETTER: Final = {"c": CLUBS, "d": DIAMONDS, "h": HEARTS, "s": SPADES}


def suit_at(index: i64) -> i64:
    clubs: i64 = CLUBS
    return clubs << 13 * index


def suit_of(card: i64) -> i64:
    """All the cards of a card's suit. The joker is a suit by itself."""
    if card & (CLUBS | DIAMONDS):
        return CLUBS if card & CLUBS else DIAMONDS
    if card & HEARTS:
        return HEARTS
    return SPADES if card & SPADES else JOKER


def top(cards: i64) -> i64:
    """The highest of some cards of one suit; 0 if there are none."""
    return bit(highest(cards)) if cards else 0


def bottom(cards: i64) -> i64:
    """The lowest of some cards of one suit; 0 if there are none."""
    return cards & -cards


def ranks_in(cards: i64) -> i64:
    """A bit for each rank among the cards, whatever its suit."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & CLUBS


def lowest_rank(cards: i64) -> i64:
    """Those of the cards that have the lowest rank. The joker has none."""
    # Multiplying a rank's bit by TWOS repeats it in all four suits.
    return cards & bottom(ranks_in(cards & SUITED)) * TWOS


def highest_rank(cards: i64) -> i64:
    return cards & top(ranks_in(cards & SUITED)) * TWOS


def name_of(card: i64) -> Card:
    return BY_SUIT.card_at[lowest(card)]


def letter_of(suit: i64) -> str:
    """The letter of the suit of some cards; empty for none, and for the joker."""
    if not suit & SUITED:
        return ""
    return SUITS[lowest(suit) // 13]


def suit_name(suit: i64) -> Note:
    return Note(f"common.suit.{letter_of(suit)}")
