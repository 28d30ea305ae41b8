"""What the 第一张 networks are shown. Seats come in turn order from the mover; suits, the one led first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.cues import CERTAIN, ranks_at, show_chance, show_few, suit_number, suit_order
from tutor.coach.network.features import Features, Rows
from tutor.games.page_one.bot import choose
from tutor.games.page_one.rules.position import DRAW, PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import JOKER, suit_at, suit_of, top

SEATS: Final = 10
NEAREST: Final = 5  # the other seats that the actor is shown one by one
LONG_HAND: Final = 8
HEIGHT_WIDTH: Final = 8
# The widths of the parts that are left blank for an empty chair.
SEAT_WIDTH: Final = 12
OPEN_HAND_WIDTH: Final = 4 * 6 + 14


@final
class PageOneFeatures(Features):
    def sensible(self, position: Position, moves: vec[i64]) -> i64:
        """The call is never left out."""
        assert isinstance(position, PageOnePosition)
        kept: i64 = 0
        for index in range(position.legal(moves)):
            if not position.forgets_call(moves[index]):
                moves[kept] = moves[index]
                kept += 1
        return kept

    def describe(
        self, position: Position, memory: vec[i64], moves: vec[i64], count: i64, state: Rows, options: Rows
    ) -> None:
        assert isinstance(position, PageOnePosition)
        hand = position.hands[position.turn]
        out = position.in_play & ~(hand | position.aside | position.played)
        order = suit_order(hand, position.suit, 0)
        _describe_table(position, state)
        _describe_race(position, state)
        state.flag(hand & JOKER != 0)
        state.flag(out & JOKER != 0)
        for place in range(i64(4)):
            suit = suit_at(suit_number(order, place))
            state.level(size(hand & suit), 4)
            state.level(_height(top(hand & suit), out), HEIGHT_WIDTH)
            show_few(out & suit, state)
        shown = cap(position.players, NEAREST + 1)
        for step in range(shown):
            _describe_seat(position, (position.turn + step) % position.players, state)
        state.blank((NEAREST + 1 - shown) * SEAT_WIDTH)
        state.end_row()

        plain = choose(position, moves, count)
        last_suit: i64 = -1
        rival: i64 = 0
        callers: i64 = 0
        short: i64 = 0
        for index in range(count):
            card = position.spends(moves[index])
            suit = position.suit or suit_of(card) & ~JOKER
            if suit != last_suit:
                last_suit = suit
                rival = _follows(position, _rival(position), out, suit)
                callers = _none_follows(position, out, suit, 1)
                short = _none_follows(position, out, suit, cap(position.counts[position.turn], 3))
            options.flag(moves[index] == plain)
            options.flag(moves[index] == DRAW)
            show_chance(rival, options)
            show_chance(callers, options)
            show_chance(short, options)
            _describe_card(position, card, out, options)
            _describe_rest(hand ^ card, out, options)
            options.end_row()

    def describe_open(self, position: Position, beginners: i64, rows: Rows) -> None:
        assert isinstance(position, PageOnePosition)
        order = suit_order(position.hands[position.turn], position.suit, 0)
        live = position.in_play & ~(position.aside | position.played)
        _describe_table(position, rows)
        for place in range(i64(4)):
            suit = suit_at(suit_number(order, place))
            rows.level(_draws(position, suit), 8)
            show_few(live & suit, rows)
        held: i64 = 0
        for seat in range(position.players):
            held |= position.hands[seat]
        for step in range(position.players):
            seat = (position.turn + step) % position.players
            hand, waits = position.hands[seat], not position.trick[seat]
            must_draw = waits and position.suit != 0 and not hand & (position.suit | JOKER)
            _describe_seat(position, seat, rows)
            rows.flag(beginners >> seat & 1 == 1)
            rows.flag(hand & JOKER != 0)
            rows.flag(must_draw)
            rows.flag(waits and hand & position.suit > position.best)
            # The cards that it will have once this trick is over.
            after = (
                position.counts[seat] - one_if(waits) + one_if(must_draw) * _draws(position, position.suit)
            )
            rows.level(after, 7)
            suits: i64 = 0
            for place in range(i64(4)):
                number = suit_number(order, place)
                own = ranks_at(hand, number)
                suits += cap(own, 1)
                rows.level(size(own), 3)
                rows.level(at_least(3 - size(ranks_at(held & ~hand, number) & -top(own)), 0) * cap(own, 1), 3)
            rows.level(at_least(suits - 1, 0), 3)
        rows.blank((SEATS - position.players) * (SEAT_WIDTH + OPEN_HAND_WIDTH))
        rows.end_row()


def _describe_table(position: PageOnePosition, rows: Rows) -> None:
    rows.level(position.players - 2, 8)
    rows.level(position.players - 1 - size(position.played), 5)
    rows.flag(position.suit != 0)
    rows.flag(position.best == JOKER)
    rows.level((position.stock_size + 3) // 4, 9)
    rows.flag(position.shuffles > 0)


def _describe_seat(position: PageOnePosition, seat: i64, rows: Rows) -> None:
    count = position.counts[seat]
    rows.level(cap(count, 6) + at_least(count - 5, 0) // 2, 10)
    rows.flag(position.trick[seat] != 0)
    rows.flag(seat == position.owner)


def _describe_race(position: PageOnePosition, rows: Rows) -> None:
    """Who will have as few cards as the mover after this trick, if nobody has to draw."""
    own = position.counts[position.turn] - 1
    ahead: i64 = 0
    level: i64 = 0
    for seat in range(position.players):
        if seat != position.turn:
            left = position.counts[seat] - one_if(not position.trick[seat])
            ahead += one_if(left < own)
            level += one_if(left == own)
    rows.level(ahead, 3)
    rows.level(level, 3)
    _describe_seat(position, _rival(position), rows)
    rows.level(position.counts[position.owner] if position.played else i64(0), 6)


def _describe_card(position: PageOnePosition, card: i64, out: i64, rows: Rows) -> None:
    suit = suit_of(card) & ~JOKER
    rest = position.hands[position.turn] & suit & ~card
    winning = card > position.best
    rows.flag(card == JOKER)
    rows.flag(winning)
    rows.flag(winning and position.trick[position.left_of(position.turn)] != 0)
    rows.level(_height(card, out), HEIGHT_WIDTH)
    rows.level(_height(card, out) * one_if(winning), HEIGHT_WIDTH)
    show_few(out & suit & -card, rows)
    rows.level(size(out & suit), 11)
    rows.level(size(rest), 4)
    rows.level(size(rest & -card), 2)
    rows.level(size(rest & card - 1), 2)
    rows.level(size(rest & card - 1 & -position.best), 1)
    rows.level(_height(top(rest), out), HEIGHT_WIDTH)


def _describe_rest(rest: i64, out: i64, rows: Rows) -> None:
    """The hand that a move leaves: the suits that it can follow, and the best cards of two of them."""
    suits: i64 = 0
    first: i64 = 0
    second: i64 = 0
    for number in range(i64(4)):
        height = _height(top(rest & suit_at(number)), out)
        suits += cap(height, 1)
        second = at_least(second, cap(first, height))
        first = at_least(first, height)
    rows.flag(rest & JOKER != 0)
    rows.level(suits, 4)
    rows.level(first, HEIGHT_WIDTH)
    rows.level(second, HEIGHT_WIDTH)


def _height(card: i64, out: i64) -> i64:
    """From 1, if all of its suit that are out beat it, to `HEIGHT_WIDTH` if none does. No card is 0."""
    if not card:
        return 0
    suit = out & suit_of(card)
    higher = size(suit & -card)
    return HEIGHT_WIDTH - cap(higher, 1) - higher * (HEIGHT_WIDTH - 1) // (size(suit) + 1)


def _rival(position: PageOnePosition) -> i64:
    """The nearest of the other seats with the fewest cards."""
    rival = seat = position.left_of(position.turn)
    while seat != position.turn:
        if position.counts[seat] < position.counts[rival]:
            rival = seat
        seat = position.left_of(seat)
    return rival


def _follows(position: PageOnePosition, seat: i64, out: i64, suit: i64) -> i64:
    """The chance that another seat holds a suit, by what its latest cards can be."""
    if position.shown[seat] & suit:
        return CERTAIN
    backs = position.backs
    lacks: i64 = CERTAIN
    for place in range(backs.end(seat) - cap(backs.counts[seat], LONG_HAND), backs.end(seat)):
        possible = out & ~backs.barred[place]
        lacks -= lacks * size(possible & suit) // at_least(size(possible), 1)
    return CERTAIN - lacks


def _none_follows(position: PageOnePosition, out: i64, suit: i64, most: i64) -> i64:
    """The chance that all those still to play who have at most `most` cards must draw."""
    chance: i64 = CERTAIN
    for seat in range(position.players):
        if seat != position.turn and not position.trick[seat] and position.counts[seat] <= most:
            chance -= chance * _follows(position, seat, out, suit) // CERTAIN
    return chance


def _draws(position: PageOnePosition, suit: i64) -> i64:
    """How many cards the next player without a suit will draw. Only the critic may ask."""
    for depth in range(position.stock_size):
        if position.stock[position.stock_size - 1 - depth] & suit:
            return depth + 1
    return position.stock_size + 4  # about one card in four, after the reshuffle
