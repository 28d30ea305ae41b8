"""The plain 51 player: collect one suit, deny the next player his, and call sooner as the deal drags on."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP_ALL, SWEEP, FiftyOnePosition, swap
from tutor.games.fifty_one.rules.values import HAND, PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, suit_at, suit_name, suit_of, top
from tutor.rules.view import View

# A decision is a move, with its reason in the bits above.
WHY: Final = 58
MOVE: Final = (1 << WHY) - 1
REASONS: Final = (
    "collect",
    "stop",
    "raise",
    "call",
    "call-stuck",
    "sweep",
    "deny",
    "least-harm",
    "pass",
    "wait",
    "start-over",
)
COLLECT: Final = 0
STOP: Final = 1 << WHY
RAISE: Final = 2 << WHY
CALL_HIGH: Final = 3 << WHY
CALL_STUCK: Final = 4 << WHY
NOTHING_GOOD: Final = 5 << WHY
DENY: Final = 6 << WHY
LEAST_HARM: Final = 7 << WHY
NO_GAIN: Final = 8 << WHY
WAIT: Final = 9 << WHY
START_OVER: Final = 10 << WHY

PER_CARD: Final = 8  # what one more card of the suit is worth, over and above its points
WORTH_A_TURN: Final = 12  # a smaller gain is left for a sweep
HIGH: Final = 49  # a hand to call on even if it could be improved, as the book advises
FAIR: Final = 45  # one to call on when the table cannot improve it, in the first six circuits
PATIENCE: Final = 12  # from this circuit on, any card of the suit is taken and any hand is called
STALE: Final = (
    20  # where a call needs a high hand, one that has not got there in this many circuits is given up
)


def choose(position: FiftyOnePosition, moves: vec[i64], count: i64) -> i64:
    """One of the legal moves, from the mover's hand and public facts alone."""
    return _decide(position) & MOVE


def _decide(position: FiftyOnePosition) -> i64:
    now = position.value(position.turn)
    scoring = _best_value(position)
    reached = value(position.hand_after(scoring)) if scoring else 0
    if reached == PERFECT:
        return scoring | STOP
    if position.caller != NOBODY:
        return scoring | RAISE if reached > now else PASS | NO_GAIN
    if now < position.call_from and position.is_free_turn():
        if reached >= position.call_from:
            return scoring | RAISE
        # Players who sit on each other's high cards would never finish, so they let go, one at a time.
        if position.round >= STALE and (position.round - 3 * position.turn) % STALE == 0:
            return SWAP_ALL | START_OVER
        if now and reached <= now:
            return SWEEP | NOTHING_GOOD
    elif now and position.is_free_turn():
        if position.round >= PATIENCE or (now >= HIGH and now >= _best_shown(position)):
            return CALL | CALL_HIGH
        if now - 2 <= reached <= now < _best_shown(position):
            return scoring | WAIT
        if reached <= now:
            # There is no standing still: a sweep may force a swap that breaks the suit.
            enough = max(FAIR - max(position.round - 6, 0), _best_shown(position))
            return CALL | CALL_STUCK if now >= enough else SWEEP | NOTHING_GOOD
    if reached > now and (now or not position.is_free_turn() or reached >= 30):
        return scoring | RAISE
    move = _best_prospect(position)
    gain = _prospect(position, position.hand_after(move)) - _prospect(position, position.hands[position.turn])
    if position.is_free_turn() and gain < (WORTH_A_TURN if position.round < PATIENCE else 1):
        return SWEEP | NOTHING_GOOD
    return move | COLLECT if gain > 0 else _deny(position) or move | LEAST_HARM


def _swap_towards(position: FiftyOnePosition, suit: i64) -> i64:
    """Takes the table's best card for a suit, or any card if it has none, for the hand's worst."""
    hand, fitting = position.hands[position.turn], position.table & (suit | JOKER)
    return swap(_worst(position, hand & ~(suit | JOKER) or hand), top(fitting or position.table))


def _worst(position: FiftyOnePosition, cards: i64) -> i64:
    """The lowest of `cards`, keeping back those that the next player is collecting."""
    cards = cards & ~(JOKER | _collected(position, position.left_of(position.turn))) or cards
    worst = cards & -cards
    while cards:
        if points(cards & -cards) < points(worst):
            worst = cards & -cards
        cards &= cards - 1
    return worst


