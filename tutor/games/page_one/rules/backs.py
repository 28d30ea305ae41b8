"""What the whole table can tell about each card whose back alone it sees.

A draw proves that no card then in the hand is of the suit, but says nothing of cards drawn later. So
each back has its own set of cards that it cannot be. A seat's backs are kept oldest first.
"""

from typing import final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.rules.bits import bit, lowest, pick, size, zeros
from tutor.rules.stock import PACK_SIZE
from tutor.rules.suits import ALL_CARDS


@final
class Backs:
    def __init__(self, players: i64) -> None:
        self.players = players
        self.counts = zeros(players)
        self.barred = zeros(players * PACK_SIZE)

    def copy_from(self, other: Backs) -> None:
        for seat in range(self.players):
            self.counts[seat] = other.counts[seat]
            for place in range(seat * PACK_SIZE, self.end(seat)):
                self.barred[place] = other.barred[place]

    def end(self, seat: i64) -> i64:
        return seat * PACK_SIZE + self.counts[seat]

    def add(self, seat: i64, barred: i64) -> None:
        self.barred[self.end(seat)] = barred
        self.counts[seat] += 1

    def bar(self, seat: i64, cards: i64) -> None:
        for place in range(seat * PACK_SIZE, self.end(seat)):
            self.barred[place] |= cards

    def turn_over(self, seat: i64, card: i64) -> None:
        """Removes the oldest back that could be `card`. It is the best known, so no false trail is left."""
        self.counts[seat] -= 1
        found = False
        for place in range(seat * PACK_SIZE, self.end(seat)):
            found = found or not self.barred[place] & card
            if found:
                self.barred[place] = self.barred[place + 1]

    def barred_from_all(self, seat: i64) -> i64:
        cards: i64 = ALL_CARDS
        for place in range(seat * PACK_SIZE, self.end(seat)):
            cards &= self.barred[place]
        return cards


@final
class Dealer:
    """Finds a card for each back. It fails only when there is no way at all."""

    def __init__(self, players: i64) -> None:
        self.backs = Backs(players)
        self.places = zeros(PACK_SIZE)  # the backs to fill, the one with the fewest choices first
        self.back_of = zeros(PACK_SIZE)  # for each card that has been given out
        self.cards: i64 = 0
        self.free: i64 = 0
        self.tried: i64 = 0

    def deal(self, backs: Backs, hands: vec[i64], shown: vec[i64], unseen: i64, rng: Random) -> bool:
        """Completes `hands` from `unseen`, and leaves the cards that remain in `free`."""
        self.backs.copy_from(backs)
        self.cards = self.free = unseen
        count: i64 = 0
        for seat in range(backs.players):
            known = hands[seat] & ~shown[seat]
            while known:
                self.backs.turn_over(seat, known & -known)
                known &= known - 1
            for place in range(seat * PACK_SIZE, self.backs.end(seat)):
                self._queue(place, count)
                count += 1
        for index in range(count):
            self.tried = 0
            if not self._fill(self.places[index], rng):
                return False
        given = unseen ^ self.free
        while given:
            hands[self.back_of[lowest(given)] // PACK_SIZE] |= given & -given
            given &= given - 1
        return True

    def _choices(self, place: i64) -> i64:
        return self.cards & ~self.backs.barred[place]

    def _queue(self, place: i64, index: i64) -> None:
        choices = size(self._choices(place))
        while index and size(self._choices(self.places[index - 1])) > choices:
            self.places[index] = self.places[index - 1]
            index -= 1
        self.places[index] = place

    def _fill(self, place: i64, rng: Random) -> bool:
        """Gives a back a free card or, failing that, the card of another back that can be refilled."""
        choices = self._choices(place)
        if choices & self.free:
            card = lowest(pick(choices & self.free, rng))
            self.free ^= bit(card)
            self.back_of[card] = place
            return True
        while choices & ~self.tried:
            card = lowest(pick(choices & ~self.tried, rng))
            self.tried |= bit(card)
            if self._fill(self.back_of[card], rng):
                self.back_of[card] = place
                return True
        return False
