"""The course of a deal of 打三家: giving back, tricks, going out and the 条."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat, seats
from tutor.games.dasanjia.rules.events import marked, played, swept, to_beat, went_out
from tutor.games.dasanjia.rules.seating import (
    EVERYONE,
    LEFT,
    MARKS_TO_LOSE,
    RIGHT,
    SEATS,
    left_partner,
    nearest,
    side_of,
)
from tutor.games.dasanjia.rules.sets import (
    ALL_CARDS,
    PACK,
    fails_to_beat,
    list_sets,
    list_wild_sets,
    not_a_set,
    rank_of,
)
from tutor.rules.bits import bit, indexes, size, zeros
from tutor.rules.position import NOBODY, Position

# A move is the cards that it plays, or one of these. GIVE goes with a card and LEAD with a seat.
PASS: Final = 0
GIVE: Final = 1 << 58
LEAD: Final = 1 << 59
TAKE: Final = 1 << 60

# What the mover is being asked for.
PLAYING: Final = 0
GIVING: Final = 1
NAMING: Final = 2
SHOULDERING: Final = 3


@final
class House:
    """What stays the same through a deal."""

    def __init__(self, step: i64, partner_inherits: bool, declare: bool, wild: bool) -> None:
        self.step = step
        self.partner_inherits = partner_inherits
        self.declare = declare
        self.wild = wild
        self.marks = zeros(SEATS)
        self.exchanges: list[tuple[int, int]] = []  # receiver and payer of each tribute, highest first
        self.owing: i64 = 0  # the seats that owed tribute
        self.first_owing: i64 = NOBODY  # the one of them nearest to 大贡's right


@final
class DasanjiaPosition(Position):
    def __init__(self, house: House) -> None:
        super().__init__(PACK, SEATS)
        self.house = house
        self.phase: i64 = PLAYING
        self.given: i64 = 0  # how many receivers have given back
        self.holding: i64 = EVERYONE  # the seats that still have cards
        self.out = zeros(4)  # the finishers, in order
        self.finished: i64 = 0
        self.top: i64 = 0  # the set to beat
        self.top_rank: i64 = -1
        self.top_count: i64 = 0
        self.owner: i64 = NOBODY  # who played it
        self.waiting: i64 = 0  # the seats that have yet to pass on it
        self.marked: i64 = 0  # the seats that get a 条

    def blank(self) -> Position:
        return DasanjiaPosition(self.house)

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, DasanjiaPosition)
        super().copy_from(other)
        self.house = other.house
        self.phase = other.phase
        self.given = other.given
        self.holding = other.holding
        self.finished = other.finished
        for place in range(4):
            self.out[place] = other.out[place]
        self.top = other.top
        self.top_rank = other.top_rank
        self.top_count = other.top_count
        self.owner = other.owner
        self.waiting = other.waiting
        self.marked = other.marked

    def headwind(self) -> i64:
        """顶风: the nearest seat on 大贡's right that still has cards."""
        if not self.finished:
            return NOBODY
        return nearest(self.out[0], RIGHT, self.holding)

    def tailwind(self) -> i64:
        """背风: the nearest seat on 大贡's left that still has cards."""
        if not self.finished:
            return NOBODY
        return nearest(self.out[0], LEFT, self.holding)

    def next_player(self, seat: i64) -> i64:
        """下家."""
        return nearest(seat, self.house.step, self.holding)

    def finishers(self) -> list[int]:
        return [self.out[place] for place in range(self.finished)]

    def is_swept(self) -> bool:
        """打三家: only one side still has cards, and all of it does."""
        return self.finished == 3 and self.holding == side_of(self.out[0] + 1)

    def score(self, seat: i64) -> i64:
        return self.marked >> seat & 1

    def spends(self, move: i64) -> i64:
        if move & LEAD:
            return 0  # its low bits are a seat, not cards
        return move & ALL_CARDS

    def legal(self, moves: vec[i64]) -> i64:
        hand = self.hands[self.turn]
        shown = self.shown[self.turn]
        found: i64 = 0
        if self.phase == PLAYING:
            found = list_sets(hand, shown, self.top_count, self.top_rank, moves, 0)
            if self.house.wild:
                found = list_wild_sets(hand, shown, self.top_count, self.top_rank, moves, found)
            if self.top:
                moves[found] = PASS
                found += 1
        elif self.phase == GIVING:
            found = list_sets(hand, shown, 1, -1, moves, 0)
            for index in range(found):
                moves[index] |= GIVE
        elif self.phase == NAMING:
            for seat in range(SEATS):
                if self.house.owing & bit(seat):
                    moves[found] = LEAD | seat
                    found += 1
        else:
            moves[0] = TAKE
            moves[1] = PASS
            found = 2
        return found

    def demand(self) -> Note:
        seat = Seat(self.turn)
        if self.phase == GIVING:
            _, payer = self.house.exchanges[self.given]
            return Note("dasanjia.give.demand", seat=seat, payer=Seat(payer))
        if self.phase == NAMING:
            return Note("dasanjia.first-lead.demand", seat=seat, owers=seats(indexes(self.house.owing)))
        if self.phase == SHOULDERING:
            return Note("dasanjia.ting.demand", seat=seat, partner=Seat(self.headwind()))
        if not self.top:
            return Note("dasanjia.wild.demand" if self.house.wild else "dasanjia.sets.demand", seat=seat)
        stuck = len(self.moves()) == 1 and not self.hidden(self.turn)
        return to_beat(self.turn, self.top, self.owner, stuck)

    def refusal(self, move: i64) -> Note | None:
        if self.phase == GIVING and move & GIVE:
            cards = self.spends(move)
            if size(cards) != 1:
                return Note("dasanjia.give.one", cards=self.names(cards))
            return None
        if self.phase == PLAYING:
            return self._refuse_play(move)
        if move not in self.moves():
            return self.demand()
        return None

    def _refuse_play(self, move: i64) -> Note | None:
        if move & (GIVE | LEAD | TAKE):
            return Note("dasanjia.trick.not-now", demand=self.demand())
        if move == PASS and not self.top:
            return Note("dasanjia.trick.must-lead", seat=Seat(self.turn))
        if move == PASS:
            return None
        if fault := not_a_set(move, self.house.wild):
            return fault
        if self.top:
            return fails_to_beat(move, self.top)
        return None

    def play(self, move: i64) -> None:
        if self.phase == PLAYING:
            if move == PASS:
                self._pass()
            else:
                self._lay(move)
        elif self.phase == GIVING:
            self._give_back(move ^ GIVE)
        elif self.phase == NAMING:
            if self.telling:
                self.tell(Note("dasanjia.first-lead.named", seat=Seat(self.turn), leader=Seat(move ^ LEAD)))
            self.begin_tricks(move ^ LEAD)
        else:
            self._shoulder(move == TAKE)

    # After tribute.

    def continue_tribute(self) -> None:
        """Asks the next receiver to give back or, when all have, settles who leads."""
        house = self.house
        if self.given < len(house.exchanges):
            self.phase = GIVING
            self.turn = house.exchanges[self.given][0]
            return
        leader: i64 = house.exchanges[0][1] if house.exchanges else house.first_owing
        if house.owing & ~side_of(leader):  # both sides owed, so nobody has a leader to choose
            if self.telling:
                case = "highest" if house.exchanges else "unpaid"
                self.tell(Note(f"dasanjia.first-lead.{case}", leader=Seat(leader)))
            self.begin_tricks(leader)
            return
        if self.telling:
            owing = seats(indexes(house.owing))
            paid = bool(house.exchanges)
            self.tell(Note("dasanjia.first-lead.one-side", seat=Seat(leader), owers=owing, paid=paid))
        self.phase = NAMING
        self.turn = leader

    def _give_back(self, card: i64) -> None:
        payer: i64 = self.house.exchanges[self.given][1]
        self.remove(self.turn, card, 1)
        self.add_openly(payer, card)
        if self.telling:
            self.tell(
                Note("dasanjia.give.given", seat=Seat(self.turn), payer=Seat(payer), cards=self.names(card))
            )
        self.given += 1
        self.continue_tribute()

    def begin_tricks(self, leader: i64) -> None:
        self.phase = PLAYING
        self.round = 1
        self.turn = leader

    # Tricks.

    def _lay(self, cards: i64) -> None:
        seat = self.turn
        count = size(cards)
        if self.telling:
            self.notes += played(seat, cards, self.top, self.owner)
        self.remove(seat, cards, count)
        self.top = cards
        self.top_rank = rank_of(cards)
        self.top_count = count
        self.owner = seat
        self.waiting = self.holding & ~bit(seat)
        self.turn = self.next_player(seat)
        if not self.counts[seat]:
            self._go_out(seat)

    def _pass(self) -> None:
        if self.telling:
            self.tell(Note("dasanjia.trick.passed", routine=True, seat=Seat(self.turn)))
        self.waiting &= ~bit(self.turn)
        if self.waiting:
            self.turn = self.next_player(self.turn)
        else:
            self._end_trick()

    def _end_trick(self) -> None:
        owner = self.owner
        if self.holding & bit(owner):
            self.turn = owner
            why = "dasanjia.trick.won"
        elif self.house.partner_inherits:
            self.turn = nearest(owner, self.house.step, self.holding & side_of(owner))
            why = "dasanjia.inherit.partner"
        else:
            self.turn = self.next_player(owner)
            why = "dasanjia.inherit.next"
        if self.telling:
            self.tell(Note(why, seat=Seat(owner), cards=self.names(self.top), leader=Seat(self.turn)))
        self.top = 0
        self.top_rank = -1
        self.top_count = 0
        self.owner = NOBODY
        self.round += 1

    # Going out, and the 条.

    def finish(self, seat: i64) -> None:
        self.holding ^= bit(seat)
        self.out[self.finished] = seat
        self.finished += 1

    def _go_out(self, seat: i64) -> None:
        was = self.headwind(), self.tailwind()
        self.finish(seat)
        if self.is_swept():
            self.marked = self.holding
            self.turn = NOBODY
            if self.telling:
                self.notes += swept(self.finishers(), self.marked)
            return
        if self.telling:
            self.notes += went_out(self.finishers(), was, (self.headwind(), self.tailwind()))
        if self.finished == 4:
            self._mark_headwind()

    def _mark_headwind(self) -> None:
        seat = self.headwind()
        marks = self.house.marks
        partner = left_partner(seat)
        # 挺条: the partner may take a 条 that would lose the match, if he can afford it himself.
        brink: i64 = MARKS_TO_LOSE - 1
        if self.house.declare and marks[seat] == brink and marks[partner] < brink:
            self.phase = SHOULDERING
            self.turn = partner
            if self.telling:
                self.tell(Note("dasanjia.ting.offered", seat=Seat(partner), partner=Seat(seat)))
        else:
            self._mark(seat)

    def _shoulder(self, takes: bool) -> None:
        if self.telling:
            case = "taken" if takes else "declined"
            self.tell(Note(f"dasanjia.ting.{case}", seat=Seat(self.turn), partner=Seat(self.headwind())))
        self._mark(self.turn if takes else self.headwind())

    def _mark(self, seat: i64) -> None:
        self.marked = bit(seat)
        self.turn = NOBODY
        if self.telling and seat == self.headwind():
            self.notes += marked(seat, self.tailwind(), self.out[0], self.house.marks[seat] + 1)
