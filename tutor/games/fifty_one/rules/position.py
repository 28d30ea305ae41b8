"""The course of a deal of 51: swaps, sweeps, the call, the stop and the showdown."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat, seats
from tutor.games.fifty_one.rules.values import HAND, PERFECT, count_up, is_one_suit, points, suits_in, value
from tutor.rules.bits import bit, lowest, pick, size
from tutor.rules.position import NOBODY, Position
from tutor.rules.stock import StockPosition
from tutor.rules.suits import ALL_CARDS, JOKER, TWOS, suit_at, suit_of, top

# SWAP goes with two cards (see `swap`). Where cards were "?", SWAP_ALL and SWEEP name the five turned up.
SWAP: Final = 1 << 53
SWAP_ALL: Final = 1 << 54
SWEEP: Final = 1 << 55
CALL: Final = 1 << 56
PASS: Final = 1 << 57


def swap(given: i64, taken: i64) -> i64:
    """The move holds each card's index in six bits. Of several cards, it takes the lowest."""
    return SWAP | lowest(given) << 6 | lowest(taken)


def given_by(move: i64) -> i64:
    return bit(move >> 6 & 63)


def taken_by(move: i64) -> i64:
    return bit(move & 63)


def _kind_of(move: i64) -> str:
    """For the key of a refusal of a move that is neither a single swap nor a pass."""
    if move & SWAP_ALL:
        return "all"
    if move & SWEEP:
        return "sweep"
    return "call"


