"""Who sits where in 打三家, and what the order of finishing means for them."""

from typing import Final

from mypy_extensions import i64

from tutor.rules.bits import bit

SEATS: Final = 6
EVERYONE: Final = 0b111111
LEFT: Final = 1
RIGHT: Final = 5  # five seats to the left, which keeps every step positive
MARKS_TO_LOSE: Final = 5


def side_of(seat: i64) -> i64:
    """A seat's side, as a bit for each of its seats."""
    return 0b101010 if seat & 1 else 0b010101


def nearest(seat: i64, step: i64, among: i64) -> i64:
    """The first seat of the mask `among` that is reached from `seat`, going `LEFT` or `RIGHT`."""
    while True:
        seat += step
        if seat >= SEATS:
            seat -= SEATS
        if among & bit(seat):
            return seat


def left_partner(seat: i64) -> i64:
    return nearest(seat, LEFT, side_of(seat))


def owers(finishers: list[int]) -> list[int]:
    """Those who did not finish, and so owe tribute, nearest to 大贡's right first."""
    around = [(finishers[0] - distance) % SEATS for distance in range(1, SEATS)]
    return [seat for seat in around if seat not in finishers]
