"""The chance of winning a match, from the 条 so far and the tribute that is owed."""

from functools import cache
from operator import mul
from typing import Final

from mypy_extensions import i64

from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS, side_of
from tutor.rules.bits import size

# Tribute has six grades, from the worst for 大贡's side to its best: one for each opponent who owes,
# and two more if 二贡 is a partner. The next six are the same with 大贡 in seat 1, 3 or 5.
GRADES: Final = 6
SWEEP: Final = 5
NO_TRIBUTE: Final = 2 * GRADES

# How a deal can end: the tribute, and the side that is marked. The second half mirrors the first.
_HALF: Final = ((0, 0), (1, 0), (1, 1), (2, 1), (3, 0), (3, 1), (4, 1), (SWEEP, 1))
ENDINGS: Final = (*_HALF, *[(grade + GRADES, 1 - side) for grade, side in _HALF])

# Of a thousand deals that open with each grade, and with no tribute, how many come to each ending.
# `benchmarks/tribute.py` counts them in the policy's self-play.
_FOLLOWING: Final = (
    (88, 126, 85, 48, 75, 21, 28, 19, 38, 92, 89, 81, 67, 25, 64, 54),
    (69, 113, 98, 72, 83, 28, 65, 51, 55, 97, 76, 57, 56, 16, 38, 25),
    (44, 105, 105, 96, 98, 36, 97, 95, 74, 88, 56, 30, 40, 10, 18, 6),
    (38, 99, 85, 91, 127, 40, 122, 129, 58, 66, 58, 26, 27, 7, 18, 10),
    (19, 84, 74, 116, 118, 45, 161, 191, 62, 57, 37, 12, 14, 4, 6, 2),
    (5, 35, 40, 108, 84, 33, 207, 397, 46, 23, 12, 3, 4, 1, 1, 0),
    (57, 103, 83, 67, 67, 21, 56, 46, 57, 103, 83, 67, 67, 21, 56, 46),
)
_SHARES: Final = [
    [deals / sum(row) for deals in row]
    for row in (*_FOLLOWING[:GRADES], *[row[8:] + row[:8] for row in _FOLLOWING[:GRADES]], _FOLLOWING[GRADES])
]

Tallies = tuple[int, ...]


def tribute_after(end: DasanjiaPosition) -> i64:
    first = end.out[0] & 1
    grade = size(end.holding & side_of(first + 1))
    return first * GRADES + grade + (2 if end.out[1] & 1 == first else 0)


def winning_chance(marks: list[int], marked: int = 0, tribute: int = NO_TRIBUTE) -> float:
    """The chance that seats 0, 2 and 4 win the match, once the seats in the mask `marked` get a 条."""
    after = [marks[seat] + (marked >> seat & 1) for seat in range(SEATS)]
    return _winning(tuple(sorted(after[0::2])), tuple(sorted(after[1::2])))[tribute]


@cache
def _winning(ours: Tallies, theirs: Tallies) -> list[float]:
    """The chance under each tribute. A single 条 is as likely to fall on one player as on his partners."""
    if max(ours[-1], theirs[-1]) >= MARKS_TO_LOSE:
        return [float(theirs[-1] >= MARKS_TO_LOSE)] * len(_SHARES)
    if ours > theirs:
        mirrored = _winning(theirs, ours)
        return [1 - chance for chance in (*mirrored[GRADES:NO_TRIBUTE], *mirrored[:GRADES], mirrored[-1])]
    onward = (
        [_winning(after, theirs) for after in _marked(ours)],
        [_winning(ours, after) for after in _marked(theirs)],
    )
    chances = []
    for tribute, side in ENDINGS:
        one, two, three, swept = onward[side]
        single = (one[tribute] + two[tribute] + three[tribute]) / 3
        chances.append(swept[tribute] if tribute % GRADES == SWEEP else single)
    return [sum(map(mul, shares, chances, strict=True)) for shares in _SHARES]


@cache
def _marked(tallies: Tallies) -> list[Tallies]:
    """A side's tallies with each of its players marked, and with all three."""
    return [
        tuple(sorted([marks + (place in places) for place, marks in enumerate(tallies)]))
        for places in ([0], [1], [2], [0, 1, 2])
    ]
