"""What the networks of a trick game are shown. The four games share this, each with its own weights.

Seats come in turn order from the mover. Suits come with the game's special suit first, then trumps.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.cues import (
    CERTAIN,
    chance_of_none,
    ranks_at,
    show_chance,
    show_few,
    show_signed,
    suit_number,
    suit_order,
)
from tutor.coach.network.features import Features, Rows
from tutor.rules.bits import bit, lowest, size
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS, JOKER, SUITED, TWOS, bottom, suit_at, suit_of, top
from tutor.tricks.rules.position import CALL, DOWN, TrickPosition

POINTS_WIDTH: Final = 9
# The widths of the parts that are left blank for an empty chair.
SEAT_WIDTH: Final = 9
CLUES_WIDTH: Final = 2 * POINTS_WIDTH + 9
OPEN_HAND_WIDTH: Final = 4 * 24 + 19


class TrickFeatures(Features):
    def __init__(self, seats: i64, special: i64, penalties: i64) -> None:
        """`seats` is the most that the game has, and `special` any suit that is unlike the others."""
        self.seats = seats
        self.special = special
        self.penalties = penalties

    def describe_rules(self, position: TrickPosition, rows: Rows) -> None:
        """The house rules, and whatever else the game alone has."""

    def sign(self, position: TrickPosition) -> i64:
        """-1 where cards count the opposite of their face value."""
        return 1

    def describe(
        self, position: Position, memory: vec[i64], moves: vec[i64], count: i64, state: Rows, options: Rows
    ) -> None:
        assert isinstance(position, TrickPosition)
        hand = position.hands[position.turn]
        out = position.unplayed() & ~hand
        known = _shown_by_others(position)
        order = suit_order(hand, self.special, position.trumps)
        self._describe_table(position, order, state)
        state.flag(hand & JOKER != 0)
        for place in range(i64(4)):
            number = suit_number(order, place)
            state.mask(ranks_at(hand, number), 13)
            state.mask(ranks_at(known, number), 13)
            state.level(size(ranks_at(hand, number)), 4)
        for step in range(position.players):
            self._describe_seat(position, step, state)
            self._describe_clues(position, (position.turn + step) % position.players, order, state)
        state.blank((self.seats - position.players) * (SEAT_WIDTH + CLUES_WIDTH))
        state.end_row()
        for index in range(count):
            move = moves[index]
            self._describe_card(position, move & ALL_CARDS, options)
            self._describe_trick(position, move, out, known, options)
            self._describe_suit(position, move & ALL_CARDS, out, known, options)
            options.end_row()

    def describe_open(self, position: Position, beginners: i64, rows: Rows) -> None:
        assert isinstance(position, TrickPosition)
        order = suit_order(position.hands[position.turn], self.special, position.trumps)
        self._describe_table(position, order, rows)
        unplayed = position.unplayed()
        beaters: i64 = 0
        if position.table:
            beaters = _beaters(position, position.ruling(position.table)[0], position.led, unplayed)
        for step in range(position.players):
            seat = (position.turn + step) % position.players
            hand, points = position.hands[seat], position.points(seat)
            self._describe_seat(position, step, rows)
            # In binary, so that one layer can add them up exactly.
            rows.mask(at_least(points, 0), 8)
            rows.mask(at_least(-points, 0), 6)
            rows.flag(beginners >> seat & 1 == 1)
            rows.flag(hand & JOKER != 0)
            playable = hand & (position.led | JOKER) if hand & position.led else hand
            waits = position.table != 0 and not position.plays[seat]
            rows.flag(waits and playable & beaters != 0)
            rows.flag(waits and playable & ~beaters == 0)
            rows.flag(waits and hand & position.led == 0)
            for place in range(i64(4)):
                number = suit_number(order, place)
                held, others = ranks_at(hand, number), ranks_at(unplayed & ~hand, number)
                rows.mask(held, 13)
                rows.level(size(held), 3)
                rows.level(at_least(4 - size(others & -top(held)), 0) * cap(held, 1), 4)
                rows.level(at_least(4 - size(others & bottom(held) - 1), 0) * cap(held, 1), 4)
        rows.blank((self.seats - position.players) * (SEAT_WIDTH + OPEN_HAND_WIDTH))
        rows.end_row()

    def describe_seen(self, position: Position, move: i64, rows: Rows) -> None:
        assert isinstance(position, TrickPosition)
        card = move & ALL_CARDS
        best = position.ruling(position.table)[0] if position.table else position.table
        rows.cards(card)
        # The cards of its suit that would have fared differently, and those that it is higher than.
        rows.cards(
            _beaters(position, best, position.led, position.unplayed() & suit_of(card)) if best else best
        )
        rows.cards(suit_of(card) & card - 1 if card else card)
        rows.one_of(lowest(position.trumps) // 13, 3)
        rows.one_of(_manner(position, card), 3)
        rows.flag(card != 0 and _takes(position, move))
        rows.flag(card & position.shown[position.turn] != 0)
        rows.level(at_least(position.waiting - 1, 0), 3)
        rows.level(position.counts[position.turn] // 2, 6)
        rows.flag(position.taken[position.turn] & position.scoring() == 0)
        _show_points(position.worth(position.table), rows)
        rows.end_row()

    def _describe_table(self, position: TrickPosition, order: i64, rows: Rows) -> None:
        unplayed, prize = position.unplayed(), position.stock_top()
        self.describe_rules(position, rows)
        rows.level(position.active() - 2, 5)
        rows.level(at_least(position.waiting - 1, 0), 5)
        rows.level(position.counts[position.turn] - 1, 13)
        rows.level(position.stock_size() // position.players, 10)
        rows.flag(position.led == JOKER)
        rows.flag(unplayed & JOKER != 0)
        _show_points(self.sign(position) * position.worth(position.table), rows)
        show_few(unplayed & self.penalties, rows)
        for place in range(i64(4)):
            number = suit_number(order, place)
            rows.mask(ranks_at(unplayed, number), 13)
            rows.flag(position.led == suit_at(number))
            rows.flag(ranks_at(prize, number) != 0)
        if position.trumps:
            self._describe_card(position, prize, rows)

    def _describe_card(self, position: TrickPosition, card: i64, rows: Rows) -> None:
        rank = lowest(card) % 13 if card & SUITED else i64(-1)
        rows.flag(card & self.special != 0)
        rows.flag(card & position.trumps != 0)
        rows.flag(card == JOKER)
        rows.level(rank + 1, 13)
        _show_points(self.sign(position) * position.worth(card), rows)

    def _describe_seat(self, position: TrickPosition, step: i64, rows: Rows) -> None:
        seat = (position.turn + step) % position.players
        own = position.taken[seat] & self.penalties
        rows.flag(seat != position.sitting_out)
        rows.flag(position.plays[seat] & position.table != 0)
        rows.flag(seat == position.winning())
        rows.level(size(own), 5)
        rows.flag(own == position.gone & ~position.table & self.penalties)  # it may yet take them all

    def _describe_clues(self, position: TrickPosition, seat: i64, order: i64, rows: Rows) -> None:
        shown = position.shown[seat]
        _show_points(position.points(seat), rows)
        rows.flag(shown & JOKER != 0)
        for place in range(i64(4)):
            suit = suit_at(suit_number(order, place))
            rows.flag(shown & suit != 0)
            rows.flag(_is_void(position, seat, suit))

    def _describe_trick(self, position: TrickPosition, move: i64, out: i64, known: i64, rows: Rows) -> None:
        """How this trick may go after a move."""
        card, taken = move & ALL_CARDS, position.taken[position.turn]
        takes = _takes(position, move)
        led = position.led or _asked_for(position, move)
        best = card if takes or not position.table else position.ruling(position.table)[0]
        beaters: i64 = 0
        if position.led or not move & (CALL | JOKER):
            beaters = _beaters(position, best, led, out)
        # The chances that, of those still to play: none can beat the best card, none must, all follow suit.
        unbeatable: i64 = CERTAIN
        unforced: i64 = CERTAIN
        followed: i64 = CERTAIN
        forced: i64 = 0  # the cards that they are known to have to play
        unknown = out & ~(known | position.stock_top())
        seat = position.turn
        for _ in range(position.waiting - 1):
            seat = position.next_player(seat)
            void = _lacks(position, seat, led, unknown)
            cannot = _lacks(position, seat, beaters & (led | JOKER), unknown)
            cannot -= void * (CERTAIN - _lacks(position, seat, beaters & ~led, unknown)) // CERTAIN
            must = _lacks(position, seat, led & ~beaters, unknown) - void
            must += void * _lacks(position, seat, out & ~(led | beaters), unknown) // CERTAIN
            unbeatable = unbeatable * at_least(cannot, 0) // CERTAIN
            unforced = unforced * (CERTAIN - must) // CERTAIN
            followed = followed * (CERTAIN - void) // CERTAIN
            if not position.shown[seat] & led & ~position.scoring():
                forced |= bottom(position.shown[seat] & led)
        rows.flag(move & CALL != 0)
        rows.flag(move & DOWN != 0)
        rows.one_of(_manner(position, card), 3)
        rows.flag(takes)
        show_chance(unbeatable * one_if(takes), rows)
        show_chance(unforced * one_if(takes), rows)
        show_chance(followed, rows)
        rows.flag(not takes and unbeatable < CERTAIN // 2)
        gain = position.worth(taken | position.table | card | forced) - position.worth(taken)
        _show_points(self.sign(position) * gain * one_if(takes), rows)
        show_signed(self.sign(position) * position.worth(forced) // 5, 2, rows)

    def _describe_suit(self, position: TrickPosition, card: i64, out: i64, known: i64, rows: Rows) -> None:
        """How a card stands in its suit, and what it leaves there."""
        suit, scoring = suit_of(card), position.scoring()
        rest, others = position.hands[position.turn] & suit & ~card, out & suit
        show_few(others & -card, rows)
        show_few(others & card - 1, rows)
        show_few(others, rows)
        show_few(rest, rows)
        rows.level(size(rest & -card), 2)
        rows.level(size(rest & card - 1), 3)
        show_few(others & -top(rest), rows)
        show_few(others & bottom(rest) - 1 if rest else rest, rows)
        rows.level(size(known & suit & -card), 2)
        rows.level(size(known & suit & card - 1), 2)
        rows.level(size(rest & scoring), 2)
        rows.level(size(others & scoring & -card), 3)
        rows.level(size(others & scoring & card - 1), 3)
        rows.flag(others & TWOS != 0)
        rows.level(size(position.taken[position.turn] & suit & scoring), 2)
        rows.flag(position.gone & ~(position.table | position.taken[position.turn]) & suit & scoring != 0)
        voids: i64 = 0
        for seat in range(position.players):
            voids += one_if(seat != position.turn and _is_void(position, seat, suit))
        rows.level(voids, 3)


def _show_points(points: i64, rows: Rows) -> None:
    amount = at_least(points, -points)
    steps = cap(amount, 3) + cap(amount // 5, 4) + one_if(amount >= 30) + one_if(amount >= 45)
    show_signed(steps if points > 0 else -steps, POINTS_WIDTH, rows)


def _shown_by_others(position: TrickPosition) -> i64:
    cards: i64 = 0
    for seat in range(position.players):
        cards |= position.shown[seat]
    return cards & ~position.shown[position.turn]


def _manner(position: TrickPosition, card: i64) -> i64:
    """0 for a lead, 1 for following suit, and 2 for any other card."""
    return cap(position.led, 1) * (1 + one_if(card & position.led == 0))


def _asked_for(position: TrickPosition, lead: i64) -> i64:
    if lead & CALL:
        return JOKER
    return position.trumps if lead == JOKER else suit_of(lead)


def _takes(position: TrickPosition, move: i64) -> bool:
    """Whether a move would take the trick as it stands."""
    if not position.led:
        return not move & DOWN
    return position.ruling(position.table | move)[0] == move


def _beaters(position: TrickPosition, best: i64, led: i64, cards: i64) -> i64:
    """Those of the cards that would take the trick from `best`.

    In each suit, the cards on one side of its rank are taken to fare like the nearest of them.
    """
    lower = (bit(lowest(best) % 13) - 1) * TWOS
    found = _if_beating(position, best, led, cards & JOKER, JOKER)
    for number in range(i64(4)):
        below, above = cards & suit_at(number) & lower, cards & suit_at(number) & ~lower
        found |= _if_beating(position, best, led, below, top(below))
        found |= _if_beating(position, best, led, above, bottom(above))
    return found


def _if_beating(position: TrickPosition, best: i64, led: i64, cards: i64, sample: i64) -> i64:
    if not cards:
        return 0
    trick = position.table | best | sample
    winner, _ = position.ruling(trick) if position.led else position.contest(trick, led)
    return cards * one_if(winner != best)


def _lacks(position: TrickPosition, seat: i64, cards: i64, unknown: i64) -> i64:
    """The chance that another seat holds none of some cards."""
    shown = position.shown[seat]
    if shown & cards:
        return 0
    return chance_of_none(cards, unknown & ~position.barred[seat], position.counts[seat] - size(shown))


def _is_void(position: TrickPosition, seat: i64, suit: i64) -> bool:
    """As everyone knows."""
    shown = position.shown[seat]
    return not shown & suit and (not suit & ~position.barred[seat] or size(shown) == position.counts[seat])
