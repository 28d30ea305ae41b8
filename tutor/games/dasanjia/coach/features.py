"""What the 打三家 networks are shown.

A rank matters only by what can still beat it, so ranks are mostly given by their weakness, or by their
place from the top among the ranks still in play. Seats come in turn order, without those that are out.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.network.features import Features, Rows
from tutor.games.dasanjia.rules.position import (
    GIVING,
    LEAD,
    NAMING,
    PASS,
    PLAYING,
    SHOULDERING,
    TAKE,
    DasanjiaPosition,
)
from tutor.games.dasanjia.rules.seating import LEFT, RIGHT, SEATS, nearest, side_of
from tutor.games.dasanjia.rules.sets import (
    ALL_CARDS,
    EACH_RANK,
    LARGEST_SET,
    RANK_COUNT,
    TRIBUTE_CARDS,
    above,
    of_rank,
    rank_counts,
    rank_of,
)
from tutor.rules.bits import bit, highest, size, zeros
from tutor.rules.position import Position

# What is remembered of each seat. Each is a rank plus one, so that 0 means "not yet".
PASSED_OPPONENT: Final = 0  # the lowest single of an opponent's that it let go
PASSED_PARTNER: Final = 1
PASSED_SET: Final = 2
JUMPED: Final = 3  # the lowest single that it answered with a much higher one
LED: Final = 4  # its latest single lead
ANSWERED: Final = 5  # its latest answer to a single
RANKS_KEPT: Final = 6
TRIBUTE_SPENT: Final = 6  # a count of 贡牌, not a rank
KEPT: Final = 7

WEAKEST: Final = 9
JUMP: Final = 3
# The widths of the parts that are left blank where there is nothing to describe.
SET_WIDTH: Final = 3 + WEAKEST + 3
SEAT_WIDTH: Final = 20
CLUES_WIDTH: Final = 6 * RANKS_KEPT + 11
OPEN_HAND_WIDTH: Final = 3 * RANK_COUNT + 32
PLAY_WIDTH: Final = 50


def ranks_with(cards: i64, count: i64) -> i64:
    """The lowest bit of each rank of which there are `count` cards or more."""
    # Adding 8 - count to a rank's four bits carries into the highest of them just when there are enough.
    return (rank_counts(cards) + EACH_RANK * (8 - count)) >> 3 & EACH_RANK


def top_set(cards: i64) -> i64:
    return cards & of_rank(highest(cards) >> 2) if cards else cards


def bottom_set(cards: i64) -> i64:
    return cards & of_rank(rank_of(cards)) if cards else cards


def cards_in_play(position: Position) -> i64:
    cards = position.unseen
    for seat in range(SEATS):
        cards |= position.hands[seat]
    return cards


@final
class Scale:
    """How each rank stands against the cards that may be played on it."""

    def __init__(self) -> None:
        self.against: i64 = 0
        self.wilds: i64 = 0
        self.weaknesses = zeros(RANK_COUNT)
        self.places = zeros(RANK_COUNT)  # how many higher ranks are still in play

    def measure(self, against: i64, in_play: i64, wild: bool) -> None:
        self.against = against
        self.wilds = size(against & TRIBUTE_CARDS) * one_if(wild)
        counts, total = rank_counts(against), at_least(size(against), 1)
        higher: i64 = 0
        place: i64 = 0
        for rank in range(RANK_COUNT - 1, -1, -1):
            # The first three higher cards count one each, and the rest by their share of all the cards.
            self.weaknesses[rank] = cap(higher, 3) + cap(at_least(higher - 2, 0) * 8 // total, WEAKEST - 3)
            self.places[rank] = place
            higher += counts >> 4 * rank & 15
            place += one_if(in_play & of_rank(rank) != 0)

    def weakness(self, cards: i64) -> i64:
        """From 0, for cards that no single beats, to `WEAKEST`. No cards at all are 0 too."""
        return self.weaknesses[rank_of(cards)] if cards else cards

    def higher_sets(self, cards: i64) -> i64:
        """How many ranks might beat a pair or larger set."""
        count = size(cards)
        if count < 2:
            return 0
        natural = count - cap(self.wilds // 2, count - 1)
        return size(ranks_with(self.against, natural) & above(rank_of(cards)))

    def by_place(self, cards: i64, count: i64) -> i64:
        """A bit at the place of each rank of which there are `count` cards or more."""
        ranks = ranks_with(cards, count)
        found: i64 = 0
        while ranks:
            found |= bit(self.places[rank_of(ranks)])
            ranks &= ranks - 1
        return found


@final
class DasanjiaFeatures(Features):
    def __init__(self) -> None:
        self.scale = Scale()

    def memory_size(self) -> i64:
        return SEATS * KEPT

    def sensible(self, position: Position, moves: vec[i64]) -> i64:
        assert isinstance(position, DasanjiaPosition)
        if position.phase == SHOULDERING:
            moves[0] = TAKE  # or the match is lost
            return 1
        return position.legal(moves)

    def likeness(self, cards: i64) -> i64:
        """Each rank's cards moved to its lowest bits, since suits mean nothing."""
        if cards & LEAD:
            return cards
        alike = cards & ~ALL_CARDS
        for copies in range(i64(LARGEST_SET)):
            alike |= ranks_with(cards & ALL_CARDS, copies + 1) << copies
        return alike

    def describe_seen(self, position: Position, move: i64, rows: Rows) -> None:
        assert isinstance(position, DasanjiaPosition)
        seat, cards = position.turn, position.spends(move)
        following = position.next_player(seat)
        rows.flag(position.phase == GIVING)
        rows.flag(position.house.wild)
        rows.flag(move == PASS)
        rows.one_of(size(cards) - 1, LARGEST_SET)
        rows.one_of(rank_of(cards), RANK_COUNT)
        rows.level(rank_of(cards) + 1, RANK_COUNT)
        rows.one_of(position.top_count, LARGEST_SET + 1)
        rows.level(position.top_rank + 1, RANK_COUNT)
        rows.flag(position.top != 0 and (position.owner ^ seat) & 1 == 0)
        rows.level(position.counts[position.owner] if position.top else i64(0), 4)
        rows.flag(position.top != 0 and position.waiting & side_of(seat + 1) == 0)
        rows.level(position.counts[seat] - 1, 8)
        rows.flag((following ^ seat) & 1 == 0)
        rows.level(position.counts[following] - 1, 4)
        rows.level(position.finished, 3)
        rows.one_of(_place_in_wind(position, seat), 4)
        rows.flag(position.finished > 0 and (position.headwind() ^ seat) & 1 == 0)
        rows.level(size(cards_in_play(position) & TRIBUTE_CARDS), 10)
        rows.end_row()

    def remember(self, position: Position, move: i64, memory: vec[i64]) -> None:
        assert isinstance(position, DasanjiaPosition)
        if position.phase != PLAYING:
            return
        own, top = position.turn * KEPT, position.top_rank + 1
        if move == PASS:
            on_opponent = (position.turn ^ position.owner) & 1
            kind: i64 = PASSED_SET if position.top_count > 1 else PASSED_PARTNER - on_opponent
            _keep_lowest(memory, own + kind, top)
            return
        memory[own + TRIBUTE_SPENT] = memory[own + TRIBUTE_SPENT] + size(move & TRIBUTE_CARDS)
        if size(move) == 1:
            memory[own + LED + one_if(top > 0)] = rank_of(move) + 1
            if top and rank_of(move) >= top + JUMP:
                _keep_lowest(memory, own + JUMPED, top)

    def describe(
        self, position: Position, memory: vec[i64], moves: vec[i64], count: i64, state: Rows, options: Rows
    ) -> None:
        assert isinstance(position, DasanjiaPosition)
        hand, in_play, scale = position.hands[position.turn], cards_in_play(position), self.scale
        scale.measure(in_play & ~hand, in_play, position.house.wild)
        self._describe_table(position, state)
        self._describe_hand(hand, state)
        for copies in range(i64(1), i64(5)):
            state.mask(scale.by_place(scale.against, copies), RANK_COUNT)
        _describe_seat(position, position.turn, state)
        seat = position.turn
        shown_by_opponents: i64 = 0
        shown_by_partners: i64 = 0
        for _ in range(i64(SEATS - 1 - position.finished)):
            seat = position.next_player(seat)
            _describe_seat(position, seat, state)
            self._describe_clues(position, seat, memory, state)
            if (seat ^ position.turn) & 1:
                shown_by_opponents |= position.shown[seat]
            else:
                shown_by_partners |= position.shown[seat]
        state.blank(position.finished * (SEAT_WIDTH + CLUES_WIDTH))
        state.end_row()
        for index in range(count):
            move = moves[index]
            cards = position.spends(move)
            options.one_of(((move ^ LEAD) - position.turn) % SEATS // 2 if move & LEAD else i64(-1), 3)
            options.flag(move == PASS)
            if cards:
                self._describe_play(position, cards, options)
            else:
                options.blank(PLAY_WIDTH)
            beaters = above(rank_of(cards) if cards else position.top_rank)
            options.flag(shown_by_opponents & beaters != 0)
            options.flag(shown_by_partners & beaters != 0)
            self._describe_rest(hand ^ cards, options)
            options.end_row()

    def describe_open(self, position: Position, beginners: i64, rows: Rows) -> None:
        assert isinstance(position, DasanjiaPosition)
        in_play, scale = cards_in_play(position), self.scale
        scale.measure(in_play, in_play, position.house.wild)
        self._describe_table(position, rows)
        seat = position.turn
        for _ in range(i64(SEATS - position.finished)):
            hand = position.hands[seat]
            _describe_seat(position, seat, rows)
            rows.flag(beginners >> seat & 1 == 1)
            for copies in range(i64(1), i64(4)):
                rows.mask(scale.by_place(hand, copies), RANK_COUNT)
            rows.level(size(ranks_with(hand, 1)) - 1, 6)
            rows.flag(ranks_with(hand, position.top_count) & above(position.top_rank) != 0)
            rows.level((scale.weakness(hand) + 1) // 2, 5)
            rows.level((scale.weakness(hand ^ bottom_set(hand)) + 1) // 2, 5)
            rows.level(scale.weakness(top_set(hand)), 7)
            rows.level(scale.weakness(top_set(hand ^ bit(highest(hand)))), 7)
            seat = nearest(seat, position.house.step, position.holding)
        rows.blank(position.finished * (SEAT_WIDTH + OPEN_HAND_WIDTH))
        rows.end_row()

    def _describe_table(self, position: DasanjiaPosition, rows: Rows) -> None:
        house, seat, scale = position.house, position.turn, self.scale
        rows.flag(position.phase == GIVING)
        rows.flag(position.phase == NAMING)
        rows.flag(house.step != LEFT)
        rows.flag(house.partner_inherits)
        rows.flag(house.declare)
        rows.level(one_if(house.wild) * (scale.places[rank_of(TRIBUTE_CARDS) - 1] + 1), 5)
        rows.one_of(position.top_count, 5)
        rows.level(scale.weakness(position.top), WEAKEST)
        rows.level(scale.places[position.top_rank] if position.top else i64(0), RANK_COUNT - 1)
        owner_is_out = position.top != 0 and not position.counts[position.owner]
        rows.one_of((position.owner ^ seat) & 1 if position.top else i64(-1), 2)
        rows.flag(owner_is_out)
        rows.level(size(position.waiting) if position.top else i64(0), 4)
        for place in range(i64(3)):
            rows.one_of((position.out[place] ^ seat) & 1 if place < position.finished else i64(-1), 2)
        rows.level(size(scale.against) // 5, 8)
        for side in range(i64(2)):
            first = (seat + side) & 1
            marks, most = house.marks, house.marks[first]
            rows.level(at_least(most, at_least(marks[first + 2], marks[first + 4])), 4)

    def _describe_hand(self, hand: i64, rows: Rows) -> None:
        for copies in range(i64(1), i64(4)):
            rows.mask(self.scale.by_place(hand, copies), RANK_COUNT)
        rows.level(size(ranks_with(hand, 1)) - 1, 6)
        rest = hand
        for _ in range(i64(4)):
            self._describe_set(bottom_set(rest), rows)
            rest ^= bottom_set(rest)
        rest = hand
        for _ in range(i64(3)):
            self._describe_set(top_set(rest), rows)
            rest ^= top_set(rest)

    def _describe_set(self, cards: i64, rows: Rows) -> None:
        rows.level(size(cards), 3)
        rows.level(self.scale.weakness(cards), WEAKEST)
        rows.level((self.scale.higher_sets(cards) + 1) // 2, 3)

    def _describe_clues(self, position: DasanjiaPosition, seat: i64, memory: vec[i64], rows: Rows) -> None:
        """What a seat's moves and tribute have given away."""
        scale, shown = self.scale, position.shown[seat]
        for kind in range(i64(RANKS_KEPT)):
            rank = memory[seat * KEPT + kind] - 1
            rows.level((scale.weaknesses[rank] + 3) // 2 if rank >= 0 else i64(0), 6)
        rows.level(memory[seat * KEPT + TRIBUTE_SPENT], 2)
        rows.level((scale.weakness(top_set(shown)) + 3) // 2 if shown else shown, 6)
        rows.level(size(ranks_with(position.barred[seat] & scale.against, 1)), 3)

    def _describe_play(self, position: DasanjiaPosition, cards: i64, rows: Rows) -> None:
        hand, rank, scale = position.hands[position.turn], rank_of(cards), self.scale
        rest, higher = hand ^ cards, above(rank)
        passed_over = above(position.top_rank) & ~higher
        rows.one_of(size(cards) - 1, 4)
        rows.one_of(rank // 2, 8)
        rows.level(scale.weakness(cards) if size(cards) == 1 else scale.higher_sets(cards), WEAKEST)
        rows.level((scale.weakness(cards) + 1) // 2, 5)
        rows.level(size(rest & of_rank(rank)), 2)
        rows.level(size(cards & higher), 3)
        rows.level(size(ranks_with(rest & ~above(rank - 1), 1)), 4)
        rows.level(size(ranks_with(rest & higher, 1)), 4)
        rows.level(size(ranks_with(rest & higher, size(cards))), 2)
        rows.level(size(ranks_with(rest & passed_over, size(cards))), 3)
        rows.level(highest(size(scale.against & passed_over)) + 1, 5)
        rows.flag(rest == 0)

    def _describe_rest(self, rest: i64, rows: Rows) -> None:
        """The hand that a move leaves."""
        scale = self.scale
        unbeatable = rest & ALL_CARDS & -bit(at_least(highest(scale.against), 0) & ~3)
        rows.level(size(ranks_with(rest, 1)), 6)
        rows.level(size(ranks_with(rest, 1) ^ ranks_with(rest, 2)), 4)
        rows.level(size(unbeatable), 3)
        rows.level(scale.weakness(rest), WEAKEST)
        rows.level(scale.weakness(rest ^ bottom_set(rest)), WEAKEST)
        rows.level(scale.weakness(top_set(rest)), WEAKEST)


def _keep_lowest(memory: vec[i64], at: i64, value: i64) -> None:
    if not 0 < memory[at] < value:
        memory[at] = value


def _describe_seat(position: DasanjiaPosition, seat: i64, rows: Rows) -> None:
    house = position.house
    rows.level(position.counts[seat], 9)
    rows.flag((seat ^ position.turn) & 1 == 1)
    rows.level(at_least(house.marks[seat] - 1, 0), 3)
    if position.phase == GIVING:
        rows.flag(seat == house.exchanges[position.given][1])
        rows.flag(seat == house.exchanges[0][1])
    else:
        rows.flag(seat == position.owner)
        rows.flag(position.top != 0 and position.waiting >> seat & 1 == 1)
    rows.flag(position.counts[seat] == position.top_count)
    rows.one_of(_place_in_wind(position, seat), 4)


def _place_in_wind(position: DasanjiaPosition, seat: i64) -> i64:
    """0 for 顶风, 1 for the player whom it would reach next, and so on; -1 if it can reach no one."""
    if not position.finished or not position.counts[seat]:
        return -1
    place: i64 = 0
    other = position.headwind()
    while other != seat:
        other = nearest(other, RIGHT, position.holding)
        place += 1
    return place
