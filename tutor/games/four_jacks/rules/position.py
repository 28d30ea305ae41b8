"""Who takes a trick of 四J, who leads next, and what the jacks cost."""

from typing import final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import JACKS, bottom, lowest_rank, name_of, top
from tutor.tricks.rules.position import TrickPosition


def taking(cards: i64, led: i64) -> tuple[i64, str]:
    strays = cards & ~led
    if not strays:
        return bottom(cards), "four-jacks.lowest"
    equals = lowest_rank(strays)
    # The bits run ♣ ♦ ♥ ♠, which is the order that breaks a tie.
    best = bottom(equals)
    if best == equals:
        return best, "four-jacks.off-suit"
    return best, "four-jacks.tie"


@final
class FourJacksPosition(TrickPosition):
    def __init__(self, players: i64, highest_leads: bool) -> None:
        super().__init__(players)
        self.highest_leads = highest_leads

    def blank(self) -> Position:
        return FourJacksPosition(self.players, self.highest_leads)

    def contest(self, cards: i64, led: i64) -> tuple[i64, str]:
        return taking(cards, led)

    def loss(self, card: i64, best: i64, rule: str) -> str:
        if best & self.led:
            return "four-jacks.lowest.higher"
        if card & self.led:
            return "four-jacks.off-suit.followed"
        if card & lowest_rank(card | best):
            return "four-jacks.tie.higher"
        return "four-jacks.off-suit.higher"

    def after_trick(self, taker: i64) -> i64:
        if not self.highest_leads:
            return taker
        highest = top(self.table & self.led)
        leader = self.player_of(highest)
        if self.telling and self.counts[leader]:
            self.tell(Note("four-jacks.next-lead.highest", seat=Seat(leader), card=name_of(highest)))
        return leader

    def scoring(self) -> i64:
        return JACKS

    def worth(self, cards: i64) -> i64:
        return -size(cards & JACKS)

    def tell_gain(self, seat: i64, cards: i64) -> None:
        jacks = self.names(cards)
        self.tell(Note("four-jacks.score.taken", seat=Seat(seat), cards=jacks, points=self.points(seat)))

    def tell_scores(self) -> None:
        for seat in range(self.players):
            jacks = self.names(self.taken[seat] & JACKS)
            if jacks:
                case = "sum"
            elif seat == self.sitting_out:
                case = "sat-out"
            else:
                case = "none"
            key = f"four-jacks.score.{case}"
            self.tell(Note(key, seat=Seat(seat), cards=jacks, count=len(jacks), total=self.score(seat)))
