"""The coach's parts for 51. The comment beside a fact gives how many values it has."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Beliefs
from tutor.coach.evaluation import Lapse
from tutor.coach.evidence import Evidence
from tutor.coach.facts import at_least, cap, one_if
from tutor.coach.game_coach import SHARPNESS, GameCoach
from tutor.coach.inference import Inferred
from tutor.coach.players import Judge, Player
from tutor.coach.policy import NEVER, ROW, Policy
from tutor.games.fifty_one.bot import PATIENCE, choose
from tutor.games.fifty_one.rules.position import (
    CALL,
    SWAP,
    SWAP_ALL,
    SWEEP,
    FiftyOnePosition,
    given_by,
    taken_by,
)
from tutor.games.fifty_one.rules.values import HAND, PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import HONOURS, JOKER, suit_at, suit_of, top
from tutor.rules.view import View

TABLES: Final = 9


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, FiftyOnePosition)
        return choose(position, moves, count)


@final
class Winner(Judge):
    def value(self, end: Position, seat: i64) -> float:
        return 1.0 if self.success(end, seat) else 0.0

    def success(self, end: Position, seat: i64) -> bool:
        assert isinstance(end, FiftyOnePosition)
        return end.has_won(seat)


def collecting(cards: i64) -> i64:
    """The suit of which there are the most among some cards, and then the highest."""
    most: i64 = -1
    found: i64 = 0
    for number in range(i64(4)):
        suited = cards >> 13 * number & 0x1FFF
        merit = size(suited) << 13 | suited
        if merit > most:
            most, found = merit, suit_at(number)
    return found


@final
class FiftyOnePolicy(Policy):
    def rate(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, FiftyOnePosition)
        super().rate(position, moves, count)
        if position.round >= PATIENCE:
            # Nothing in the rules ends a deal, so from here on it follows the plain player, who does.
            plain = choose(position, moves, count)
            for index in range(count):
                self.scores[index] = 20.0 if moves[index] == plain else 0.0
        else:
            self._waste_nothing(position, moves, count)
        self._take_most(position, moves, count)
        return self.best_of(count)

    def _waste_nothing(self, position: FiftyOnePosition, moves: vec[i64], count: i64) -> None:
        """No swap leaves the joker on the table, or pays with a fifth card of the suit and keeps a stray."""
        hand = position.hands[position.turn]
        joker = (hand | position.table) & JOKER
        for index in range(count):
            if moves[index] & SWAP:
                after, six = position.hand_after(moves[index]), hand | taken_by(moves[index])
                suit = collecting(six) | JOKER
                if joker & ~after or (size(six & suit) == HAND and after & ~suit):
                    self.scores[index] = NEVER

    def _take_most(self, position: FiftyOnePosition, moves: vec[i64], count: i64) -> None:
        """A 51 wins at once. On a last turn the most points win likeliest, and break a tie in the match."""
        most: i64 = 0
        for index in range(count):
            most = at_least(most, value(position.hand_after(moves[index])))
        if most == PERFECT or position.caller != NOBODY:
            for index in range(count):
                if value(position.hand_after(moves[index])) < most:
                    self.scores[index] = 2 * NEVER

    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        assert isinstance(position, FiftyOnePosition)
        self.width = TABLES
        seat, rows, table = position.turn, self.rows, position.table
        hand = position.hands[seat]
        # 4: a free turn, the first circuit, after a sweep, the last turn
        turn = (
            one_if(position.round == 1) + 2 * one_if(position.swept) + 3 * one_if(position.caller != NOBODY)
        )
        circuit = cap(position.round - 1, 7)  # 8
        nearest: i64 = 0  # 6: the most cards of one suit that another seat has been seen to keep
        threat: i64 = 0  # 11: their points
        ready: i64 = 0  # 3: the seats seen to keep three or more
        rival: i64 = 0  # the most that another seat is known to have, or to reach with one swap
        kept: i64 = 0
        wanted: i64 = 0
        for other in range(position.players):
            if other != seat:
                shown = position.shown[other]
                theirs = collecting(shown) | JOKER
                kept |= shown
                nearest = at_least(nearest, size(shown & theirs))
                threat = at_least(threat, points(shown & theirs) // 5)
                ready += one_if(size(shown & theirs) > 2)
                wanted |= theirs * one_if(size(shown & theirs) > 1)
                if size(shown & theirs) >= HAND - 1:
                    five = shown & theirs | (top(table & theirs) if table & theirs else 0)
                    rival = at_least(rival, points(five if size(five) <= HAND else five & five - 1))
        ready = cap(ready, 2)
        strict = cap(position.call_from, 1)  # 2
        next_shown = position.shown[position.left_of(seat)]
        next_suit = collecting(next_shown) | JOKER
        next_has = size(next_shown & next_suit)  # 6
        loose = position.in_play & ~(kept | position.aside | hand | table)

        for index in range(count):
            move = moves[index]
            after = position.hand_after(move)
            act = cap(move & SWEEP, 1) + 2 * cap(move & CALL, 1)  # 3: a swap or a pass, a sweep, a call
            left = (table | hand) ^ after
            suit = collecting(after)
            cards = after & (suit | JOKER)
            length, total = size(cards), cap(points(cards), PERFECT)  # 6, 52
            spare = after ^ cards
            second = size(spare & collecting(spare)) if spare else spare  # 3
            waiting = cap(size(left & suit), 2)  # 3: more of the suit, left on the table
            gift = left & next_suit
            gifts = cap(gift, 1) + cap(gift & (JOKER | HONOURS), 1)  # 3
            state = (act * 4 + turn) * 6 + length  # 72

            at = index * ROW
            rows[at] = state * 52 + total
            rows[at + 1] = (state * 8 + circuit) * 11 + total // 5
            rows[at + 2] = (state * 10 + cap(threat, 9)) * 11 + total // 5
            rows[at + 3] = ((state * 6 + next_has) * 3 + gifts) * 2 + cap(left & JOKER, 1)
            rows[at + 4] = ((state * 3 + waiting) * 10 + cap(size(loose & suit), 9)) * 2 + cap(
                wanted & suit, 1
            )
            rows[at + 5] = ((state * 6 + nearest) * 3 + ready) * 5 + cap(position.players - 3, 4)
            rows[at + 6] = (
                ((state * 3 + second) * 4 + cap(size(left & wanted), 3)) * 2 + cap(after & JOKER, 1)
            ) * 2 + cap(move & SWAP_ALL, 1)
            rows[at + 7] = ((strict * 3 + act) * 6 + length) * 52 + total
            lead = (1 + cap(at_least(total - rival + 4, 0), 10)) * cap(rival, 1)  # 12
            rows[at + 8] = ((act * 6 + length) * 12 + lead) * 2 + cap(left & JOKER, 1)


def cheaper(position: Position, move: int, other: int) -> bool:
    """Of two swaps between the same suits, the one that gives lower, or takes higher or the joker."""
    if not move & other & SWAP or move == other:
        return False
    given, taken, other_given, other_taken = given_by(move), taken_by(move), given_by(other), taken_by(other)
    alike = suit_of(given) == suit_of(other_given) and (
        taken == JOKER or suit_of(taken) == suit_of(other_taken)
    )
    return alike and given <= other_given and taken >= other_taken


def lapses(position: Position) -> dict[int, Lapse]:
    """Where a swap makes 51, every move that does not."""
    assert isinstance(position, FiftyOnePosition)
    moves = position.moves()
    others = [move for move in moves if value(position.hand_after(move)) < PERFECT]
    return {move: "missed-win" for move in others if len(others) < len(moves)}


@final
class SwapEvidence(Evidence):
    def move_key(self, move: i64) -> i64:
        return SWEEP if move & SWEEP else move


def _layouts(view: View, rng: Random) -> Beliefs:
    return Inferred(SwapEvidence(view, COACH.policy(), SHARPNESS), rng)


COACH: GameCoach = GameCoach(
    name="fifty-one",
    unit="wins",
    outcome="win",
    slight=0.02,
    mistake=0.08,
    big_mistake=0.2,
    plain=Plain,
    learner=FiftyOnePolicy,
    tables=TABLES,
    cheaper=cheaper,
    judge=Winner,
    layouts=_layouts,
    lapses=lapses,
)
