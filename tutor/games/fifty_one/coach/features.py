"""What the 51 networks are shown. Seats come in turn order from the mover."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.cues import show_few, show_signed
from tutor.coach.network.features import Features, Rows
from tutor.games.fifty_one.bot import choose
from tutor.games.fifty_one.coach.sense import (
    collecting,
    improved,
    sensible_moves,
    sure_reach,
    table_after,
    total,
)
from tutor.games.fifty_one.rules.position import (
    CALL,
    SWAP,
    SWAP_ALL,
    SWEEP,
    FiftyOnePosition,
    given_by,
    taken_by,
)
from tutor.games.fifty_one.rules.values import HAND, PERFECT, points, value
from tutor.rules.bits import lowest, size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import ACES, HONOURS, JOKER, bottom, suit_of, top

SEATS: Final = 7
USUAL_CARD: Final = 8  # the points of a card that was dealt and has been kept
# What is remembered of each seat.
GAVE_OWN: Final = 0  # the points of the last card that it gave for one of the same suit
SWEEPS: Final = 1
KEPT: Final = 2
# The widths of the parts that are left blank for an empty chair.
HOLDING_WIDTH: Final = 5 + 10 + 12
CLUES_WIDTH: Final = HOLDING_WIDTH + 17
OPEN_HAND_WIDTH: Final = 2 * HOLDING_WIDTH + 39


@final
class FiftyOneFeatures(Features):
    def memory_size(self) -> i64:
        return SEATS * KEPT

    def sensible(self, position: Position, moves: vec[i64]) -> i64:
        assert isinstance(position, FiftyOnePosition)
        return sensible_moves(position, moves)

    def may_hold(self, known: Position, seat: i64, hand: i64) -> bool:
        assert isinstance(known, FiftyOnePosition)
        return seat != known.caller or known.is_callable(hand)

    def remember(self, position: Position, move: i64, memory: vec[i64]) -> None:
        own = position.turn * KEPT
        if move & SWEEP:
            memory[own + SWEEPS] = memory[own + SWEEPS] + 1
        elif move & SWAP_ALL:
            memory[own + GAVE_OWN] = 0
        elif move & SWAP and given_by(move) & suit_of(taken_by(move)):
            memory[own + GAVE_OWN] = points(given_by(move))

    def describe(
        self, position: Position, memory: vec[i64], moves: vec[i64], count: i64, state: Rows, options: Rows
    ) -> None:
        assert isinstance(position, FiftyOnePosition)
        hand = position.hands[position.turn]
        suit = collecting(hand)
        _describe_table(position, state)
        _describe_holding(hand & suit, state)
        state.level(size(position.shown[position.turn] & suit), HAND)
        kept: i64 = 0
        for step in range(i64(1), position.players):
            seat = (position.turn + step) % position.players
            shown = position.shown[seat]
            kept |= shown
            _describe_holding(shown & collecting(shown), state)
            state.level(HAND - size(shown), 4)
            state.level(size(shown & ~collecting(shown)), 2)
            state.flag(collecting(shown) == suit)
            state.flag(shown & JOKER != 0)
            state.flag(seat == position.caller)
            state.level(memory[seat * KEPT + GAVE_OWN] // 2, 5)
            state.level(memory[seat * KEPT + SWEEPS], 3)
        state.blank((SEATS - position.players) * CLUES_WIDTH)
        loose = position.in_play & ~(kept | position.aside | hand | position.table)
        state.flag(loose & JOKER != 0)
        state.end_row()
        plain = choose(position, moves, count)
        for index in range(count):
            move = moves[index]
            after, left = position.hand_after(move), table_after(position, move)
            options.flag(move == plain)
            _describe_move(move, collecting(after), options)
            _describe_prospects(after, left, loose, kept, options)
            _describe_rivals(position, total(after & collecting(after)), left, options)
            options.end_row()

    def describe_open(self, position: Position, beginners: i64, rows: Rows) -> None:
        assert isinstance(position, FiftyOnePosition)
        _describe_table(position, rows)
        stock: i64 = 0
        next_table: i64 = 0
        table_after_next: i64 = 0
        for depth in range(position.stock_size):
            card = position.stock[position.stock_size - 1 - depth]
            stock |= card
            next_table |= card * one_if(depth < HAND)
            table_after_next |= card * one_if(HAND <= depth < 2 * HAND)
        for step in range(position.players):
            seat = (position.turn + step) % position.players
            hand = position.hands[seat]
            suit = collecting(hand)
            reach = sure_reach(hand, position.table)
            _describe_holding(hand & suit, rows)
            _describe_holding(improved(hand, position.table), rows)
            rows.flag(beginners >> seat & 1 == 1)
            rows.flag(seat == position.caller)
            rows.flag(_has_finished(position, seat))
            rows.flag(hand & JOKER != 0)
            rows.flag(hand & suit & ACES != 0)
            rows.level(size(position.shown[seat] & suit), HAND)
            show_few(stock & suit, rows)
            rows.level(size(stock & suit & (HONOURS | JOKER)), 3)
            _describe_gain(hand, next_table, rows)
            _describe_gain(hand, table_after_next, rows)
            own = position.value(seat) if _has_finished(position, seat) else reach
            show_signed(_steps(own - _best_other(position, seat)), 5, rows)
        rows.blank((SEATS - position.players) * OPEN_HAND_WIDTH)
        rows.end_row()

    def describe_seen(self, position: Position, move: i64, rows: Rows) -> None:
        assert isinstance(position, FiftyOnePosition)
        is_swap = one_if(move & SWAP != 0)
        given, taken = given_by(move) * is_swap, taken_by(move) * is_swap
        shown = position.shown[position.turn]
        after = shown & ~given | taken
        rows.one_of(lowest(given) // 13, 5)
        rows.one_of(lowest(taken) // 13, 5)
        rows.one_of(lowest(collecting(after)) // 13 if after else i64(-1), 4)
        _describe_move(move, collecting(after), rows)
        rows.flag(given & shown != 0)
        rows.flag(given & suit_of(taken) != 0)
        rows.flag(position.swept)
        rows.flag(position.caller != NOBODY)
        rows.flag(position.call_from != 0)
        rows.level(position.round - 1, 8)
        rows.level(size(after), HAND)
        rows.level(size(after & collecting(after)), HAND)
        rows.cards(position.table & ~taken)
        rows.end_row()


def _describe_table(position: FiftyOnePosition, rows: Rows) -> None:
    rows.level(position.players - 3, 4)
    rows.level(position.round - 1, 11)
    rows.flag(position.swept)
    rows.flag(position.caller != NOBODY)
    rows.flag(position.call_from != 0)
    rows.flag(position.table & JOKER != 0)
    rows.level((position.stock_size + HAND - 1) // HAND, 5)
    rows.flag(position.shuffles > 0)


def _describe_holding(cards: i64, rows: Rows) -> None:
    """Cards of one suit: how many, and their points, which are given exactly from 40 up."""
    amount = total(cards)
    rows.level(size(cards), HAND)
    rows.level(amount // 4, 10)
    rows.level(at_least(amount - 39, 0), 12)


def _describe_move(move: i64, suit: i64, rows: Rows) -> None:
    is_swap = one_if(move & SWAP != 0)
    given, taken = given_by(move) * is_swap, taken_by(move) * is_swap
    rows.flag(move & SWAP_ALL != 0)
    rows.flag(move & SWEEP != 0)
    rows.flag(move == CALL)
    rows.flag(given & suit != 0)
    rows.flag(taken & suit != 0)
    rows.level((points(given) + 1) // 2, 6)
    rows.level((points(taken) + 1) // 2, 6)


def _describe_prospects(hand: i64, left: i64, loose: i64, kept: i64, rows: Rows) -> None:
    """A hand, and the cards of its suit that are `left` on the table, `loose`, or `kept` by others."""
    suit = collecting(hand)
    cards, strays = hand & suit, hand & ~suit
    _describe_holding(cards, rows)
    rows.flag(cards & (ACES | JOKER) != 0)
    rows.level(size(cards & (HONOURS | JOKER)), 4)
    rows.level(points(bottom(cards)) // 2, 5)
    rows.level((points(strays & collecting(strays)) + 3) // 4, 5)
    rows.level(size(left & suit), 2)
    rows.level((points(top(left & suit)) + 1) // 3, 4)
    show_few(loose & suit, rows)
    rows.level(size(loose & suit & (HONOURS | JOKER)), 4)
    rows.flag(loose & suit & ACES != 0)
    rows.level(size(kept & suit & ~JOKER), 4)
    rows.flag(sure_reach(cards, top(loose & suit)) == PERFECT)


def _describe_rivals(position: FiftyOnePosition, own: i64, left: i64, rows: Rows) -> None:
    """What the others can make of the table that a move leaves, and how `own` points compare."""
    sure: i64 = 0
    likely: i64 = 0
    helped: i64 = 0
    for step in range(i64(1), position.players):
        shown = position.shown[(position.turn + step) % position.players]
        cards = improved(shown, left)
        hidden = HAND - size(shown)
        sure = at_least(sure, sure_reach(shown, left))
        if size(cards) + hidden >= HAND:
            likely = at_least(likely, points(cards) + USUAL_CARD * (HAND - size(cards)))
        gain = points(cards) - points(shown & collecting(shown))
        helped += one_if(gain > 0)
        if step <= 2:
            rows.level((gain + 2) // 3, 4)
            rows.level(size(cards) * one_if(gain > 0), HAND)
            rows.level(at_least(points(cards) - 36, 0) // 3 * one_if(gain > 0), 5)
    rows.level(helped, 3)
    rows.flag(left & JOKER != 0)
    rows.level(size(left & collecting(left)) // 2, 2)
    show_signed(_steps(own - sure) * cap(sure, 1), 5, rows)
    show_signed(_steps(own - likely) * cap(likely, 1), 5, rows)


def _describe_gain(hand: i64, offered: i64, rows: Rows) -> None:
    cards = improved(hand, offered)
    rows.level((points(cards) - points(hand & collecting(hand)) + 2) // 3, 4)
    rows.flag(points(cards) >= PERFECT)


def _steps(lead: i64) -> i64:
    """A lead in points, as up to five steps each way."""
    amount = at_least(lead, -lead)
    steps = cap(amount, 2) + one_if(amount > 3) + one_if(amount > 6) + one_if(amount > 10)
    return steps if lead > 0 else -steps


def _has_finished(position: FiftyOnePosition, seat: i64) -> bool:
    """It has called, or had its last turn."""
    caller, players = position.caller, position.players
    return caller != NOBODY and (seat - caller) % players < (position.turn - caller) % players


def _best_other(position: FiftyOnePosition, seat: i64) -> i64:
    """The most that another seat has, or can make with the table as it is. Only the critic may ask."""
    best: i64 = 0
    for other in range(position.players):
        if other != seat:
            hand = position.hands[other]
            reach = value(hand) if _has_finished(position, other) else sure_reach(hand, position.table)
            best = at_least(best, reach)
    return best
