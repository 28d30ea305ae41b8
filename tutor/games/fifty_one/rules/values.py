"""What cards and hands are worth in 51."""

from typing import Final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import bit, indexes, lowest
from tutor.rules.pack import BY_SUIT
from tutor.rules.suits import JOKER, suit_at, suit_name, suit_of

HAND: Final = 5
PERFECT: Final = 51


def points(cards: i64) -> i64:
    """The cards' points added up, whatever their suits, with the joker as 11."""
    total: i64 = 11 if cards & JOKER else 0
    cards &= ~JOKER
    while cards:
        rank = lowest(cards) % 13  # 0 for a 2, and 12 for an ace
        # Face value up to 10, and one more for an ace. It has no branch, since every playout runs it.
        total += min(rank + 2, i64(10)) + rank // 12
        cards &= cards - 1
    return total


def is_one_suit(cards: i64) -> bool:
    return not cards & ~(suit_of(cards) | JOKER)


def value(hand: i64) -> i64:
    """A hand's worth. Only the joker can bring it to 52, and then it counts 10 instead."""
    if not is_one_suit(hand):
        return 0
    return min(points(hand), PERFECT)


def suits_in(cards: i64) -> tuple[Note, ...]:
    return tuple(suit_name(suit_at(suit)) for suit in range(4) if cards & suit_at(suit))


def count_up(seat: i64, hand: i64) -> Note:
    """A hand's worth, as a sum."""
    if not is_one_suit(hand):
        return Note(
            "fifty-one.suit.mixed", seat=Seat(seat), cards=BY_SUIT.names(hand), suits=suits_in(hand), total=0
        )
    total = value(hand)
    terms = [points(bit(index)) for index in reversed(indexes(hand))]
    if points(hand) > PERFECT:
        terms[0] -= 1  # the joker comes first
        key = "joker.ten"
    elif hand & JOKER:
        key = "joker.eleven"
    else:
        key = "points.sum"
    cards = BY_SUIT.names(hand)[::-1]
    return Note(
        f"fifty-one.{key}", seat=Seat(seat), cards=cards, sum=" + ".join(map(str, terms)), total=total
    )
