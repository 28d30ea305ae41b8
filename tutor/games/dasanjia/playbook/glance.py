"""What a 打三家 player takes in before he moves."""

from functools import cached_property

from tutor.coach.playbook import Glance
from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.rules.position import GIVING, PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import RIGHT, SEATS, nearest, side_of
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, above, is_mixed, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position

JACK = ACE - 3
QUEEN = ACE - 2
FEW = 2  # a card that no more than this many cards can beat is as good as a 贡牌


class DasanjiaGlance(Glance):
    position: DasanjiaPosition

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        position = self.position
        self.counts = [position.counts[seat] for seat in range(SEATS)]
        self.leads = position.phase == PLAYING and not position.top
        self.follows = position.top != 0 and position.phase == PLAYING
        self.others_cards = (position.unseen | sum(position.hands)) & ~self.hand
        self.sets = ranks_in(self.hand)
        self.next = position.next_player(self.seat)
        self.headwind = position.headwind()
        around = [(self.seat + position.house.step * step) % SEATS for step in range(1, SEATS)]
        self.partners = [seat for seat in around[1::2] if self.counts[seat]]
        self.opponents = [seat for seat in around[::2] if self.counts[seat]]

    # The table.

    def is_partner(self, seat: int) -> bool:
        return seat not in (NOBODY, self.seat) and (seat - self.seat) % 2 == 0

    def is_opponent(self, seat: int) -> bool:
        return seat != NOBODY and (seat - self.seat) % 2 == 1

    def who(self, seat: int) -> Note:
        """A seat with its side: "your partner, Seat 2"."""
        side = "self" if seat == self.seat else "partner" if self.is_partner(seat) else "opponent"
        return Note(f"advice-dasanjia.who.{side}", seat=Seat(seat))

    def to_speak(self, seats: list[int]) -> list[int]:
        """Those who have yet to pass on the cards on the table."""
        return [seat for seat in seats if self.position.waiting >> seat & 1]

    def shortest(self, seats: list[int]) -> int:
        return min(seats, key=self.counts.__getitem__)

    @property
    def payer(self) -> int:
        """Who is to get the card that the mover gives back."""
        position = self.position
        return position.house.exchanges[position.given][1] if position.phase == GIVING else NOBODY

    @property
    def heir(self) -> int:
        """Who leads next if the cards on the table are not beaten."""
        position, owner = self.position, self.position.owner
        if not self.follows or self.counts[owner]:
            return owner
        if position.house.partner_inherits and position.holding & side_of(owner):
            return nearest(owner, position.house.step, position.holding & side_of(owner))
        return position.next_player(owner)

    @property
    def next_headwind(self) -> int:
        """Who is 顶风 once the present one has gone out."""
        position = self.position
        return nearest(self.headwind, RIGHT, position.holding) if position.finished else NOBODY

    # The hand.

    def higher(self, cards: int) -> int:
        """How many cards in other hands outrank these."""
        return size(self.others_cards & above(rank_of(cards)))

    def is_sure(self, cards: int) -> bool:
        """Whether no higher set of the size is left, or no opponent has that many cards."""
        count = size(cards)
        if all(self.counts[seat] < count for seat in self.opponents):
            return True
        if self.position.house.wild:
            return self.higher(cards) < count
        return all(size(same) < count for same in ranks_in(self.others_cards & above(rank_of(cards))))

    @cached_property
    def big(self) -> int:
        """大牌: the 贡牌, and any card that has come to be as good."""
        return sum(same for same in self.sets if same & TRIBUTE_CARDS or self.higher(same) <= FEW)

    @cached_property
    def small(self) -> list[int]:
        """杂牌: the sets that are not big, lowest first."""
        return [same for same in self.sets if not same & self.big]

    @cached_property
    def low(self) -> list[int]:
        """小牌: the singles and pairs among those that are below a jack."""
        return [same for same in self.small if size(same) <= 2 and rank_of(same) < JACK]

    @property
    def lone(self) -> list[int]:
        return [same for same in self.small if size(same) == 1]

    @property
    def shortfall(self) -> int:
        """How many low plays have no big card to win them a lead."""
        return len(self.low) - size(self.big)

    # The moves.

    @cached_property
    def plays(self) -> list[int]:
        """The legal plays that use no 会, cheapest first."""
        moves = self.moves if self.position.phase == PLAYING else []
        return [move for move in moves if move != PASS and not is_mixed(move)]

    @cached_property
    def whole(self) -> list[int]:
        return [cards for cards in self.plays if not self.splits(cards)]

    def splits(self, cards: int) -> bool:
        """Big cards are meant to go singly, so parting them does not count."""
        return cards != self.hand & of_rank(rank_of(cards)) and not cards & self.big

    def going_out(self) -> int | None:
        return self.hand if self.position.phase == PLAYING and self.hand in self.moves else None
