"""The kinds of move that 打三家's principles call for. Each is None where the hand has no such move."""

from collections.abc import Iterable

from tutor.games.dasanjia.playbook.glance import QUEEN
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import GIVING, LEAD, NAMING, PASS, SHOULDERING, TAKE
from tutor.games.dasanjia.rules.sets import rank_of
from tutor.rules.bits import size


def _answer(glance: Glance, plays: Iterable[int]) -> int | None:
    return next(iter(plays), None) if glance.follows else None


def _lead(glance: Glance, plays: Iterable[int]) -> int | None:
    return next(iter(plays), None) if glance.leads else None


def keep_the_mark(glance: Glance) -> int | None:
    if glance.position.phase == SHOULDERING:
        return TAKE
    if glance.headwind != glance.seat or not glance.going_out():
        return None
    return (
        PASS if glance.follows else _lead(glance, (cards for cards in glance.plays if cards != glance.hand))
    )


def after_tribute(glance: Glance) -> int | None:
    """Gives back the lowest lone card or, with none, the lowest card; and takes the first lead."""
    phase = glance.position.phase
    if phase == GIVING:
        cards = (glance.lone or glance.sets)[0]
        return next(move for move in glance.moves if move & cards)
    return LEAD | glance.seat if phase == NAMING else None


def run_out(glance: Glance) -> int | None:
    if glance.leads:
        return _lead(glance, filter(glance.is_sure, glance.sets))
    return _answer(glance, reversed(glance.plays)) if glance.is_opponent(glance.heir) else None


# Following.


def let_go(glance: Glance) -> int | None:
    return PASS if glance.follows else None


def cheapest(glance: Glance) -> int | None:
    return _answer(glance, glance.plays)


def slip(glance: Glance) -> int | None:
    return _answer(glance, (cards for cards in glance.whole if rank_of(cards) < QUEEN))


def block(glance: Glance) -> int | None:
    return _answer(glance, (cards for cards in glance.whole if rank_of(cards) >= QUEEN))


def cheapest_small(glance: Glance) -> int | None:
    return _answer(glance, (cards for cards in glance.whole if not cards & glance.big))


# Leading.


def lowest(glance: Glance) -> int | None:
    return _lead(glance, glance.sets)


def second_lowest(glance: Glance) -> int | None:
    return _lead(glance, glance.sets[1:])


def lowest_triple(glance: Glance) -> int | None:
    return _lead(glance, (same for same in glance.small if size(same) >= 3))


def lowest_pair(glance: Glance) -> int | None:
    return _lead(glance, (same for same in glance.small if size(same) >= 2))


def single_above_lowest(glance: Glance) -> int | None:
    return _lead(glance, (cards for cards in glance.plays if size(cards) == 1 and not cards & glance.sets[0]))


def size_that_no_opponent_has(glance: Glance) -> int | None:
    held = {glance.counts[seat] for seat in glance.opponents}
    return _lead(glance, (same for same in glance.sets if size(same) not in held))
