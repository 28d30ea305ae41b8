"""Who takes a trick of 拿画牌, and what the pictures count."""

from typing import final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import JACKS, JOKER, KINGS, PICTURES, QUEENS, SPADE_ACE, SPADES, suit_at, top
from tutor.tricks.rules.trumps import TrumpPosition


def in_sets(cards: i64) -> i64:
    """The pictures that make a whole K, Q and J of one suit."""
    # Shifting lays each queen and each king over the jack of its suit.
    jacks = cards & (cards >> 1) & (cards >> 2) & JACKS
    return jacks | jacks << 1 | jacks << 2


@final
class PictureTakingPosition(TrumpPosition):
    def __init__(self, players: i64, ace_alone: bool) -> None:
        super().__init__(players)
        self.ace_alone = ace_alone  # the house rule by which no other spade beats trumps

    def blank(self) -> Position:
        return PictureTakingPosition(self.players, self.ace_alone)

    def contest(self, cards: i64, led: i64) -> tuple[i64, str]:
        if cards & JOKER:
            return JOKER, "picture-taking.joker"
        if self.ace_alone and cards & SPADE_ACE:
            return SPADE_ACE, "picture-taking.spade-ace"
        if not self.ace_alone and cards & SPADES:
            return top(cards & SPADES), "picture-taking.spades"
        return super().contest(cards, led)

    def scoring(self) -> i64:
        return PICTURES

    def worth(self, cards: i64) -> i64:
        if not cards & PICTURES:
            return 0
        sets = in_sets(cards)
        odd = cards & ~sets
        singly = 20 * size(odd & KINGS) + 10 * size(odd & QUEENS) + 5 * size(odd & JACKS)
        return 50 * size(sets & JACKS) + singly

    def tell_gain(self, seat: i64, cards: i64) -> None:
        taker = Seat(seat)
        self.tell(
            Note("picture-taking.score.taken", seat=taker, cards=self.names(cards), points=self.points(seat))
        )
        for index in range(4):
            made = in_sets(self.taken[seat]) & suit_at(index)
            if made & cards:
                self.tell(Note("picture-taking.set.made", seat=taker, cards=self.names(made)))

    def tell_scores(self) -> None:
        for seat in range(self.players):
            sets = in_sets(self.taken[seat])
            groups: list[int] = [sets & suit_at(index) for index in range(4)]
            groups += [KINGS & ~sets, QUEENS & ~sets, JACKS & ~sets]
            case = "sum" if self.score(seat) else "none"
            self.tell(self.sum_up(f"picture-taking.score.{case}", seat, groups))
