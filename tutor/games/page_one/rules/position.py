"""The course of a deal of 第一张: tricks, drawing, the call and its penalty."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.games.page_one.rules.backs import Backs, Dealer
from tutor.rules.bits import size, spread, zeros
from tutor.rules.position import NOBODY, Position
from tutor.rules.stock import StockPosition
from tutor.rules.suits import ALL_CARDS, JOKER, suit_name, suit_of

# A move is a card, with or without CALL, or it is DRAW. A draw from a "?" stock may name its card.
CALL: Final = 1 << 53
DRAW: Final = 1 << 54


@final
class PageOnePosition(StockPosition):
    def __init__(self, players: i64) -> None:
        super().__init__(players)
        self.trick = zeros(players)  # each seat's card in this trick, or 0
        self.played: i64 = 0  # all of those cards
        self.suit: i64 = 0  # the cards of the suit to follow; 0 until one is set
        self.best: i64 = 0  # the card that is winning the trick
        self.owner: i64 = NOBODY  # who played it
        self.winner: i64 = NOBODY
        self.backs = Backs(players)
        self._dealer: Dealer | None = None

    def blank(self) -> Position:
        return PageOnePosition(self.players)

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, PageOnePosition)
        super().copy_from(other)
        for seat in range(self.players):
            self.trick[seat] = other.trick[seat]
        self.played = other.played
        self.suit = other.suit
        self.best = other.best
        self.owner = other.owner
        self.winner = other.winner
        self.backs.copy_from(other.backs)

    def deal_unseen_hands(self, rng: Random) -> bool:
        if self._dealer is None:
            self._dealer = Dealer(self.players)  # kept, since a search deals thousands of times
        dealer = self._dealer
        dealt = dealer.deal(self.backs, self.hands, self.shown, self.unseen, rng)
        self.unseen = dealer.free
        return dealt

    def is_possible(self) -> bool:
        """Whether the "?" cards can be dealt so as to fit all that has happened."""
        return self.copy().deal_unseen(Random(0))

    def has_called(self, seat: i64) -> bool:
        """Nobody gets down to one card without calling."""
        return self.counts[seat] == 1

    def forgets_call(self, move: i64) -> bool:
        return self.counts[self.turn] == 2 and not move & (CALL | DRAW)

    def may_hold(self, seat: i64) -> i64:
        """The cards that the other players cannot rule out of a seat's hand, before looking at their own."""
        cards = self.in_play & ~(self.aside | self.played | self.barred[seat])
        for other in range(self.players):
            cards &= ~self.shown[other]
        return cards | self.shown[seat]

    def bar(self, seat: i64, cards: i64) -> None:
        self.backs.bar(seat, cards)
        self.barred[seat] |= cards

    def add_back(self, seat: i64, barred: i64) -> None:
        self.backs.add(seat, barred)
        self.barred[seat] &= barred

    def score(self, seat: i64) -> i64:
        return 1 if seat == self.winner else 0

    def spends(self, move: i64) -> i64:
        return 0 if move & DRAW else move & ALL_CARDS

    def as_seen(self, move: i64) -> i64:
        return DRAW if move & DRAW else move

    def playable(self) -> i64:
        if not self.suit:
            return self.hands[self.turn]
        return self.hands[self.turn] & (self.suit | JOKER)

    def may_draw(self) -> bool:
        return self.suit != 0 and not self.hands[self.turn] & self.suit

    def legal(self, moves: vec[i64]) -> i64:
        found = spread(self.playable(), moves)
        if self.counts[self.turn] == 2:
            for index in range(found):
                moves[found + index] = moves[index] | CALL
            found *= 2
        if self.may_draw():
            moves[found] = DRAW
            found += 1
        return found

    def demand(self) -> Note:
        seat = Seat(self.turn)
        hand = self.hands[self.turn]
        if not self.suit:
            return Note("page-one.joker.set-suit" if self.played else "page-one.follow.lead", seat=seat)
        if self.hidden(self.turn):
            key = "follow.or-draw"
        elif self.may_draw():
            key = "joker.or-draw" if hand & JOKER else "draw.demand"
        else:
            key = "joker.or-follow" if hand & JOKER else "follow.demand"
        return Note(
            f"page-one.{key}", seat=seat, suit=suit_name(self.suit), cards=self.names(hand & self.suit)
        )

    def refusal(self, move: i64) -> Note | None:
        refusal = self._refuse_draw(move ^ DRAW) if move & DRAW else self._refuse_card(move)
        if refusal or self.veiled or not self.unseen:
            return refusal
        after = self.copy()
        assert isinstance(after, PageOnePosition)
        after.play(move)
        if after.is_possible():
            return None
        return Note("page-one.typed.impossible", seat=Seat(self.turn))

    def _refuse_card(self, move: i64) -> Note | None:
        seat = Seat(self.turn)
        card = move & ALL_CARDS
        if not card & self.playable():
            held = self.hands[self.turn] & self.suit
            suit = suit_name(self.suit)
            key = "page-one.follow.must" if held else "page-one.draw.must"
            return Note(key, seat=seat, cards=self.names(card), suit=suit, held=self.names(held))
        count = self.counts[self.turn]
        if move & CALL and count != 2:
            return Note("page-one.call.late" if count == 1 else "page-one.call.early", seat=seat, count=count)
        return None

    def _refuse_draw(self, named: i64) -> Note | None:
        seat = Seat(self.turn)
        if not self.suit:
            return Note("page-one.draw.after-joker" if self.played else "page-one.draw.on-lead", seat=seat)
        if not self.may_draw():
            held = self.names(self.hands[self.turn] & self.suit)
            return Note("page-one.draw.no-need", seat=seat, suit=suit_name(self.suit), held=held)
        if not named:
            return None
        after = self.copy()
        after.play(DRAW)
        if after.hidden(self.turn) <= self.hidden(self.turn):
            return Note("page-one.typed.known-draw")
        assert isinstance(after, PageOnePosition)
        if not named & after.unseen & after.pool:
            return Note("stock.record.not-in-stock", cards=self.names(named))
        return None

    def play(self, move: i64) -> None:
        if move & DRAW:
            self._draw(move ^ DRAW)
        else:
            self._lay(move & ALL_CARDS, move & CALL != 0)

    def _draw(self, named: i64) -> None:
        seat = self.turn
        self.bar(seat, self.suit)
        if not self.stock_size:
            if not self.aside_size():
                self.turn = NOBODY
                if self.telling:
                    self.tell(Note("page-one.stock.dry", seat=Seat(seat), suit=suit_name(self.suit)))
                return
            for other in range(self.players):
                self.bar(other, self.aside)
            self.reshuffle()
            if self.telling:
                self.tell(Note("page-one.stock.reshuffled", count=self.stock_size))
        card = self.take_top() | named
        self.reveal(seat, card)
        self.counts[seat] += 1
        self.add_back(seat, ALL_CARDS & ~self.pool)
        if self.telling:
            self._tell_draw(card)

    def _tell_draw(self, card: i64) -> None:
        seat = Seat(self.turn)
        suit = suit_name(self.suit)
        self.tell(
            Note("page-one.draw.drew", routine=True, seat=seat, suit=suit, count=self.counts[self.turn])
        )
        if not card:
            return
        if card & self.suit:
            case = "found"
        elif card == JOKER:
            case = "found-joker"
        else:
            case = "missed"
        self.tell(Note(f"page-one.draw.{case}", only=self.turn, seat=seat, cards=self.names(card), suit=suit))

    def _lay(self, card: i64, called: bool) -> None:
        seat = self.turn
        if not card & self.shown[seat]:
            self.backs.turn_over(seat, card)
            self.barred[seat] = self.backs.barred_from_all(seat)
        self.remove(seat, card, 1)
        if self.telling:
            self._tell_play(card, called)
        self.trick[seat] = card
        self.played |= card
        if card != JOKER:
            self.suit = suit_of(card)
        # Every card but the joker is of one suit, and the joker's bit is the highest.
        if card > self.best:
            self.best = card
            self.owner = seat
        self.turn = self.left_of(seat)
        if not self.counts[seat]:
            self.winner = seat
            self.turn = NOBODY
            if self.telling:
                self.tell(Note("page-one.out.won", seat=Seat(seat), cards=self.names(card), total=1))
        elif self.counts[seat] == 1 and not called:
            self._punish(seat)
        elif self.trick[self.turn]:  # it has come round to the leader
            if self.telling:
                self._tell_trick()
            self.turn = self.owner
            self.aside |= self.played
            self._clear_trick()

    def _punish(self, seat: i64) -> None:
        forgotten = self.forgotten
        if self.telling:
            aside = self.aside_size()
            trick = size(self.played)
            self.tell(
                Note(
                    "page-one.penalty.taken",
                    seat=Seat(seat),
                    cards=self.names(self.aside | self.played),
                    aside=aside,
                    trick=trick,
                    count=aside + trick,
                    total=aside + trick + 1,
                )
            )
            self.tell(Note("page-one.penalty.new-trick", seat=Seat(seat), leader=Seat(self.turn)))
        self.add_openly(seat, self.aside | self.played)
        self.hands[seat] |= self.take_aside()
        self.counts[seat] += forgotten
        for _ in range(forgotten):
            self.add_back(seat, 0)
        self._clear_trick()

    def _clear_trick(self) -> None:
        for seat in range(self.players):
            self.trick[seat] = 0
        self.played = self.suit = self.best = 0
        self.owner = NOBODY
        self.round += 1

    def _tell_play(self, card: i64, called: bool) -> None:
        seat = Seat(self.turn)
        cards = self.names(card)
        if card == JOKER:
            self.tell(Note("page-one.joker.played" if self.played else "page-one.joker.led", seat=seat))
        else:
            if self.suit:
                key = "follow.followed"
            elif self.played:
                key = "joker.suit-set"
            else:
                key = "follow.led"
            routine = self.played != JOKER
            self.tell(Note(f"page-one.{key}", routine=routine, seat=seat, cards=cards, suit=suit_name(card)))
        if called:
            self.tell(Note("page-one.call.called", seat=seat, cards=cards))

    def _tell_trick(self) -> None:
        best = self.names(self.best)
        suit = suit_name(self.suit)
        rule = "joker" if self.best == JOKER else "trick"
        for step in range(self.players):
            seat = (self.turn + step) % self.players
            key = f"page-one.{rule}.{'top' if seat == self.owner else 'beaten'}"
            cards = self.names(self.trick[seat])
            self.tell(Note(key, routine=True, seat=Seat(seat), cards=cards, best=best, suit=suit))
        self.tell(Note(f"page-one.{rule}.won", seat=Seat(self.owner), cards=best, suit=suit))
