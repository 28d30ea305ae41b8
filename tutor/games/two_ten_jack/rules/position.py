"""Who takes a trick of 2、10、J, what the cards count, and the reversal."""

from typing import final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import HONOURS, JOKER, MINUS_CARDS, SPADE_ACE, SPADES, TWO_TEN_JACK, TWOS
from tutor.tricks.rules.trumps import TrumpPosition


@final
class TwoTenJackPosition(TrumpPosition):
    def __init__(self, players: i64, almighty: bool) -> None:
        super().__init__(players)
        self.almighty = almighty

    def blank(self) -> Position:
        return TwoTenJackPosition(self.players, self.almighty)

    def contest(self, cards: i64, led: i64) -> tuple[i64, str]:
        two = cards & TWOS & (self.trumps | SPADES)
        if two and not cards & ~led and self.face_down == NOBODY:
            return two, "two-ten-jack.same-two"
        if self.almighty and cards & SPADE_ACE:
            return SPADE_ACE, "two-ten-jack.almighty"
        return super().contest(cards, led)

    def loss(self, card: i64, best: i64, rule: str) -> str:
        if card & self.table and not self.calling:
            if card == JOKER:
                return "two-ten-jack.pass.lost"
            if card & TWOS & self.led & (self.trumps | SPADES):
                return "two-ten-jack.same-two.broken"
            if card & SPADES & ~self.led:
                return "two-ten-jack.minus.lost"
        return super().loss(card, best, rule)

    def following(self, card: i64, void: bool) -> str:
        if card == JOKER and not self.calling:
            return "two-ten-jack.pass.played"
        return super().following(card, void)

    def scoring(self) -> i64:
        return HONOURS | TWOS & (self.trumps | SPADES)

    def worth(self, cards: i64) -> i64:
        """At face value, before any reversal."""
        cards &= self.scoring()
        if not cards:
            return 0
        trumps = cards & self.trumps
        spades = cards & SPADES
        plain = cards & ~(trumps | spades)
        plus = 10 * size(trumps & TWO_TEN_JACK) + 5 * size(trumps & ~TWO_TEN_JACK) + size(plain)
        minus = 10 * size(spades & TWO_TEN_JACK) + 5 * size(spades & ~TWO_TEN_JACK & ~SPADE_ACE)
        if spades & SPADE_ACE:
            minus += 15
        return plus - minus

    def reverser(self) -> i64:
        """The seat that has taken all six minus cards, if any has."""
        for seat in range(self.players):
            if self.taken[seat] & MINUS_CARDS == MINUS_CARDS:
                return seat
        return NOBODY

    def points(self, seat: i64) -> i64:
        worth = self.worth(self.taken[seat])
        return worth if self.reverser() == NOBODY else -worth

    def tell_gain(self, seat: i64, cards: i64) -> None:
        if cards & MINUS_CARDS and self.reverser() == seat:
            self.tell(Note("two-ten-jack.reversal.made", seat=Seat(seat), cards=self.names(MINUS_CARDS)))
        key = "two-ten-jack.score.taken" if self.reverser() == NOBODY else "two-ten-jack.reversal.taken"
        worth = self.worth(cards)
        points = self.points(seat)
        self.tell(Note(key, seat=Seat(seat), cards=self.names(cards), worth=worth, points=points))

    def tell_scores(self) -> None:
        if self.reverser() != NOBODY:
            self.tell(Note("two-ten-jack.reversal.scored", seat=Seat(self.reverser())))
        lesser = HONOURS & ~TWO_TEN_JACK
        groups: list[int] = [self.trumps & TWO_TEN_JACK, self.trumps & lesser, self.plain_suits() & HONOURS]
        groups += [SPADE_ACE, SPADES & TWO_TEN_JACK, SPADES & lesser & ~SPADE_ACE]
        for seat in range(self.players):
            if not self.taken[seat] & self.scoring():
                case = "none"
            elif self.reverser() == NOBODY:
                case = "sum"
            else:
                case = "reversed"
            self.tell(self.sum_up(f"two-ten-jack.score.{case}", seat, groups))