@final
class FiftyOnePosition(StockPosition):
    def __init__(self, players: i64, call_from: i64) -> None:
        super().__init__(players)
        self.call_from = call_from  # the least that a hand of one suit must be worth to call
        self.table: i64 = 0
        self.starter: i64 = 0  # each circuit begins with this seat
        self.swept = False  # whether the mover has swept in this turn
        self.caller: i64 = NOBODY

    def blank(self) -> Position:
        return FiftyOnePosition(self.players, self.call_from)

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, FiftyOnePosition)
        super().copy_from(other)
        self.table = other.table
        self.starter = other.starter
        self.swept = other.swept
        self.caller = other.caller

    def deal_unseen_hands(self, rng: Random) -> bool:
        caller = self.caller
        if caller != NOBODY and self.hidden(caller):
            choices = self.unseen & ~self.barred[caller]
            suit = suit_of(self.hands[caller])
            if suit == JOKER and choices & ~JOKER:
                suit = suit_of(pick(choices & ~JOKER, rng))
            for _ in range(self.hidden(caller)):
                fitting = choices & self.unseen & (suit | JOKER) & self._high_enough(caller)
                if not fitting:
                    return False
                self.reveal(caller, pick(fitting, rng))
            if not self.is_callable(self.hands[caller]):
                return False
        # Nobody can hold 51 while the deal goes on.
        return super().deal_unseen_hands(rng) and (self.turn == NOBODY or self.best_value() < PERFECT)

    def _high_enough(self, seat: i64) -> i64:
        """The cards that a caller could also hold, if the rest were an ace, the joker and 10s."""
        if not self.call_from:
            return ALL_CARDS
        hand = self.hands[seat]
        others = self.hidden(seat) - 1
        rest = 10 * others + min(others, i64(2))  # the ace and the joker count one more than a 10
        cards: i64 = JOKER
        for rank in range(i64(13)):
            if points(hand) + points(bit(rank)) + rest >= self.call_from:
                cards |= TWOS << rank
        return cards

    def is_callable(self, hand: i64) -> bool:
        return is_one_suit(hand) and (not self.call_from or points(hand) >= self.call_from)

    def could_call(self, seat: i64) -> bool:
        """Whether a seat's hand is good enough for a call, if its unknown cards are the best they can be."""
        if not self.call_from or not self.hidden(seat):
            return self.is_callable(self.hands[seat])
        for number in range(i64(4)):
            hand = self.hands[seat]
            fitting = self.unseen & ~self.barred[seat] & (suit_at(number) | JOKER)
            while fitting and size(hand) < HAND:
                hand |= top(fitting)
                fitting ^= top(fitting)
            if self.is_callable(hand):
                return True
        return False

    def hand_after(self, move: i64) -> i64:
        """The mover's hand after a move."""
        hand = self.hands[self.turn]
        if move & SWAP:
            return hand ^ given_by(move) ^ taken_by(move)
        if move & SWAP_ALL:
            return self.table
        return hand

    def value(self, seat: i64) -> i64:
        """What a seat's hand is worth now; 0 if some of it is not known."""
        if self.hidden(seat):
            return 0
        return value(self.hands[seat])

    def best_value(self) -> i64:
        best: i64 = 0
        for seat in range(self.players):
            best = max(best, self.value(seat))
        return best

    def score(self, seat: i64) -> i64:
        if seat == self.caller and self.value(seat) < self.best_value():
            return 0  # a caller who is beaten gets nothing
        return self.value(seat)

    def has_won(self, seat: i64) -> bool:
        """Whether nobody has more at the showdown. Tied winners have each won."""
        return self.turn == NOBODY and self.value(seat) > 0 and self.value(seat) == self.best_value()

    def spends(self, move: i64) -> i64:
        if move & SWAP_ALL:
            return move & ALL_CARDS or self.hands[self.turn]
        if move & SWAP:
            return given_by(move)
        return 0

    def is_free_turn(self) -> bool:
        """Whether the mover may sweep, or call."""
        return self.round > 1 and not self.swept and self.caller == NOBODY

    def legal(self, moves: vec[i64]) -> i64:
        found: i64 = 0
        hand = self.hands[self.turn]
        while hand:
            table = self.table
            while table:
                moves[found] = swap(hand, table)
                found += 1
                table &= table - 1
            hand &= hand - 1
        if self.round == 1:
            return found
        moves[found] = SWAP_ALL
        found += 1
        if not self.swept:
            moves[found] = SWEEP if self.caller == NOBODY else PASS
            found += 1
        if self.is_free_turn() and self.could_call(self.turn):
            moves[found] = CALL
            found += 1
        return found

    def demand(self) -> Note:
        seat = Seat(self.turn)
        if self.caller != NOBODY:
            return Note("fifty-one.last-turn.demand", seat=seat, caller=Seat(self.caller))
        if self.swept:
            return Note("fifty-one.sweep.demand", seat=seat)
        if self.round == 1:
            return Note("fifty-one.swap.demand", seat=seat)
        total = self.value(self.turn)
        if total < self.call_from:
            return Note("fifty-one.turn.demand-from", seat=seat, least=self.call_from)
        return Note("fifty-one.call.demand" if total else "fifty-one.turn.demand", seat=seat, total=total)

    def refusal(self, move: i64) -> Note | None:
        seat = Seat(self.turn)
        if move & SWAP:
            if taken_by(move) & self.table:
                return None
            cards = self.names(taken_by(move))
            return Note("fifty-one.swap.not-on-table", cards=cards, table=self.names(self.table))
        if move == PASS:
            if self.caller == NOBODY:
                return Note("fifty-one.turn.no-pass", demand=self.demand())
            return None
        kind = _kind_of(move)
        if self.round == 1:
            return Note(f"fifty-one.swap.first-{kind}", seat=seat)
        if move & SWAP_ALL:
            if self.hidden(self.turn) and not self.veiled:
                return Note("fifty-one.typed.name-hand", seat=seat)
            return None
        if self.caller != NOBODY:
            return Note(f"fifty-one.last-turn.no-{kind}", seat=seat, caller=Seat(self.caller))
        if self.swept:
            return Note(f"fifty-one.sweep.no-{kind}", seat=seat)
        if move & SWEEP:
            return None if self.veiled else self._refuse_turned(move ^ SWEEP)
        return self._refuse_call()

    def _refuse_call(self) -> Note | None:
        seat = Seat(self.turn)
        hand = self.hands[self.turn]
        if not is_one_suit(hand):
            return Note("fifty-one.call.mixed", seat=seat, suits=suits_in(hand))
        if self.could_call(self.turn):
            return None
        key = "fifty-one.call.cannot-reach" if self.hidden(self.turn) else "fifty-one.call.too-low"
        return Note(key, seat=seat, cards=self.names(hand), total=points(hand), least=self.call_from)

    def _refuse_turned(self, named: i64) -> Note | None:
        """A sweep must name the new table when the record does not know it, and only then."""
        after = self.copy()
        assert isinstance(after, FiftyOnePosition)
        after.play(SWEEP)
        if size(after.table) == HAND:
            return Note("fifty-one.typed.known-sweep") if named else None
        if not named:
            return Note("fifty-one.typed.name-table")
        possible = after.table | after.unseen & (self.pool | after.pool)
        if wrong := named & ~possible:
            return Note("stock.record.not-in-stock", cards=self.names(wrong))
        # The cards that were not named must fill the rest of the stock: exactly, if all know what went in.
        left = size(after.unseen & after.pool & ~named)
        unknown = after.stock_cards().count(0)
        fills_stock = left >= unknown if after.pool == ALL_CARDS else left == unknown
        if after.table & ~named or not fills_stock:
            return Note("fifty-one.typed.wrong-table", cards=self.names(named))
        return None

    def play(self, move: i64) -> None:
        seat = self.turn
        if move & SWEEP:
            self._sweep(move ^ SWEEP)
            return
        if move & SWAP:
            self._exchange(given_by(move), taken_by(move))
        elif move & SWAP_ALL:
            self._exchange(self.hands[seat], self.table)
        elif move == CALL:
            self.call(seat)
            if self.telling:
                self.tell(Note("fifty-one.call.called", seat=Seat(seat)))
        elif self.telling:
            self.tell(Note("fifty-one.last-turn.passed", routine=True, seat=Seat(seat)))
        self.swept = False
        self.turn = self.left_of(seat)
        if self.turn == self.caller or self.value(seat) == PERFECT:
            self.show_down()
        elif self.turn == self.starter:
            self.round += 1

    def call(self, seat: i64) -> None:
        self.caller = seat
        if self.shown[seat] & ~JOKER:
            self.barred[seat] |= ALL_CARDS & ~(suit_of(self.shown[seat]) | JOKER)

    def _exchange(self, given: i64, taken: i64) -> None:
        self.remove(self.turn, given, size(given))
        self.add_openly(self.turn, taken)
        self.table ^= given | taken
        if self.telling:
            single = size(given) == 1
            key = "fifty-one.swap.swapped" if single else "fifty-one.turn.swapped-all"
            seat = Seat(self.turn)
            self.tell(Note(key, routine=single, seat=seat, given=self.names(given), cards=self.names(taken)))

    def _sweep(self, named: i64) -> None:
        self.aside |= self.table
        self.table = 0
        for turned in range(HAND):
            if not self.stock_size:
                for seat in range(self.players):
                    self.barred[seat] |= self.aside
                self.reshuffle()
                if self.telling:
                    self.tell(Note("fifty-one.stock.reshuffled", turned=turned, count=self.stock_size))
            self.table |= self.take_top()
        self.table |= named
        self.unseen &= ~named
        self.swept = True
        if self.telling:
            self.tell(Note("fifty-one.sweep.swept", seat=Seat(self.turn), cards=self.names(self.table)))

    def show_down(self) -> None:
        """Ends the deal, with every hand face up."""
        self.turn = NOBODY
        for seat in range(self.players):
            self.shown[seat] = self.hands[seat]
        if self.telling:
            self._tell_scores()

    def _tell_scores(self) -> None:
        best = self.best_value()
        unknown = False
        winners = seats([seat for seat in range(self.players) if self.value(seat) == best])
        if best == PERFECT:
            self.tell(Note("fifty-one.stop.made", seat=winners[0], winners=winners, total=best))
        else:
            self.tell(Note("fifty-one.last-turn.over", caller=Seat(self.caller)))
        for seat in range(self.players):
            if self.hidden(seat):
                unknown = True
                self.tell(Note("fifty-one.typed.unscored", seat=Seat(seat)))
            else:
                self.tell(count_up(seat, self.hands[seat]))
        if self.caller != NOBODY and self.score(self.caller) < self.value(self.caller):
            caller = Seat(self.caller)
            worth = self.value(self.caller)
            self.tell(
                Note("fifty-one.beaten.caller", seat=caller, value=worth, winners=winners, best=best, total=0)
            )
        elif self.caller != NOBODY and len(winners) > 1 and not unknown:
            self.tell(Note("fifty-one.beaten.only-tied", seat=Seat(self.caller), total=best))
        if best == PERFECT or not unknown:
            case = "won" if len(winners) == 1 else "shared"
            self.tell(Note(f"fifty-one.showdown.{case}", seat=winners[0], winners=winners, total=best))
