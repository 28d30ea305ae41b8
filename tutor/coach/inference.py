"""Layouts of the unseen cards, each as likely as the moves so far make it.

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

from tutor.coach.beliefs import ATTEMPTS, Beliefs, NoLayout
from tutor.coach.evidence import Evidence
from tutor.rules.bits import size, spread, zeros
from tutor.rules.position import Position

SHARP_BELOW: Final = 24  # unseen cards at which the evidence grows sharp enough to trap one chain
SETTLING: Final[i64] = 64  # stirs before the first layout
HURRIED: Final[i64] = 16  # and the fewest, since layouts that ignore the moves give false verdicts
SWAPS: Final = 8  # tried by each chain in a stir
REDEALS: Final[i64] = 4  # tried between layouts, where cards cannot be swapped


@final
class Chain:
    """One layout on its wanderings. Cards that are in no hand belong to one more seat."""

    def __init__(self, start: Position, evidence: Evidence) -> None:
        known, seats = evidence.known, start.players
        self.evidence = evidence
        self.barred = zeros(seats + 1)
        self.held = zeros(seats + 1)
        self.held[seats] = known.unseen
        for seat in range(seats):
            self.barred[seat], self.held[seat] = known.barred[seat], start.hands[seat] & known.unseen
            self.held[seats] = self.held[seats] ^ self.held[seat]
        self.fits = vec[float]([evidence.fit(seat, self.held[seat]) for seat in range(seats + 1)])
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

    def swap(self, heed: float, rng: Random) -> None:
        """Tries swapping two cards. `heed` is the power to which the evidence is taken."""
        held, fits, holders = self.held, self.fits, self.holders
        place, other_place = rng.randrange(self.count), rng.randrange(self.count)
        card, other_card = self.cards[place], self.cards[other_place]
        seat, other = holders[place], holders[other_place]
        if seat == other or self.barred[seat] & other_card or self.barred[other] & card:
            return
        both = card | other_card
        needed = fits[seat] + fits[other] + math.log(1 - rng.random()) / heed
        fit = self.evidence.fit(seat, held[seat] ^ both)
        if fit < needed:
            return
        other_fit = self.evidence.fit(other, held[other] ^ both)
        if fit + other_fit >= needed:
            held[seat], held[other] = held[seat] ^ both, held[other] ^ both
            fits[seat], fits[other] = fit, other_fit
            holders[place], holders[other_place] = other, seat


@final
class Inferred(Beliefs):
    def __init__(self, evidence: Evidence, rng: Random) -> None:
        super().__init__(evidence.known, rng)
        self.evidence = evidence
        self.informed = any(evidence.choices)
        self.chains: list[Chain] = []
        unseen = size(self.known.unseen)
        self.depth: i64 = 1 if unseen > SHARP_BELOW else 3
        # Stirs between layouts. With few cards they are cheap, since every hand has been met before.
        self.rounds: i64 = 3 if unseen > SHARP_BELOW else 1 if unseen > 18 else 3 if unseen > 14 else 6

    def settle(self, deadline: float) -> bool:
        if self.chains or not self.informed:
            return True
        began, start = time(), self.known.copy()
        super().deal(start)
        self.chains = [Chain(start, self.evidence) for _ in range(self.depth)]
        for step in range(SETTLING):
            if step < HURRIED and time() > began + (deadline - began) / 3:
                # At this pace the chain would leave no time for playouts.
                self.rounds = 1
                for _ in range(HURRIED - step):
                    self._stir(1.0)
                return False
            if time() < deadline:
                self._stir(min(1.0, float(step + 1) * 2 / float(SETTLING)))
        return True

    def deal(self, into: Position) -> None:
        if not self.informed:
            super().deal(into)
            return
        self.settle(math.inf)
        for _ in range(ATTEMPTS):
            left = self.rounds
            while left:
                self._stir(1.0)
                left -= 1
            into.copy_from(self.known)
            for seat in range(into.players):
                into.reveal(seat, self.chains[0].held[seat])
            if into.deal_unseen(self.rng):
                return
        raise NoLayout

    def _stir(self, heed: float) -> None:
        chains, rng = self.chains, self.rng
        for level in range(self.depth):
            chain = chains[level]
            left: i64 = SWAPS
            while left:
                chain.swap(heed, rng)
                left -= 1
            if level:
                gain = (chain.fit() - chains[level - 1].fit()) * heed
                if math.log(1 - rng.random()) < gain:
                    chains[level], chains[level - 1] = chains[level - 1], chain
            heed /= 2


@final
class Redealt(Beliefs):
    """For a game in which each card of a hand has limits of its own: it tries whole new deals, not swaps."""

    def __init__(self, evidence: Evidence, rng: Random) -> None:
        super().__init__(evidence.known, rng)
        self.evidence = evidence
        self.kept = self.known.copy()
        self.fit = -math.inf

    def deal(self, into: Position) -> None:
        known = self.known
        for _ in range(REDEALS if self.fit > -math.inf else 4 * REDEALS):
            super().deal(into)
            fit = 0.0
            for seat in range(known.players):
                fit += self.evidence.fit(seat, into.hands[seat] & known.unseen)
            if fit >= self.fit + math.log(1 - self.rng.random()):
                self.fit = fit
                self.kept.copy_from(into)
        # The hands may be the last layout's again, but the stock is shuffled anew.
        into.copy_from(known)
        for seat in range(known.players):
            into.reveal(seat, self.kept.hands[seat])
        if not into.deal_unseen(self.rng):
            into.copy_from(self.kept)
