"""What the trained player of a trick game looks at. The four games share this, each with its own weights.

Each fact is a small number, and each table is indexed by a few of them. The comment beside a fact gives
how many values it has.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, few, one_if
from tutor.coach.players import Judge
from tutor.coach.policy import ROW, Policy
from tutor.rules.bits import lowest, size
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS, HEARTS, JOKER, MINUS_CARDS, SPADES, suit_of
from tutor.tricks.rules.position import CALL, DOWN, TrickPosition
from tutor.tricks.rules.trumps import TrumpPosition

TABLES: Final = 14


@final
class Unscathed(Judge):
    """For the games in which every scoring card is a penalty."""

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, TrickPosition)
        return not end.taken[seat] & end.scoring()


def weight(points: i64) -> i64:
    """Some points as one of 13: 6 is none."""
    amount = at_least(points, -points)
    steps = cap(amount, 3) + one_if(amount >= 5) + one_if(amount >= 10) + one_if(amount >= 20)
    return 6 + steps if points > 0 else 6 - steps


def role(position: TrickPosition, card: i64) -> i64:
    """A plain suit, trumps, the game's special suit or the joker: 4."""
    special = card & SPADES if position.trumps else card & HEARTS
    return one_if(card & position.trumps != 0) + 2 * one_if(special != 0) + 3 * one_if(card == JOKER)


def taker(position: TrickPosition, cards: i64, led: i64) -> i64:
    """Which of some cards would take the trick; 0 if the rules cannot say until one has been led."""
    if position.led:
        return position.ruling(cards)[0]
    if isinstance(position, TrumpPosition):
        return position.contest(cards, led)[0]
    return 0


def cheaper(position: Position, move: int, other: int, *, unwanted: int, low_takes: bool = False) -> bool:
    """Of two cards of a suit that fare alike in this trick, whether `move` leaves the better one in hand.

    That is the stronger, except in the `unwanted` suits, whose tricks a player would rather not take.
    """
    assert isinstance(position, TrickPosition)
    suit = suit_of(move)
    if move == other or (move | other) & ~suit:
        return False
    takes, other_takes = (
        not position.led or taker(position, position.table | card, position.led) == card
        for card in (move, other)
    )
    gain = position.worth(move) - position.worth(other)
    if takes != other_takes or (gain < 0 if takes else gain > 0):
        return False
    weaker = (move > other) == low_takes
    if not takes or position.waiting == 1:
        return weaker != bool(suit & unwanted)
    # The trick is still open, so its outcome is the same only if no card lies between the two.
    between = position.unplayed() & ~position.hands[position.turn] & abs(move - other)
    return weaker and not gain and (not between or bool(position.led and not suit & unwanted))


@final
class TrickPolicy(Policy):
    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        assert isinstance(position, TrickPosition)
        self.width = TABLES
        seat, rows, scoring = position.turn, self.rows, position.scoring()
        hand = position.hands[seat]
        out = position.unplayed() & ~hand
        to_come = cap(at_least(position.waiting - 1, 0), 3)  # 4
        held = few(position.counts[seat]) + one_if(position.counts[seat] > 9)  # 7
        table = weight(position.worth(position.table))  # 13
        own = position.taken[seat] & scoring
        untouched: i64 = 0  # 3: the others who have taken nothing that scores
        for other in range(position.players):
            untouched += one_if(other != seat and not position.taken[other] & scoring)
        standing = cap(size(own), 2) * 3 + cap(untouched, 2)  # 9
        # 5: how near this seat is to all the minus cards
        minus = cap(size(own & MINUS_CARDS), 4) * one_if(
            not position.gone & ~position.table & MINUS_CARDS & ~own
        )
        prize = position.stock_top()
        stock = cap(position.stock_size(), 1)  # 13: none, or the top card's role and height
        if prize:
            stock = 1 + role(position, prize) * 3 + lowest(prize) % 13 // 5
        players = cap(position.players - 2, 4)  # 5
        left = few(size(out & scoring))  # 6

        for index in range(count):
            move = moves[index]
            card = move & ALL_CARDS
            suit = suit_of(card)
            led = position.led or suit
            mode = one_if(position.led != 0) + one_if(not card & led)  # 3: leading, following, discarding
            kind, rank = role(position, card), lowest(card) % 13  # 4, 13
            higher, lower = few(size(out & suit & -card)), few(size(out & suit & card - 1))  # 6 each
            length = few(size(hand & suit))  # 6
            mine_above, mine_below = (
                cap(size(hand & suit & -card) - 1, 2),
                cap(size(hand & suit & card - 1), 2),
            )
            worth = weight(position.worth(card))  # 13
            takes = one_if(not position.led or taker(position, position.table | card, led) == card)

            # What is known of those still to play.
            voids: i64 = 0
            answers: i64 = 0
            forced: i64 = 0
            other, waiting = seat, position.waiting
            while waiting > 1:
                other, waiting = position.next_player(other), waiting - 1
                known = position.shown[other]
                if known & led:
                    answers |= known & (led | JOKER)
                    if not known & led & ~scoring:
                        forced |= known & led & -(known & led)
                elif not out & led & ~position.barred[other] or size(known) == position.counts[other]:
                    voids += 1
                    answers |= known
            voids = cap(voids, 2)  # 3
            fate = takes  # 3: it loses, it takes the trick so far, or a known card may overtake it
            if takes and answers:
                fate += one_if(taker(position, position.table | card | answers, led) != card)
            play = mode * 3 + fate  # 9
            special = one_if(move & CALL != 0) + 2 * one_if(move & DOWN != 0)  # 3
            at_stake = cap(size(out & suit & scoring), 3)  # 4
            guards = cap(size((hand ^ card) & suit & scoring), 2)  # 3
            pairs = cap(size(own & suit), 2)  # 3

            at = index * ROW
            rows[at] = (((kind * 13 + rank) * 9 + play) * 4 + to_come) * 3 + special
            rows[at + 1] = ((play * 13 + table) * 13 + worth) * 4 + to_come
            rows[at + 2] = (((play * 6 + higher) * 6 + lower) * 4 + to_come) * 4 + kind
            rows[at + 3] = (((play * 6 + length) * 4 + kind) * 7 + held) * 4 + at_stake
            rows[at + 4] = (((play * 3 + voids) * 6 + higher) * 6 + lower) * 7 + held
            rows[at + 5] = (((mode * 4 + kind) * 13 + rank) * 6 + length) * 7 + held
            rows[at + 6] = ((play * 9 + standing) * 13 + table) * 6 + left
            rows[at + 7] = ((play * 13 + stock) * 4 + kind) * 13 + worth
            rows[at + 8] = (
                ((((mode * 3 + mine_above) * 3 + mine_below) * 6 + higher) * 6 + lower) * 8 + takes * 4 + kind
            )
            rows[at + 9] = (
                ((play * 13 + weight(position.worth(forced))) * 4 + kind) * 12 + to_come * 3 + voids
            )
            rows[at + 10] = (((play * 5 + players) * 4 + kind) * 6 + higher) * 6 + lower
            rows[at + 11] = (((play * 13 + worth) * 5 + minus) * 3 + pairs) * 4 + kind
            rows[at + 12] = (
                ((((mode * 13 + rank) * 3 + guards) * 4 + at_stake) * 4 + kind) * 4
                + takes * 2
                + cap(stock, 1)
            )
            rows[at + 13] = (((play * 13 + table) * 4 + kind) * 6 + higher) * 2 + cap(to_come, 1)
