"""红心's counters and pool."""

from typing import final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat, seats
from tutor.rules.bits import bit, indexes, size, zeros
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import HEARTS
from tutor.tricks.rules.position import TrickPosition


@final
class HeartsPosition(TrickPosition):
    def __init__(self, players: i64, fewest: bool) -> None:
        super().__init__(players)
        self.fewest = fewest  # the house rule by which the pool never waits for someone to be clear
        # Both as they were before the deal: nothing is paid until it ends.
        self.counters = zeros(players)
        self.pool: i64 = 0

    def blank(self) -> Position:
        return HeartsPosition(self.players, self.fewest)

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, HeartsPosition)
        super().copy_from(other)
        self.counters = other.counters
        self.pool = other.pool

    def scoring(self) -> i64:
        return HEARTS

    def worth(self, cards: i64) -> i64:
        return -size(cards & HEARTS)

    def hearts(self, seat: i64) -> i64:
        return size(self.taken[seat] & HEARTS)

    def payment(self, seat: i64) -> i64:
        return min(self.hearts(seat), self.counters[seat])

    def full_pool(self) -> i64:
        """The pool once everyone has paid."""
        pool = self.pool
        for seat in range(self.players):
            pool += self.payment(seat)
        return pool

    def settlement(self) -> tuple[i64, str]:
        """The seats that share the pool, as a bit mask, and why."""
        least: i64 = 13  # every heart
        sharers: i64 = 0
        for seat in range(self.players):
            hearts = self.hearts(seat)
            if hearts == size(self.in_play & HEARTS) and not self.fewest:
                return 0, "all-hearts"
            if hearts < least:
                least = hearts
                sharers = 0
            if hearts == least:
                sharers |= bit(seat)
        if not least:
            return sharers, "clear"
        if self.fewest:
            return sharers, "fewest"
        return 0, "nobody-clear"

    def share(self, seat: i64) -> i64:
        sharers, _ = self.settlement()
        if not sharers & bit(seat):
            return 0
        return self.full_pool() // size(sharers)

    def score(self, seat: i64) -> i64:
        return self.share(seat) - self.payment(seat)

    def counters_now(self, seat: i64) -> i64:
        if self.turn != NOBODY:
            return self.counters[seat]
        return self.counters[seat] + self.score(seat)

    def pool_now(self) -> i64:
        pool = self.pool
        for seat in range(self.players):
            pool -= self.counters_now(seat) - self.counters[seat]
        return pool

    def tell_gain(self, seat: i64, cards: i64) -> None:
        self.tell(
            Note("hearts.score.taken", seat=Seat(seat), cards=self.names(cards), count=self.hearts(seat))
        )

    def tell_scores(self) -> None:
        sharers, case = self.settlement()
        pool = self.full_pool()
        self.tell(Note("hearts.pool.paid", before=self.pool, paid=pool - self.pool, pool=pool))
        if sharers:
            sharing = indexes(sharers)
            self.tell(
                Note(
                    f"hearts.pool.{case}",
                    seats=seats(sharing),
                    count=len(sharing),
                    hearts=self.hearts(sharing[0]),
                    pool=pool,
                    share=self.share(sharing[0]),
                )
            )
            if self.pool_now():
                self.tell(Note("hearts.pool.odd", left=self.pool_now()))
        else:
            takers = [seat for seat in range(self.players) if self.hearts(seat)]
            self.tell(Note(f"hearts.pool.{case}", seats=seats(takers), pool=pool))
        for seat in range(self.players):
            self.tell(self.account(seat))

    def account(self, seat: i64) -> Note:
        hearts = self.hearts(seat)
        paid = self.payment(seat)
        share = self.share(seat)
        if share:
            case = "both" if hearts else "shared"
        elif paid < hearts:
            case = "broke"
        elif hearts:
            case = "paid"
        else:
            case = "none"
        return Note(
            f"hearts.score.{case}",
            seat=Seat(seat),
            count=hearts,
            paid=paid,
            share=share,
            before=self.counters[seat],
            after=self.counters_now(seat),
            total=self.score(seat),
        )
