"""The plain 四J player: give jacks away, and shed low cards whenever they cannot cost anything."""

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JACKS, bottom, highest_rank, lowest_rank, suit_of, top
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
    return follow(position, cards) if position.led else lead(position, cards)


def follow(position: TrickPosition, cards: i64) -> tuple[i64, str]:
    # A card that does not take the trick as it stands cannot come to take it later.
    safe: i64 = 0
    rest = cards
    while rest:
        card = bottom(rest)
        rest ^= card
        if position.ruling(position.table | card)[0] != card:
            safe |= card
    if safe & JACKS:
        return bottom(safe & JACKS), "plain-four-jacks.give-jack"
    last = position.waiting == 1
    spare = cards & ~JACKS or cards
    low = bottom(lowest_rank(spare))
    if last and not (position.table | low) & JACKS and not low & safe:
        return low, "plain-four-jacks.free-trick"
    if safe:
        return bottom(lowest_rank(safe)), "plain-four-jacks.duck"
    if last:
        return low, "plain-four-jacks.stuck"
    return top(highest_rank(spare)), "plain-four-jacks.hope"


def lead(position: TrickPosition, cards: i64) -> tuple[i64, str]:
    best: i64 = 0
    most: i64 = -1000
    key = ""
    out = outstanding(position)
    rest = cards
    while rest:
        card = bottom(rest)
        rest ^= card
        suit = suit_of(card)
        lower, higher = size(out & suit & (card - 1)), size(out & suit & ~(card - 1))
        # A lead is safe if anyone fails to follow. Otherwise it needs a lower card to be played.
        if later_void(position, suit) != NOBODY:
            merit, case = 30 + higher, "plain-four-jacks.lead-void"
        elif lower + higher < position.waiting - 1:
            merit, case = 30 + higher, "plain-four-jacks.lead-short"
        elif lower:
            merit, case = 6 * min(lower, 3) + higher, "plain-four-jacks.lead-over"
        else:
            merit, case = 0 if out & suit & JACKS else 14, "plain-four-jacks.lead-lowest"
        if card & JACKS:
            merit += 12 if merit >= 18 else -12
        merit += 2 * size(cards & suit)
        if merit > most:
            best, most, key = card, merit, case
    return best, key
