"""What a hand of 51 is on its way to, and the moves that a sensible player considers."""

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.cues import ranks_at
from tutor.games.fifty_one.bot import PATIENCE, choose
from tutor.games.fifty_one.rules.position import (
    CALL,
    PASS,
    SWAP,
    SWEEP,
    FiftyOnePosition,
    given_by,
    taken_by,
)
from tutor.games.fifty_one.rules.values import HAND, PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, bottom, suit_at, suit_of, top


def collecting(cards: i64) -> i64:
    """The suit of which there are the most among some cards, and then the highest; with the joker."""
    most: i64 = -1
    found: i64 = 0
    for number in range(i64(4)):
        suited = ranks_at(cards, number)
        merit = size(suited) << 13 | suited
        if merit > most:
            most, found = merit, suit_at(number)
    return found | JOKER


def improved(cards: i64, offered: i64) -> i64:
    """The cards of the suit that is being collected, after the best swap for one of those `offered`."""
    suit = collecting(cards)
    kept = cards & suit | top(offered & suit)
    return kept if size(kept) <= HAND else kept ^ bottom(kept)


def sure_reach(shown: i64, table: i64) -> i64:
    """The least that a seat with these cards can make of its hand in one turn."""
    five = improved(shown, table)
    return at_least(value(five) * one_if(size(five) == HAND), value(table) * one_if(size(table) == HAND))


def table_after(position: FiftyOnePosition, move: i64) -> i64:
    """Nothing, after a sweep."""
    if move & SWEEP:
        return 0
    return (position.table | position.hands[position.turn]) ^ position.hand_after(move)


def sensible_moves(position: FiftyOnePosition, moves: vec[i64]) -> i64:
    count = position.legal(moves)
    most: i64 = 0
    for index in range(count):
        most = at_least(most, value(position.hand_after(moves[index])))
    # A 51 wins at once. On a last turn the most points win likeliest, and break a tie in the match.
    is_final = most == PERFECT or position.caller != NOBODY
    if not is_final and position.round >= PATIENCE:
        # Nothing in the rules ends a deal, so from here on it follows the plain player, who does.
        moves[0] = choose(position, moves, count)
        return 1
    if position.caller != NOBODY and most == position.value(position.turn):
        moves[0] = PASS
        return 1
    kept: i64 = 0
    least: i64 = 1 << 8
    for index in range(count):
        move = moves[index]
        faults = most - value(position.hand_after(move)) if is_final else _faults(position, move, least)
        if faults < least:
            least, kept = faults, i64(0)
        if faults == least:
            moves[kept] = move
            kept += 1
    return kept


def _faults(position: FiftyOnePosition, move: i64, least: i64) -> i64:
    """2 for a move that is known to lose the deal, and 1 for a waste. Past `least`, it stops counting."""
    faults = one_if(move & SWAP != 0 and _is_wasteful(position, move))
    return faults if faults > least else faults + 2 * one_if(_loses(position, move))


def _loses(position: FiftyOnePosition, move: i64) -> bool:
    """It leaves the next player a 51, or calls against a better hand that everyone has seen."""
    if move & SWEEP:
        return False
    reach = sure_reach(position.shown[position.left_of(position.turn)], table_after(position, move))
    if move != CALL:
        return reach == PERFECT
    for seat in range(position.players):
        if seat != position.turn:
            reach = at_least(reach, sure_reach(position.shown[seat], 0))
    return reach > cap(position.value(position.turn), PERFECT - 1)


def _is_wasteful(position: FiftyOnePosition, swap: i64) -> bool:
    hand, table = position.hands[position.turn], position.table
    given, taken = given_by(swap), taken_by(swap)
    if given != bottom(hand & suit_of(given)) or taken != top(table & suit_of(taken)):
        return True
    after = hand ^ given ^ taken
    if (hand | table) & JOKER & ~after:
        return True
    # It takes the fifth card of a suit, but keeps the stray.
    suit = collecting(hand | taken)
    return taken & suit != 0 and size((hand | taken) & suit) == HAND and after & ~suit != 0


def total(cards: i64) -> i64:
    return cap(points(cards), PERFECT)
