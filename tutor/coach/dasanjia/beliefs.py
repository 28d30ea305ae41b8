"""Layouts of the unseen cards, each as likely as the plays and passes so far make it.

A Metropolis chain swaps unseen cards between seats. A seat's moves depend on its own hand alone, so a
swap is judged by replaying the choices of just two seats.
"""

from typing import Final, final

from librt.random import Random
from librt.time import time
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Layouts
from tutor.coach.policy import Policy
from tutor.games.bits import pick, size, zeros
from tutor.games.dasanjia.position import GIVING, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.seating import SEATS
from tutor.games.dasanjia.sets import ALL_CARDS, rank_counts, rank_of
from tutor.games.position import MOST_MOVES, Position
from tutor.games.view import View

# People are not the policy: this share of moves is put down to whim, so no move rules a hand out.
WHIM: Final = 0.06
SHARPNESS: Final = 1.0
MEMORY: Final = 4093  # hands remembered for each seat
SETTLING: Final = 8  # swaps tried for each unseen card before the first layout


@final
class Choice:
    """A move that a seat made, and the position in which it did."""

    def __init__(self, position: DasanjiaPosition, known: i64, move: i64) -> None:
        self.position = position
        self.known = known  # what the seat then held, besides the cards that are still unseen
        self.ranks = rank_counts(move & ALL_CARDS)


def choices_made(view: View) -> list[list[Choice]]:
    known = [view.position.hands[seat] for seat in range(SEATS)]
    choices: list[list[Choice]] = [[] for _ in range(SEATS)]
    while view.before is not None and view.move is not None:
        position = view.before.position
        assert isinstance(position, DasanjiaPosition)
        seat, cards = position.turn, position.spends(view.move)
        known[seat] |= cards
        if position.phase == GIVING:
            known[position.house.exchanges[position.given][1]] &= ~cards
        if position.hidden(seat) and position.phase in (PLAYING, GIVING):
            then = position.copy()
            assert isinstance(then, DasanjiaPosition)
            choices[seat].append(Choice(then, known[seat], view.move))
        view = view.before
    return choices


@final
class Inferred(Layouts):
    def __init__(self, view: View, chance: Random, policy: Policy) -> None:
        super().__init__(view.position, chance)
        self.policy = policy
        self.choices = choices_made(view)
        self.moves = zeros(MOST_MOVES)
        self.hands_met = zeros(SEATS * MEMORY)
        self.fits_met = vec[float]([0.0] * (SEATS * MEMORY))
        # Each seat's unseen cards in the present layout, and last those that are in no hand.
        self.held = zeros(SEATS + 1)
        self.fits = vec[float]([1.0] * (SEATS + 1))
        self.informed = any(self.choices[seat] and self.known.hidden(seat) for seat in range(SEATS))
        self.swaps = size(self.known.unseen) // 2 + 2
        self.settled = False

    def settle(self, deadline: float) -> None:
        self.settled = True
        if not self.informed:
            return
        start = self.known.copy()
        super().deal(start)
        for seat in range(SEATS):
            self.held[seat] = start.hands[seat] & self.known.unseen
            self.fits[seat] = self._fit(seat, self.held[seat])
        self.held[SEATS] = start.unseen
        for _ in range(SETTLING * size(self.known.unseen)):
            if time() > deadline:
                return
            self._swap()

    def deal(self, into: Position) -> None:
        if not self.informed:
            super().deal(into)
            return
        if not self.settled:
            self.settle(float("inf"))
        for _ in range(self.swaps):
            self._swap()
        into.become(self.known)
        for seat in range(SEATS):
            into.reveal(seat, self.held[seat])

    def _swap(self) -> None:
        held, fits, known = self.held, self.fits, self.known
        card = pick(known.unseen, self.chance)
        other_card = pick(known.unseen, self.chance)
        seat, other = self._holder(card), self._holder(other_card)
        if seat == other or rank_of(card) == rank_of(other_card):
            return
        if (seat < SEATS and known.barred[seat] & other_card) or (
            other < SEATS and known.barred[other] & card
        ):
            return
        both = card | other_card
        needed = self.chance.random() * fits[seat] * fits[other]
        fit = self._fit(seat, held[seat] ^ both)
        if fit < needed:
            return
        other_fit = self._fit(other, held[other] ^ both)
        if fit * other_fit >= needed:
            held[seat], held[other] = held[seat] ^ both, held[other] ^ both
            fits[seat], fits[other] = fit, other_fit

    def _holder(self, card: i64) -> i64:
        seat: i64 = 0
        while not self.held[seat] & card:
            seat += 1
        return seat

    def _fit(self, seat: i64, cards: i64) -> float:
        """The chance that a seat with these unseen cards would have played as it did."""
        if seat == SEATS or not cards:
            return 1.0
        ranks = rank_counts(cards)
        slot = seat * MEMORY + ranks % MEMORY
        if self.hands_met[slot] == ranks:
            return self.fits_met[slot]
        policy, moves = self.policy, self.moves
        fit = 1.0
        for choice in self.choices[seat]:
            position = choice.position
            position.unseen |= position.hands[seat]
            position.hands[seat] = choice.known | cards
            count = position.legal(moves)
            if count > 1:
                policy.soften(count, policy.rate(position, moves, count), SHARPNESS)
                odds = 0.0
                for index in range(count):
                    if rank_counts(moves[index] & ALL_CARDS) == choice.ranks:
                        odds = policy.odds[index]
                fit *= (1 - WHIM) * odds + WHIM / float(count)
        self.hands_met[slot], self.fits_met[slot] = ranks, fit
        return fit
