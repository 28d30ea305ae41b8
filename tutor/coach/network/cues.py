"""Sums that the features of the games with suits have in common."""

from typing import Final

from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.features import Rows
from tutor.rules.bits import size
from tutor.rules.suits import CLUBS, suit_at

CERTAIN: Final = 1024  # chances are whole numbers, so that every machine rounds them alike
CHANCE_WIDTH: Final = 8
FEW_WIDTH: Final = 6


def suit_order(hand: i64, first: i64, second: i64) -> i64:
    """The suits' numbers, two bits each: any suits `first` and `second`, then the hand's longest.

    In that order, what a network learns of one suit holds for the others.
    """
    order: i64 = 0
    for number in range(i64(4)):
        merit = _merit(hand, number, first, second)
        place: i64 = 0
        for other in range(i64(4)):
            place += one_if(_merit(hand, other, first, second) > merit)
        order |= number << 2 * place
    return order


def _merit(hand: i64, number: i64, first: i64, second: i64) -> i64:
    suit, held = suit_at(number), ranks_at(hand, number)
    precedence = 2 * one_if(suit & first != 0) + one_if(suit & second != 0)
    return precedence << 19 | size(held) << 15 | held << 2 | number


def suit_number(order: i64, place: i64) -> i64:
    return order >> 2 * place & 3


def ranks_at(cards: i64, number: i64) -> i64:
    """Thirteen bits: those of the cards that are of one suit."""
    return cards >> 13 * number & CLUBS


def chance_of_none(wanted: i64, pool: i64, drawn: i64) -> i64:
    """That none of the cards `wanted` is among a number drawn from `pool`."""
    total, hits = size(pool), size(wanted & pool)
    misses = total - at_least(hits, drawn)
    chance: i64 = CERTAIN
    for taken in range(cap(hits, drawn)):
        chance = chance * at_least(misses - taken, 0) // (total - taken)
    return chance


def show_chance(chance: i64, rows: Rows) -> None:
    """Only what is impossible has no bits, and only what is certain has all."""
    steps = one_if(chance > 0) + at_least(chance, 0) * (CHANCE_WIDTH - 1) // CERTAIN
    rows.level(steps, CHANCE_WIDTH)


def show_few(cards: i64, rows: Rows) -> None:
    """How many cards there are: exactly up to four, and then roughly."""
    count = size(cards)
    rows.level(cap(count, 4) + one_if(count > 5) + one_if(count > 7), FEW_WIDTH)


def show_signed(amount: i64, width: i64, rows: Rows) -> None:
    """`width` bits for each sign."""
    rows.level(at_least(amount, 0), width)
    rows.level(at_least(-amount, 0), width)
