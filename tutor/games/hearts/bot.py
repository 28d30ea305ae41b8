"""The plain 红心 player: shed high cards while that is safe, then duck, and throw hearts when void."""

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import HEARTS, bottom, highest_rank, suit_at, suit_of, top
from tutor.rules.view import View
from tutor.tricks.bot import ONLY, advise, later_void, outstanding
from tutor.tricks.rules.position import TrickPosition


def choose(position: TrickPosition, moves: vec[i64], count: i64) -> i64:
    return moves[0] if count == 1 else decide(position)[0]


def suggest(view: View) -> tuple[int, Note]:
    return advise(view, decide)


def decide(position: TrickPosition) -> tuple[i64, str]:
    cards = position.playable()
    if cards == bottom(cards):
        return cards, ONLY
    if not position.led:
        return lead(position, cards)
    if cards & position.led:
        return follow(position, cards)
    if cards & HEARTS:
        return top(cards & HEARTS), "plain-hearts.throw-heart"
    return bottom(highest_rank(cards)), "plain-hearts.throw-high"


def all_should_follow(position: TrickPosition, suit: i64) -> bool:
    """So many of a plain suit are out that a heart is unlikely to be thrown on it."""
    plenty = size(outstanding(position) & suit) >= 3 * (position.waiting - 1) + 1
    return plenty and suit != HEARTS and later_void(position, suit) == NOBODY


def follow(position: TrickPosition, cards: i64) -> tuple[i64, str]:
    under = cards & (position.ruling(position.table)[0] - 1)
    last = position.waiting == 1
    if under != cards and not position.table & HEARTS:
        if last:
            return top(cards), "plain-hearts.free-trick"
        if all_should_follow(position, position.led):
            return top(cards), "plain-hearts.high-early"
    if under:
        return top(under), "plain-hearts.duck"
    if last or not outstanding(position) & position.led & ~(bottom(cards) - 1):
        return top(cards), "plain-hearts.stuck"
    return bottom(cards), "plain-hearts.hope"


def lead(position: TrickPosition, cards: i64) -> tuple[i64, str]:
    best: i64 = 0
    least: i64 = 1000
    for index in range(4):
        suit = suit_at(index)
        card = bottom(cards & suit)
        if not card:
            continue
        out = outstanding(position) & suit
        lower, higher = size(out & (card - 1)), size(out & ~(card - 1))
        if lower >= 3 and all_should_follow(position, suit):
            return top(cards & suit), "plain-hearts.high-early"
        # Among equally safe leads, the shortest suit is the soonest void.
        risk = (100 * lower // (lower + higher) if higher else 200) + 3 * size(cards & suit)
        if risk < least:
            best, least = card, risk
    if not outstanding(position) & suit_of(best) & ~(best - 1):
        return best, "plain-hearts.lead-stuck"
    return best, "plain-hearts.lead-low"
