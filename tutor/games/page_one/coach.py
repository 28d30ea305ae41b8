"""The coach's parts for 第一张. The comment beside a fact gives how many values it has."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Beliefs
from tutor.coach.evaluation import Lapse
from tutor.coach.evidence import Evidence
from tutor.coach.facts import at_least, cap, few, one_if
from tutor.coach.game_coach import SHARPNESS, GameCoach
from tutor.coach.inference import Redealt
from tutor.coach.players import InCredit, Player
from tutor.coach.policy import NEVER, ROW, Policy
from tutor.games.page_one.bot import choose
from tutor.games.page_one.rules.position import PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import JOKER, suit_at, suit_of, top
from tutor.rules.view import View

TABLES: Final = 11


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, PageOnePosition)
        return choose(position, moves, count)


def follows(position: PageOnePosition, seat: i64, out: i64, suit: i64) -> i64:
    """In hundredths, the chance that a seat with a short hand holds a suit. `out` is what it may hold."""
    if position.shown[seat] & suit:
        return 100
    backs = position.backs
    lacks: i64 = 100
    for place in range(backs.end(seat) - cap(backs.counts[seat], 4), backs.end(seat)):
        possible = out & ~backs.barred[place]
        lacks -= lacks * size(possible & suit) // at_least(size(possible), 1)
    return 100 - lacks


@final
class PageOnePolicy(Policy):
    def rate(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, PageOnePosition)
        best = super().rate(position, moves, count)
        if position.counts[position.turn] != 2:
            return best
        for index in range(count):
            if position.forgets_call(moves[index]):
                self.scores[index] = NEVER
        return self.best_of(count)

    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        assert isinstance(position, PageOnePosition)
        self.width = TABLES
        seat, rows = position.turn, self.rows
        hand, own = position.hands[seat], position.counts[seat]
        out = position.in_play & ~(hand | position.aside | position.played)
        held = few(own)  # 6
        to_come: i64 = 0
        ahead: i64 = 0  # those who will have fewer cards after this trick, if they need not draw
        level: i64 = 0
        rival = other = position.left_of(seat)
        while other != seat:
            waits = one_if(not position.trick[other])
            to_come += waits
            ahead += one_if(position.counts[other] - waits < own - 1)
            level += one_if(position.counts[other] - waits == own - 1)
            if position.counts[other] < position.counts[rival]:
                rival = other
            other = position.left_of(other)
        to_come = cap(to_come, 3)  # 4
        race = cap(ahead, 2) * 3 + cap(level, 2)  # 9
        rival_has, rival_played = few(position.counts[rival]), cap(position.trick[rival], 1)  # 6, 2
        owner_has = few(position.counts[at_least(position.owner, 0)]) * cap(position.played, 1)  # 6
        joker = cap(hand & JOKER, 1)
        stock = cap(position.stock_size // 8, 3) * 2 + cap(position.shuffles, 1)  # 8

        last_suit: i64 = -1
        fits: i64 = 0  # 6: how likely the rival is to hold the suit
        voids: i64 = 0  # 3: the short hands still to play that cannot hold it
        for index in range(count):
            move = moves[index]
            card = position.spends(move)
            suit = suit_of(card) & ~JOKER
            if suit != last_suit and not position.suit:
                last_suit, voids = suit, 0
                fits = (follows(position, rival, out, suit) + 19) // 20
                for other in range(position.players):
                    if other != seat and position.counts[other] <= own + 1:
                        voids += one_if(not suit & (position.shown[other] | out & ~position.barred[other]))
                voids = cap(voids, 2)
            # 5: a draw, the joker, a lead, a card that is winning, one that is not
            play = cap(card, 1) + cap(suit, 1) * (1 + cap(position.suit, 1) + one_if(card < position.best))
            left, over = size(out & suit), size(out & suit & -card)
            higher, length = few(over), few(size(hand & suit))  # 6 each
            height = over * 7 // (left + 1) + cap(over, 1)  # 8: the share of the suit that beats it
            kept = hand ^ card
            mine_above = cap(size(kept & suit & -card), 2)  # 3
            suits: i64 = 0  # 5: those that the hand can still follow
            first: i64 = 7  # 8 each: the heights of the best cards of its two best suits
            second: i64 = 7
            for number in range(4):
                each = suit_at(number)
                if kept & each:
                    suits += 1
                    above = size(out & each & -top(kept & each))
                    best = above * 7 // (size(out & each) + 1) + cap(above, 1)
                    first, second = cap(first, best), cap(second, at_least(first, best))
            forgets = one_if(position.forgets_call(move))
            state = play * 6 + held  # 30

            at = index * ROW
            rows[at] = forgets
            rows[at + 1] = ((state * 8 + height) * 4 + to_come) * 6 + mine_above * 2 + joker
            rows[at + 2] = ((state * 6 + length) * 5 + suits) * 2 + joker
            rows[at + 3] = (((state * 6 + fits) * 6 + rival_has) * 2 + rival_played) * 3 + voids
            rows[at + 4] = ((state * 6 + owner_has) * 4 + to_come) * 6 + rival_has
            rows[at + 5] = ((state * 8 + first) * 8 + second) * 2 + joker
            rows[at + 6] = ((play * 14 + left) * 6 + length) * 6 + rival_has
            rows[at + 7] = (state * 9 + race) * 8 + height
            rows[at + 8] = (state * 9 + race) * 8 + first
            rows[at + 9] = ((play * 8 + stock) * 14 + left) * 3 + cap(ahead, 2)
            rows[at + 10] = (state * 6 + higher) * 4 + to_come


def cheaper(position: Position, move: int, other: int) -> bool:
    """The lower of two cards of a suit, if the trick must go the same way after either."""
    assert isinstance(position, PageOnePosition)
    seat, low, high = position.turn, position.spends(move), position.spends(other)
    if not 0 < low < high or (move ^ other) & ~suit_of(low):
        return False
    if low < position.best:
        return high < position.best
    out = position.in_play & ~(position.hands[seat] | position.aside | position.played)
    return position.trick[position.left_of(seat)] != 0 or not out & high - low


def lapses(position: Position) -> dict[int, Lapse]:
    """Leaving out the call is a foul, even where taking up the cards would happen to pay."""
    assert isinstance(position, PageOnePosition)
    return {move: "foul" for move in position.moves() if position.forgets_call(move)}


def _layouts(view: View, rng: Random) -> Beliefs:
    return Redealt(Evidence(view, COACH.policy(), SHARPNESS), rng)


COACH: GameCoach = GameCoach(
    name="page-one",
    unit="wins",
    outcome="win",
    slight=0.015,
    mistake=0.07,
    big_mistake=0.18,
    plain=Plain,
    learner=PageOnePolicy,
    tables=TABLES,
    cheaper=cheaper,
    judge=InCredit,
    layouts=_layouts,
    lapses=lapses,
)
