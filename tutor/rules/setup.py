"""Turns the cards that a record lists into a position, and sees that each card is in one place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tutor.core.cards import UNSEEN, Card
from tutor.core.notes import Note, Seat
from tutor.errors import RecordError, TutorError
from tutor.notation.cards import write_cards
from tutor.notation.fields import Fields
from tutor.rules.bits import indexes, size
from tutor.rules.pack import Pack
from tutor.rules.position import Position


@contextmanager
def under(key: str) -> Iterator[None]:
    """Names the record's key in any error about the cards that it lists."""
    try:
        yield
    except TutorError as error:
        raise RecordError(Note("input.place.under", key=key, cause=error.note)) from None


class Setup(Fields):
    """A record's keys, with its cards placed. A placed card is its bit, or 0 if it is unseen."""

    def __init__(self, record: Fields, pack: Pack, in_play: int, places: Sequence[str]) -> None:
        """`places` are the keys that hold cards: one text each, or a list with a text for each seat."""
        self.data: dict[str, Any] = dict(record.data)
        self.pack = pack
        self.in_play = in_play
        self.players = len(record.each("hands", str))
        self.seats = range(self.players)
        self.bare = 0  # cards that were written without a suit
        self._free = in_play
        written = {key: self._read(key) for key in places if key in self}
        # Cards with suits go first, so that a bare rank never takes a card that is named elsewhere.
        exact = {
            card: self._place(key, card)
            for key, piles in written.items()
            for pile in piles
            for card in pile
            if card.suit
        }
        self._piles = {
            key: [[exact.get(card) or self._place(key, card) for card in pile] for pile in piles]
            for key, piles in written.items()
        }
        self._count_unseen()

    def pile(self, key: str) -> list[int]:
        """The cards under a key that holds one text, in the order written."""
        self.get(key, str, "")  # refuses any other type
        return self._piles.get(key, [[]])[0]

    def piles(self, key: str) -> list[list[int]]:
        """The cards under a key that holds a text for each seat."""
        self.one_each(key, self.each(key, str))
        return self._piles.get(key) or [[] for _ in self.seats]

    def seat(self, key: str, default: int | None = None) -> int:
        return self.number(key, self.seats, default)

    def per_seat(self, key: str, allowed: range, default: int) -> list[int]:
        numbers = self.numbers(key, allowed)
        self.one_each(key, numbers)
        return numbers or [default] * self.players

    def for_each_seat(self, table: Fields, key: str, allowed: range) -> tuple[int, ...]:
        """The numbers under a key that one of the record's tables must have."""
        self._check_count(key, table.get(key, list))
        return tuple(table.numbers(key, allowed))

    def distinct_seats(self, key: str) -> list[int]:
        seats = self.numbers(key, self.seats)
        if len(set(seats)) < len(seats):
            raise RecordError(Note("input.value.seat-twice", key=key))
        return seats

    def one_each(self, key: str, values: Sequence[object]) -> None:
        if key in self:
            self._check_count(key, values)

    def _check_count(self, key: str, values: Sequence[object]) -> None:
        if len(values) != self.players:
            raise RecordError(Note("input.value.per-seat", key=key, players=self.players, count=len(values)))

    def limit_hands(self, most: int) -> None:
        for seat, count in enumerate(map(len, self.piles("hands"))):
            if count > most:
                raise RecordError(
                    Note("input.place.long-hand", key="hands", seat=Seat(seat), count=count, most=most)
                )

    def seat_players(self, position: Position) -> None:
        """Gives each seat its hand."""
        position.unseen = self.unseen
        self.pile("played")  # only to check that it is one text
        shown = self._read("shown") if "shown" in self else [[] for _ in self.seats]
        self.piles("shown")  # likewise, that it is a list
        for seat, hand in enumerate(self.piles("hands")):
            position.hands[seat] = sum(hand)
            position.counts[seat] = len(hand)
            for card in shown[seat]:
                held = self._matching("shown", card) & sum(hand) & ~position.shown[seat]
                if not held:
                    raise RecordError(Note("input.place.not-shown", key="shown", seat=Seat(seat), card=card))
                position.shown[seat] |= held & -held  # the lowest of them

    def _read(self, key: str) -> list[list[Card]]:
        """The piles under a key, which is rewritten in the notation of records."""
        single = isinstance(self.data[key], str)
        if single:
            texts = [self.data[key]]
        else:
            texts = self.each(key, str)
            self.one_each(key, texts)
        with under(key):
            piles = [self.pack.read(text) for text in texts]
        written = [write_cards(pile) for pile in piles]
        self.data[key] = written[0] if single else written
        return piles

    def _matching(self, key: str, card: Card) -> int:
        with under(key):
            return self.pack.matching(card)

    def _place(self, key: str, card: Card) -> int:
        if card == UNSEEN:
            return 0
        matching = self._matching(key, card)
        if not matching & self.in_play:
            raise RecordError(Note("input.place.removed", key=key, card=card, players=self.players))
        free = indexes(matching & self._free)
        if not free:
            raise RecordError(Note("input.place.twice", key=key, card=card, count=size(matching)))
        # Varying the choice by rank keeps a hand of bare ranks from looking like one suit.
        bit = 1 << free[free[0] // 4 % len(free)]
        self._free ^= bit
        if size(matching) > 1:
            self.bare |= bit
        return bit

    def _count_unseen(self) -> None:
        hidden = sum(pile.count(0) for piles in self._piles.values() for pile in piles)
        unlisted = size(self._free)
        if hidden and hidden != unlisted:
            case = "too-many-unseen" if hidden > unlisted else "too-few-unseen"
            gap = abs(hidden - unlisted)
            raise RecordError(Note(f"input.place.{case}", hidden=hidden, unlisted=unlisted, gap=gap))
        # With no "?" in the record, the cards that it does not list count as played.
        self.unseen = self._free if hidden else 0
        if self.bare:
            self.bare |= self.unseen
