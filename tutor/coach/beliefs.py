"""Ways in which the unseen cards may lie, each as likely as the moves so far make it.

The reader network gives each seat a weight for each card. A Metropolis chain then swaps unseen cards
between seats, and keeps a swap with the chance that those weights give it.
"""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.network.features import CARD_BITS, Features
from tutor.rules.bits import bit, lowest, spread, zeros
from tutor.rules.position import Position

ATTEMPTS: Final[i64] = 10_000
SWAPS: Final = 4  # tried for each unseen card between layouts; enough to make neighbours unalike
SETTLING: Final[i64] = 20  # layouts thrown away while the chain forgets where it began


class NoLayout(Exception):
    """What is said to be known about the unseen cards cannot all be true."""


@final
class Chain:
    """One layout on its wanderings. Cards that are in no hand belong to one more seat."""

    def __init__(self, known: Position, start: Position, features: Features) -> None:
        seats = start.players
        self.known = known
        self.features = features
        self.barred = zeros(seats + 1)
        self.shown = zeros(seats + 1)
        self.held = zeros(seats + 1)
        self.held[seats] = known.unseen
        for seat in range(seats):
            self.barred[seat] = known.barred[seat]
            self.shown[seat] = known.hands[seat]
            self.held[seat] = start.hands[seat] & known.unseen
            self.held[seats] = self.held[seats] ^ self.held[seat]
        self.cards = zeros(64)
        self.count = spread(known.unseen, self.cards)
        self.holders = zeros(64)
        for place in range(self.count):
            while not self.held[self.holders[place]] & self.cards[place]:
                self.holders[place] = self.holders[place] + 1
        # The swap in hand: two places, and the weights that it would give up and take on, two of each.
        self.place: i64 = 0
        self.other_place: i64 = 0
        self.changes = zeros(4)

    def propose(self, rng: Random) -> bool:
        """Picks two cards to swap. False if the rules or their places rule that out."""
        self.place = rng.randrange(self.count)
        self.other_place = rng.randrange(self.count)
        card, other_card = self.cards[self.place], self.cards[self.other_place]
        seat, other = self.holders[self.place], self.holders[self.other_place]
        if seat == other or self.barred[seat] & other_card or self.barred[other] & card:
            return False
        if not self._may_swap(seat, card | other_card) or not self._may_swap(other, card | other_card):
            return False
        self._note_changes(0, seat, card | other_card)
        self._note_changes(1, other, card | other_card)
        return True

    def _may_swap(self, seat: i64, both: i64) -> bool:
        return self.features.may_hold(self.known, seat, (self.held[seat] | self.shown[seat]) ^ both)

    def _note_changes(self, side: i64, seat: i64, both: i64) -> None:
        hand = self.held[seat] | self.shown[seat]
        before, after = self.features.likeness(hand), self.features.likeness(hand ^ both)
        lost: i64 = 1
        gained: i64 = 1
        if before != after:
            lost, gained = before & ~after, after & ~before
        self.changes[side] = seat * CARD_BITS + lowest(lost)
        self.changes[side + 2] = seat * CARD_BITS + lowest(gained)

    def stir(self, weights: vec[float], rng: Random) -> None:
        changes = self.changes
        for _ in range(SWAPS * self.count):
            if not self.propose(rng):
                continue
            gain = weights[changes[2]] + weights[changes[3]] - weights[changes[0]] - weights[changes[1]]
            if gain >= 0 or rng.random() < math.exp(gain):
                self._swap()

    def _swap(self) -> None:
        both = self.cards[self.place] | self.cards[self.other_place]
        seat, other = self.holders[self.place], self.holders[self.other_place]
        self.held[seat] = self.held[seat] ^ both
        self.held[other] = self.held[other] ^ both
        self.holders[self.place] = other
        self.holders[self.other_place] = seat


@final
class Beliefs:
    """Deals the unseen cards, honouring what each seat is known to hold and to lack."""

    def __init__(self, known: Position, features: Features, rng: Random) -> None:
        self.known = known
        self.features = features
        self.rng = rng
        self.weights = vec[float]([0.0] * ((known.players + 1) * CARD_BITS))
        self.beginners = [0.0] * known.players  # the chance that each seat plays as the plain player does
        self.informed = False
        self.chain: Chain | None = None

    def heed(self, weights: list[float], beginners: list[float]) -> None:
        """Takes on what the reader network makes of the moves so far."""
        for index in range(len(weights)):
            self.weights[index] = weights[index]
        self.beginners = beginners
        self.informed = self.known.unseen != 0

    def likelihood(self, layout: Position) -> float:
        """Up to a constant, which is the same for every layout."""
        total = 0.0
        for seat in range(layout.players):
            cards = self.features.likeness(layout.hands[seat])
            while cards:
                total += self.weights[seat * CARD_BITS + lowest(cards)]
                cards &= cards - 1
        return math.exp(total)

    def deal(self) -> Position:
        layout = self.known.copy()
        for _ in range(ATTEMPTS):
            if self.informed:
                chain = self._settled_chain()
                chain.stir(self.weights, self.rng)
                for seat in range(layout.players):
                    layout.reveal(seat, chain.held[seat])
            if layout.deal_unseen(self.rng):
                return layout
            layout.copy_from(self.known)
        raise NoLayout

    def sample(self, count: int) -> list[Position]:
        return [self.deal() for _ in range(count)]

    def draw_beginners(self) -> i64:
        """A mask of seats."""
        seats: i64 = 0
        for seat in range(self.known.players):
            if self.rng.random() < self.beginners[seat]:
                seats |= bit(seat)
        return seats

    def _settled_chain(self) -> Chain:
        if self.chain is None:
            start = Beliefs(self.known, self.features, self.rng).deal()
            self.chain = Chain(self.known, start, self.features)
            for _ in range(SETTLING):
                self.chain.stir(self.weights, self.rng)
        return self.chain
