"""The plain 第一张 player: fight for the lead, spare itself draws, and block whoever has called."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import ALL_CARDS, JOKER, suit_at, suit_name, suit_of, top
from tutor.rules.view import View

# A decision is a card or DRAW, with its reason in the bits above a move's.
WHY: Final = 56
MOVE: Final = (1 << WHY) - 1
REASONS: Final = (
    "draw", "go-out", "joker-then-out", "joker-stops", "joker-saves-draws", "only-card", "cheapest-win",
    "try-to-win", "cannot-win", "block", "best-chance", "long-suit", "set-suit",
)  # fmt: skip
GO_OUT: Final = 1 << WHY
JOKER_THEN_OUT: Final = 2 << WHY
JOKER_STOPS: Final = 3 << WHY
JOKER_SAVES_DRAWS: Final = 4 << WHY
ONLY_CARD: Final = 5 << WHY
CHEAPEST_WIN: Final = 6 << WHY
TRY_TO_WIN: Final = 7 << WHY
CANNOT_WIN: Final = 8 << WHY
BLOCK: Final = 9 << WHY
BEST_CHANCE: Final = 10 << WHY
LONG_SUIT: Final = 11 << WHY
SET_SUIT: Final = 12 << WHY


def choose(position: PageOnePosition, moves: vec[i64], count: i64) -> i64:
    """One of the legal moves, from the mover's hand and public facts alone. It never forgets to call."""
    return _as_move(position, _decide(position))


def _as_move(position: PageOnePosition, decision: i64) -> i64:
    move = decision & MOVE
    return move | CALL if move != DRAW and position.counts[position.turn] == 2 else move


def _decide(position: PageOnePosition) -> i64:
    playable, count = position.playable(), position.counts[position.turn]
    if not playable:
        return DRAW
    if count == 1:
        return playable | GO_OUT
    if playable & JOKER and count == 2 and (position.suit or _threat(position) == NOBODY):
        return JOKER | JOKER_THEN_OUT
    cards = playable & ~JOKER
    if not cards:
        return JOKER | JOKER_SAVES_DRAWS
    return _follow(position, cards) if position.suit else _lead(position, cards)


def _follow(position: PageOnePosition, cards: i64) -> i64:
    winners = cards & -position.best
    if not winners and position.playable() & JOKER and position.has_called(position.owner):
        return JOKER | JOKER_STOPS
    if size(position.playable()) == 1:
        return cards | ONLY_CARD
    if not winners:
        return cards & -cards | CANNOT_WIN
    if position.trick[position.left_of(position.turn)]:
        return winners & -winners | CHEAPEST_WIN
    return top(winners) | TRY_TO_WIN


def _lead(position: PageOnePosition, cards: i64) -> i64:
    """Rates each suit by the best reason to lead it."""
    threatened = _threat(position) != NOBODY
    decision: i64 = 0
    best: i64 = -(1 << 30)
    for number in range(4):
        suit = suit_at(number)
        held = cards & suit
        if not held:
            continue
        high = top(held)
        higher = size(_higher(position, high))
        if threatened:
            merit, choice = -16 * _risk(position, suit) - higher, high | BLOCK
        elif position.played:
            merit, choice = 16 * size(held) + higher, held & -held | SET_SUIT
        elif position.counts[position.turn] == 2:
            merit, choice = -higher, high | BEST_CHANCE
        else:
            merit, choice = 16 * size(held) + higher, held & -held | LONG_SUIT
        if merit > best:
            best, decision = merit, choice
    return decision


def _possible(position: PageOnePosition, seat: i64) -> i64:
    """The cards that the mover cannot rule out of another's hand."""
    return position.may_hold(seat) & ~position.hands[position.turn]


def _higher(position: PageOnePosition, card: i64) -> i64:
    """The higher cards of the suit that are in other hands or the stock."""
    gone = position.hands[position.turn] | position.aside | position.played
    return position.in_play & ~gone & suit_of(card) & -card


def _threat(position: PageOnePosition) -> i64:
    """The next player who has one card and has yet to play to this trick."""
    seat = position.left_of(position.turn)
    while seat != position.turn and not position.trick[seat]:
        if position.has_called(seat):
            return seat
        seat = position.left_of(seat)
    return NOBODY


def _risk(position: PageOnePosition, suit: i64) -> i64:
    """The chances, in thousandths and added up, that the last cards still to play are of a suit."""
    risk: i64 = 0
    for seat in range(position.players):
        if seat != position.turn and position.has_called(seat) and not position.trick[seat]:
            possible = _possible(position, seat)
            risk += 1000 * size(possible & suit) // max(size(possible), 1)
    return risk


def suggest(view: View) -> tuple[int, Note]:
    position = view.position
    assert isinstance(position, PageOnePosition)
    decision = _decide(position)
    move = _as_move(position, decision)
    if move == DRAW:
        return move, position.demand()
    reason = _reason(position, decision)
    return move, Note("plain-page-one.and-call", reason=reason) if move & CALL else reason


def _reason(position: PageOnePosition, decision: i64) -> Note:
    card, why, hand = decision & ALL_CARDS, decision & ~MOVE, position.hands[position.turn]
    key, cards = f"plain-page-one.{REASONS[why >> WHY]}", position.names(card)
    if why in (GO_OUT, JOKER_THEN_OUT):
        last, threat = position.names(hand ^ card), _threat(position)
        if why == JOKER_THEN_OUT and threat != NOBODY:
            return Note(f"{key}-unless", last=last, seat=Seat(threat))
        return Note(key, cards=cards, last=last)
    if card == JOKER and not position.suit:
        return Note("plain-page-one.only-known", cards=cards)
    suit = position.suit or suit_of(card)
    name = suit_name(suit)
    if why == BLOCK:
        seat = _threat(position)
        possible = _possible(position, seat)
        fits = size(possible & (suit | JOKER))
        if not possible & suit:
            key += "-but-joker" if fits else "-sure"
        elif fits == size(possible):
            key += "-hopeless"
        elif len([other for other in range(position.players) if position.has_called(other)]) > 1:
            key += "-several"
        return Note(key, cards=cards, suit=name, seat=Seat(seat), fits=fits, possible=size(possible))
    if position.suit:
        return Note(
            key, cards=cards, suit=name, seat=Seat(position.owner), best=position.names(position.best)
        )
    return Note(key, cards=cards, suit=name, count=size(hand & suit), higher=size(_higher(position, card)))
