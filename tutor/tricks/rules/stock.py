"""The face-up stock from which everyone draws after each trick. Only its first card is face down."""

from librt.random import Random
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import pick, zeros
from tutor.rules.position import Position
from tutor.rules.stock import PACK_SIZE
from tutor.tricks.rules.position import TrickPosition


class DrawingPosition(TrickPosition):
    def __init__(self, players: i64) -> None:
        super().__init__(players)
        self.stock = zeros(PACK_SIZE)  # bottom card first, with 0 for a card that is not known
        self.depth: i64 = 0
        self.opening = False  # this is the first trick, so the stock's top card is face down

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, DrawingPosition)
        super().copy_from(other)
        self.depth = other.depth
        self.opening = other.opening
        for place in range(self.depth):
            self.stock[place] = other.stock[place]

    def set_stock(self, cards: list[int]) -> None:
        self.depth = len(cards)
        for place, card in enumerate(reversed(cards)):
            self.stock[place] = card

    def stock_cards(self) -> list[int]:
        return [self.stock[self.depth - 1 - place] for place in range(self.depth)]

    def stock_size(self) -> i64:
        return self.depth

    def stock_top(self) -> i64:
        if self.opening or not self.depth:
            return 0
        return self.stock[self.depth - 1]

    def hide(self, watchers: i64) -> None:
        super().hide(watchers)
        covered = self.depth if self.opening else self.depth - 1
        for place in range(covered):
            self.unseen |= self.stock[place]
            self.stock[place] = 0

    def deal_unseen(self, rng: Random) -> bool:
        if not super().deal_unseen(rng):
            return False
        for place in range(self.depth):
            if not self.stock[place]:
                self.stock[place] = pick(self.unseen, rng)
                self.unseen ^= self.stock[place]
        return True

    def after_trick(self, taker: i64) -> i64:
        if self.depth:
            seat = taker
            for _ in range(self.players):
                self.draw(seat)
                seat = self.left_of(seat)
            if self.telling and self.stock_top():
                self.tell(Note("tricks.stock.top", routine=True, cards=self.names(self.stock_top())))
            elif self.telling and not self.depth:
                self.tell(Note("tricks.stock.empty"))
        self.opening = False
        return taker

    def draw(self, seat: i64) -> None:
        shows = self.stock_top()
        self.depth -= 1
        card = self.stock[self.depth]
        self.stock[self.depth] = 0
        if shows:
            self.add_openly(seat, card)
        else:
            self.hands[seat] |= card
            self.counts[seat] += 1
            # A card that the others did not see may have filled any void.
            self.barred[seat] = 0
        if self.telling:
            self._tell_draw(seat, card, shows)
        self.opening = False

    def _tell_draw(self, seat: i64, card: i64, shows: i64) -> None:
        if shows:
            case = "drew"
        elif self.opening:
            case = "face-down"
        else:
            case = "unknown"
        self.tell(Note(f"tricks.stock.{case}", routine=True, seat=Seat(seat), cards=self.names(shows)))
        if card and not shows:
            secret = self.names(card)
            self.tell(Note("tricks.stock.secret", routine=True, only=seat, seat=Seat(seat), cards=secret))
