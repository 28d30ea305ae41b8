"""What the mover can read off the table for certain: who is where, and what they could hold."""

from tutor.games.dasanjia.rules.position import PASS, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import RANK_COUNT, TRIBUTE_CARDS, above, is_mixed, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.view import View


class Reading:
    def __init__(self, view: View) -> None:
        position = view.position
        assert isinstance(position, DasanjiaPosition)
        self.position = position
        self.seat = position.turn
        self.hand = position.hands[self.seat]
        self.moves = position.moves()
        self.plays = [move for move in self.moves if move != PASS]
        self.others: list[int] = []  # who still have cards, in the order in which they will play
        other = position.next_player(self.seat)
        while other != self.seat and other not in self.others:
            self.others.append(other)
            other = position.next_player(other)
        self.next = self.others[0]
        self.partners = [other for other in self.others if self.is_partner(other)]
        self.opponents = [other for other in self.others if not self.is_partner(other)]

    def is_partner(self, seat: int) -> bool:
        return (seat - self.seat) % 2 == 0

    def count(self, seat: int) -> int:
        return self.position.counts[seat]

    def goes_out(self, cards: int) -> bool:
        return cards == self.hand

    def is_whole(self, cards: int) -> bool:
        """Whether the cards are all that the hand holds of one rank."""
        return cards == self.hand & of_rank(rank_of(cards))

    def splits(self, cards: int) -> int:
        """The pair or larger set that playing these cards breaks up, if any. 贡牌 are meant to go singly."""
        same = self.hand & of_rank(rank_of(cards))
        return same if same & ~cards and not same & TRIBUTE_CARDS else 0

    def lower(self, cards: int) -> list[int]:
        """The legal plays of as many cards and a lower rank, lowest first, that use no 会."""
        return [
            play
            for play in self.plays
            if size(play) == size(cards) and rank_of(play) < rank_of(cards) and not is_mixed(play)
        ]

    def possible(self, seat: int) -> int:
        """Every card that a seat might hold."""
        position = self.position
        return position.hands[seat] | (
            position.unseen & ~position.barred[seat] if position.hidden(seat) else 0
        )

    def answers(self, seat: int, cards: int) -> list[int]:
        """The ranks at which a seat might beat a set. It surely cannot at any other."""
        known, possible, hidden = self.position.hands[seat], self.possible(seat), self.position.hidden(seat)
        found = []
        for rank in range(rank_of(cards) + 1, RANK_COUNT):
            usable = of_rank(rank) | (TRIBUTE_CARDS & above(rank) if self.position.house.wild else 0)
            most = size(known & usable) + min(hidden, size(possible & ~known & usable))
            if possible & of_rank(rank) and most >= size(cards):
                found.append(rank)
        return found

    def beating(self, cards: int) -> list[int]:
        """The ranks at which anyone else, partner or not, might beat a set."""
        return sorted({rank for seat in self.others for rank in self.answers(seat, cards)})

    def is_unbeatable(self, cards: int) -> bool:
        """Whether no opponent can beat a set, however the unseen cards lie."""
        return not any(self.answers(seat, cards) for seat in self.opponents)

    def yet_to_answer(self, seat: int) -> bool:
        """Whether a seat will still have a turn at the set on the table if the mover passes."""
        return bool(self.position.waiting >> seat & 1)

    def ward(self) -> int | None:
        """The partner, close to a fifth 条, whom 顶风 can reach only once the mover has gone out."""
        position, partner = self.position, (self.seat - 2) % SEATS
        marks = position.house.marks
        if not position.finished or not self.count(partner) or marks[partner] < max(3, marks[self.seat] + 1):
            return None
        # The seat on 大贡's left is always 背风, so the wind stops short of it.
        return partner if (position.out[0] - self.seat) % SEATS <= 2 else None


def ranks_in(cards: int) -> list[int]:
    """Some cards as their sets, lowest first."""
    return [same for rank in range(RANK_COUNT) if (same := cards & of_rank(rank))]
