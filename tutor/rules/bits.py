"""A set of cards is one integer, with a bit for each card of the pack."""

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64


def size(cards: i64) -> i64:
    # Adds the bits in pairs, then fours, then bytes. `int.bit_count` would leave native integers.
    cards -= (cards >> 1) & 0x5555555555555555
    cards = (cards & 0x3333333333333333) + ((cards >> 2) & 0x3333333333333333)
    cards = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F
    cards += cards >> 8
    cards += cards >> 16
    return (cards + (cards >> 32)) & 0x7F


def lowest(cards: i64) -> i64:
    """The index of the lowest card; -1 if there is none."""
    return highest(cards & -cards)  # a number and its negative share only their lowest bit


def highest(cards: i64) -> i64:
    """The index of the highest card; -1 if there is none."""
    return int(cards).bit_length() - 1


def bit(index: i64) -> i64:
    one: i64 = 1  # typed, so that the shift compiles to a native one
    return one << index


def indexes(cards: i64) -> list[int]:
    found: list[int] = []
    while cards:
        found.append(lowest(cards))
        cards &= cards - 1  # drops the lowest card
    return found


def spread(cards: i64, into: vec[i64]) -> i64:
    """Writes each card's bit into `into`, lowest first, and returns how many there are."""
    count: i64 = 0
    while cards:
        into[count] = cards & -cards
        cards &= cards - 1
        count += 1
    return count


def pick(cards: i64, rng: Random) -> i64:
    """The bit of one of `cards`, at random."""
    skip = rng.randrange(size(cards))
    while skip:
        cards &= cards - 1
        skip -= 1
    return cards & -cards


def zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)
