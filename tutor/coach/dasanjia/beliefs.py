"""Layouts of the unseen cards, each as likely as the plays and passes so far make it.

A Metropolis chain swaps unseen cards between seats. A seat's moves depend on its own hand alone, so a
swap is judged by replaying the choices of just two seats. Late in a deal, likely layouts are separated
by unlikely ones, so chains that heed the evidence less run alongside and hand their layouts down
(parallel tempering).
"""

import math
from typing import Final, final

from librt.random import Random
from librt.time import time
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Layouts
from tutor.coach.policy import Policy
from tutor.games.bits import size, spread, zeros
from tutor.games.dasanjia.position import GIVING, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.seating import SEATS
from tutor.games.dasanjia.sets import ALL_CARDS, rank_counts
from tutor.games.position import MOST_MOVES, Position
from tutor.games.view import View

# People are not the policy: this share of moves is put down to whim, so no move rules a hand out.
WHIM: Final = 0.08
SHARPNESS: Final = 0.7
MEMORY: Final = 4093  # hands remembered for each seat
SHARP_BELOW: Final = 24  # unseen cards at which the evidence grows sharp enough to trap one chain
SETTLING: Final[i64] = 64  # stirs before the first layout
SWAPS: Final = 8  # tried by each chain in a stir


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
class Evidence:
    def __init__(self, view: View, policy: Policy) -> None:
        self.policy = policy
        self.choices = choices_made(view)
        self.moves = zeros(MOST_MOVES)
        self.hands_met = zeros(SEATS * MEMORY)
        self.fits_met = vec[float]([0.0] * (SEATS * MEMORY))

    def fit(self, seat: i64, cards: i64) -> float:
        """The log of the chance that a seat with these unseen cards would have played as it did."""
        if seat == SEATS or not cards:
            return 0.0
        ranks = rank_counts(cards)
        slot = seat * MEMORY + ranks % MEMORY
        if self.hands_met[slot] != ranks:
            self.hands_met[slot], self.fits_met[slot] = ranks, math.log(self._replay(seat, cards))
        return self.fits_met[slot]

    def _replay(self, seat: i64, cards: i64) -> float:
        policy, moves = self.policy, self.moves
        chance = 1.0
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
                chance *= (1 - WHIM) * odds + WHIM / float(count)
        return chance


@final
class Chain:
    """One layout on its wanderings. Cards that are in no hand belong to a seventh seat."""

    def __init__(self, known: Position, start: Position, evidence: Evidence) -> None:
        self.evidence = evidence
        self.barred = zeros(SEATS + 1)
        self.held = zeros(SEATS + 1)
        self.held[SEATS] = start.unseen
        for seat in range(SEATS):
            self.barred[seat], self.held[seat] = known.barred[seat], start.hands[seat] & known.unseen
        self.fits = vec[float]([evidence.fit(seat, self.held[seat]) for seat in range(SEATS + 1)])
        self.cards = zeros(64)
        self.count = spread(known.unseen, self.cards)
        self.holders = zeros(64)
        for place in range(self.count):
            while not self.held[self.holders[place]] & self.cards[place]:
                self.holders[place] = self.holders[place] + 1

    def fit(self) -> float:
        total = 0.0
        for fit in self.fits:
            total += fit
        return total

    def swap(self, heed: float, chance: Random) -> None:
        """Tries swapping two cards. `heed` is the power to which the evidence is taken."""
        held, fits, holders = self.held, self.fits, self.holders
        place, other_place = chance.randrange(self.count), chance.randrange(self.count)
        card, other_card = self.cards[place], self.cards[other_place]
        seat, other = holders[place], holders[other_place]
        if seat == other or self.barred[seat] & other_card or self.barred[other] & card:
            return
        both = card | other_card
        needed = fits[seat] + fits[other] + math.log(1 - chance.random()) / heed
        fit = self.evidence.fit(seat, held[seat] ^ both)
        if fit < needed:
            return
        other_fit = self.evidence.fit(other, held[other] ^ both)
        if fit + other_fit >= needed:
            held[seat], held[other] = held[seat] ^ both, held[other] ^ both
            fits[seat], fits[other] = fit, other_fit
            holders[place], holders[other_place] = other, seat


@final
class Inferred(Layouts):
    def __init__(self, view: View, chance: Random, policy: Policy) -> None:
        super().__init__(view.position, chance)
        self.evidence = Evidence(view, policy)
        self.informed = any(self.evidence.choices[seat] and self.known.hidden(seat) for seat in range(SEATS))
        self.chains: list[Chain] = []
        unseen = size(self.known.unseen)
        self.depth: i64 = 1 if unseen > SHARP_BELOW else 3
        # Stirs between layouts. With few cards they are cheap, since every hand has been met before.
        self.rounds: i64 = 3 if unseen > SHARP_BELOW else 1 if unseen > 18 else 3 if unseen > 14 else 6

    def settle(self, deadline: float) -> None:
        if self.chains or not self.informed:
            return
        start = self.known.copy()
        super().deal(start)
        self.chains = [Chain(self.known, start, self.evidence) for _ in range(self.depth)]
        for step in range(SETTLING):
            if time() < deadline:
                self._stir(min(1.0, float(step + 1) * 2 / float(SETTLING)))

    def deal(self, into: Position) -> None:
        if not self.informed:
            super().deal(into)
            return
        self.settle(math.inf)
        left = self.rounds
        while left:
            self._stir(1.0)
            left -= 1
        into.become(self.known)
        for seat in range(SEATS):
            into.reveal(seat, self.chains[0].held[seat])

    def _stir(self, heed: float) -> None:
        chains, chance = self.chains, self.chance
        for level in range(self.depth):
            chain = chains[level]
            left: i64 = SWAPS
            while left:
                chain.swap(heed, chance)
                left -= 1
            if level:
                gain = (chain.fit() - chains[level - 1].fit()) * heed
                if math.log(1 - chance.random()) < gain:
                    chains[level], chains[level - 1] = chains[level - 1], chain
            heed /= 2
