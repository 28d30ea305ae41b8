"""The coach's parts for 第一张. The comment beside a fact gives how many values it has."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, few, one_if
from tutor.coach.kit import Kit
from tutor.coach.plain.page_one import choose
from tutor.coach.players import InCredit, Player
from tutor.coach.policy import ROW, Policy
from tutor.games.bits import lowest, size
from tutor.games.page_one.position import CALL, PageOnePosition
from tutor.games.position import Position
from tutor.games.suits import JOKER, suit_at, suit_of

TABLES: Final = 7


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, PageOnePosition)
        return choose(position, moves, count)


@final
class PageOnePolicy(Policy):
    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        assert isinstance(position, PageOnePosition)
        self.width = TABLES
        seat, rows = position.turn, self.rows
        hand = position.hands[seat]
        out = position.in_play & ~(hand | position.aside | position.played)
        held = few(position.counts[seat])  # 6
        to_come: i64 = 0
        rival = position.left_of(seat)
        for other in range(position.players):
            if other != seat:
                to_come += one_if(not position.trick[other])
                if position.counts[other] < position.counts[rival]:
                    rival = other
        to_come = cap(to_come, 3)  # 4
        rival_has = few(position.counts[rival])  # 6
        rival_may = position.may_hold(rival) & ~hand
        owner_has = few(position.counts[at_least(position.owner, 0)]) * cap(position.played, 1)  # 6
        joker = cap(hand & JOKER, 1)

        for index in range(count):
            move = moves[index]
            card = position.spends(move)
            suit = suit_of(card) & ~JOKER
            # 5: a draw, the joker, a lead, a card that is winning, one that is not
            play = cap(card, 1) + cap(suit, 1) * (1 + cap(position.played, 1) + one_if(card < position.best))
            higher, length = few(size(out & suit & -card)), few(size(hand & suit))  # 6 each
            mine_above = cap(size((hand ^ card) & suit & -card), 2)  # 3
            rank = at_least(lowest(card), 0) % 13
            fits = cap(size(rival_may & suit), 1) + cap(
                size(rival_may & suit) * 10 // (size(rival_may) + 1), 4
            )  # 6
            suits: i64 = 0  # 5: those that the hand can still follow
            for number in range(4):
                suits += cap((hand ^ card) & suit_at(number), 1)
            forgets = one_if(card != 0 and position.counts[seat] == 2 and not move & CALL)

            at = index * ROW
            rows[at] = forgets
            rows[at + 1] = (((play * 6 + higher) * 4 + to_come) * 6 + held) * 6 + mine_above * 2 + joker
            rows[at + 2] = (((play * 6 + length) * 6 + held) * 5 + suits) * 6 + higher
            rows[at + 3] = (((play * 6 + fits) * 6 + rival_has) * 6 + held) * 2 + cap(
                position.trick[rival], 1
            )
            rows[at + 4] = (((play * 6 + owner_has) * 6 + held) * 4 + to_come) * 6 + rival_has
            rows[at + 5] = (((play * 13 + rank) * 3 + mine_above) * 4 + to_come) * 6 + held
            rows[at + 6] = ((play * 14 + size(out & suit)) * 6 + length) * 6 + rival_has


KIT = Kit(
    name="page-one",
    unit="wins",
    outcome="win",
    slight=0.015,
    mistake=0.07,
    big_mistake=0.18,
    plain=Plain,
    learner=PageOnePolicy,
    tables=TABLES,
    judge=InCredit,
)