def _best_value(position: FiftyOnePosition) -> i64:
    """The swap that leaves the most valuable hand; 0 if each leaves a mixed one."""
    best: i64 = value(position.table) if position.round > 1 else 0
    choice: i64 = SWAP_ALL if best else 0
    for number in range(4):
        if size(position.hands[position.turn] & (suit_at(number) | JOKER)) >= HAND - 1:
            move = _swap_towards(position, suit_at(number))
            if value(position.hand_after(move)) > best:
                best, choice = value(position.hand_after(move)), move
    return choice


def _best_prospect(position: FiftyOnePosition) -> i64:
    best: i64 = _prospect(position, position.table) - 1 if position.round > 1 else -1
    choice: i64 = SWAP_ALL
    for number in range(4):
        move = _swap_towards(position, suit_at(number))
        prospect = _prospect(position, position.hand_after(move))
        if prospect > best:
            best, choice = prospect, move
    return choice


def _prospect(position: FiftyOnePosition, hand: i64) -> i64:
    cards = hand & (_target(position, hand) | JOKER)
    return points(cards) + PER_CARD * size(cards)


def _target(position: FiftyOnePosition, hand: i64) -> i64:
    """The suit that a hand has the best start in, of those that the other players have left enough of."""
    # After a reshuffle all know which cards are loose, so nobody waits for ever on a cornered suit.
    loose = position.pool | position.aside | position.table
    for seat in range(position.players):
        loose &= ~position.shown[seat]
    loose |= position.hands[position.turn]
    best: i64 = -1
    target: i64 = 0
    for number in range(4):
        suit = suit_at(number)
        merit = points(hand & suit) + PER_CARD * size(hand & suit)
        if merit > best and size(loose & (suit | JOKER)) >= HAND:
            best, target = merit, suit
    return target


def _collected(position: FiftyOnePosition, seat: i64) -> i64:
    """The suit of which a seat has been seen to take and keep the most cards, if that is two or more."""
    most: i64 = 1
    found: i64 = 0
    for number in range(4):
        count = size(position.shown[seat] & suit_at(number))
        if count > most:
            most, found = count, suit_at(number)
    return found


def _best_shown(position: FiftyOnePosition) -> i64:
    """The best of the other hands that are known in full."""
    best: i64 = 0
    for seat in range(position.players):
        if seat != position.turn and size(position.shown[seat]) == HAND:
            best = max(best, value(position.shown[seat]))
    return best


def _denied(position: FiftyOnePosition) -> i64:
    """The nearest player whose suit is on the table."""
    seat = position.left_of(position.turn)
    while seat != position.turn:
        if position.table & _collected(position, seat):
            return seat
        seat = position.left_of(seat)
    return NOBODY


def _deny(position: FiftyOnePosition) -> i64:
    seat, hand = _denied(position), position.hands[position.turn]
    if seat == NOBODY:
        return 0
    wanted = _collected(position, seat)
    spare = hand & ~(_target(position, hand) | wanted | JOKER)
    return swap(_worst(position, spare), top(position.table & wanted)) | DENY if spare else 0


def suggest(view: View) -> tuple[int, Note]:
    position = view.position
    assert isinstance(position, FiftyOnePosition)
    decision = _decide(position)
    move, why = decision & MOVE, decision & ~MOVE
    key, now, hand = (
        f"plain-fifty-one.{REASONS[why >> WHY]}",
        position.value(position.turn),
        position.hand_after(move),
    )
    action = view.game.describe_move(move)
    if why == DENY:
        seat = _denied(position)
        suit = _collected(position, seat)
        shown = position.names(position.shown[seat] & suit)
        return move, Note(key, move=action, seat=Seat(seat), suit=suit_name(suit), shown=shown)
    if why in (COLLECT, LEAST_HARM) or (why == NOTHING_GOOD and not now):
        suit = _target(position, hand) or suit_of(hand)
        kept, offered = hand & (suit | JOKER), position.table & (suit | JOKER)
        if why == NOTHING_GOOD and offered:
            key += "-low"
        names = position.names(kept) if kept else ""
        return move, Note(
            key,
            move=action,
            suit=suit_name(suit),
            cards=names,
            count=size(kept),
            offered=position.names(offered),
        )
    if why == START_OVER or (why == NOTHING_GOOD and now < position.call_from):
        key += "-short" if why == NOTHING_GOOD else ""
        return move, Note(key, now=now, least=position.call_from, round=position.round)
    if why == NOTHING_GOOD:
        best = _best_shown(position)
        return move, Note(f"{key}-behind" if best > now else f"{key}-weak", now=now, best=best)
    if why == WAIT:
        return move, Note(key, move=action, total=value(hand), best=_best_shown(position))
    if why == CALL_HIGH and position.round >= PATIENCE:
        key += "-late"
    return move, Note(key, move=action, now=now, total=value(hand), round=position.round)
