"""What a 打三家 player takes in before he moves."""

from functools import cached_property

from tutor.coach.playbook import Glance
from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.rules.position import GIVING, PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import RIGHT, SEATS, nearest
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, above, is_mixed, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position

import os

HIGHER, PAIR, TRIPLE = map(int, os.environ.get("WIN", "2 9 0").split())


class DasanjiaGlance(Glance):
    position: DasanjiaPosition

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        position = self.position
        self.counts = [position.counts[seat] for seat in range(SEATS)]
        self.leads = position.phase == PLAYING and not position.top
        self.follows = position.top != 0
        self.others_cards = (position.unseen | sum(position.hands)) & ~self.hand
        self.sets = ranks_in(self.hand)
        self.next = position.next_player(self.seat)
        self.headwind = position.headwind()
        around = [(self.seat + position.house.step * step) % SEATS for step in range(1, SEATS)]
        self.partners = [seat for seat in around[1::2] if self.counts[seat]]
        self.opponents = [seat for seat in around[::2] if self.counts[seat]]
        self.plays = (
            [move for move in self.moves if move != PASS and not is_mixed(move)]
            if position.phase == PLAYING
            else []
        )

    def is_partner(self, seat: int) -> bool:
        return seat != NOBODY and seat != self.seat and (seat - self.seat) % 2 == 0

    def is_opponent(self, seat: int) -> bool:
        return seat != NOBODY and (seat - self.seat) % 2 == 1

    def who(self, seat: int) -> Note:
        """A seat with its side: "your partner, Seat 2"."""
        side = "self" if seat == self.seat else "partner" if self.is_partner(seat) else "opponent"
        return Note(f"advice-dasanjia.who.{side}", seat=Seat(seat))

    @property
    def payer(self) -> int:
        """Who is to get the card that the mover gives back."""
        position = self.position
        return position.house.exchanges[position.given][1] if position.phase == GIVING else NOBODY

    def going_out(self) -> int | None:
        return self.hand if self.position.phase == PLAYING and self.hand in self.moves else None

    def higher(self, cards: int) -> int:
        return size(self.others_cards & above(rank_of(cards)))

    def is_winner(self, cards: int) -> bool:
        count = size(cards)
        return (
            self.higher(cards) <= HIGHER
            or (count == 2 and rank_of(cards) >= PAIR)
            or (count > 2 and rank_of(cards) >= TRIPLE)
        )

    def splits(self, cards: int) -> bool:
        return cards != self.hand & of_rank(rank_of(cards)) and not cards & TRIBUTE_CARDS

    @cached_property
    def big(self) -> int:
        cards = self.hand & TRIBUTE_CARDS
        for same in self.sets:
            if self.higher(same) <= 2:
                cards |= same
        return cards

    @cached_property
    def small(self) -> list[int]:
        return [cards for cards in self.sets if not cards & self.big]

    @cached_property
    def small2(self) -> list[int]:
        return [cards for cards in self.small if size(cards) < 3 and rank_of(cards) < ACE]

    @cached_property
    def winners(self) -> list[int]:
        return [cards for cards in self.sets if self.is_winner(cards)]

    @cached_property
    def losers(self) -> list[int]:
        return [cards for cards in self.sets if not self.is_winner(cards)]

    @cached_property
    def whole(self) -> list[int]:
        return [cards for cards in self.plays if not self.splits(cards)]

    @cached_property
    def wind_if_out(self) -> int:
        position = self.position
        first = position.out[0] if position.finished else self.seat
        return nearest(first, RIGHT, position.holding & ~(1 << self.seat))

    @cached_property
    def next_headwind(self) -> int:
        """Who is 顶风 once the present one has gone out."""
        position = self.position
        return nearest(self.headwind, RIGHT, position.holding) if position.finished else NOBODY
