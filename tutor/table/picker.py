"""What the learner has picked or typed, before it becomes a move or an answer."""

from collections.abc import Sequence
from typing import Literal

from tutor.core.cards import UNSEEN, Card
from tutor.errors import TutorError
from tutor.notation.cards import read_cards
from tutor.rules.pack import Pack

# A card in the hand, a card on the table, or a seat.
Spot = tuple[Literal["hand", "table"], Card] | tuple[Literal["seat"], int]
LONGEST_ENTRY = 40


class Picker:
    def __init__(self, spots: Sequence[Spot] = (), many: bool = False, pack: Pack | None = None) -> None:
        self.spots = list(spots)
        self.many = many  # otherwise one from each zone
        self.pack = pack
        self.cursor: Spot | None = next(iter(self.spots), None)
        self.picked: list[Spot] = []
        self.typed = ""

    def cards(self, zone: str) -> list[Card]:
        return [thing for place, thing in self.picked if place == zone and isinstance(thing, Card)]

    def seats(self) -> list[int]:
        return [thing for _, thing in self.picked if isinstance(thing, int)]

    def clear(self) -> None:
        self.picked = []
        self.typed = ""

    def move_cursor(self, step: int) -> None:
        if not self.cursor:
            self.cursor = next(iter(self.spots), None)
        else:
            zone = [spot for spot in self.spots if spot[0] == self.cursor[0]]
            self.cursor = zone[(zone.index(self.cursor) + step) % len(zone)]

    def change_zone(self) -> bool:
        """Moves the cursor between the hand and the table, if both can be picked from."""
        if not self.cursor:
            return False
        for spot in (*self.picked, *self.spots):
            if spot[0] != self.cursor[0]:
                self.cursor = spot
                return True
        return False

    def toggle(self, spot: Spot | None = None) -> None:
        self.cursor = spot or self.cursor
        self.typed = ""
        if self.cursor in self.picked:
            self.picked.remove(self.cursor)
        elif self.cursor:
            if not self.many:
                self.picked = [other for other in self.picked if other[0] != self.cursor[0]]
            self.picked.append(self.cursor)

    def take_cursor(self) -> None:
        """Enter means the thing under the cursor, unless something in its zone is picked already."""
        if self.cursor and not self.typed and all(zone != self.cursor[0] for zone, _ in self.picked):
            self.toggle()

    def type(self, text: str) -> None:
        """Sets the entry, and lifts the cards that it names."""
        self.typed = text[:LONGEST_ENTRY].lstrip()
        self.picked = self.named(self.typed)
        if self.picked:
            self.cursor = self.picked[-1]

    def named(self, text: str) -> list[Spot]:
        """The spots that a text names; none unless it names each beyond doubt."""
        try:
            cards = self.pack.read(text) if self.pack else read_cards(text)
        except TutorError:
            return []
        found: list[Spot] = []
        for card in cards:
            fitting = [spot for spot in self.spots if spot not in found and self._means(card, spot[1])]
            ambiguous = len(fitting) > 1 and self.pack and self.pack.suits_matter
            if not fitting or ambiguous:
                return []
            found.append(fitting[0])
        return found

    def _means(self, written: Card, card: Card | int) -> bool:
        if not isinstance(card, Card) or self.pack is None or written == UNSEEN:
            return False
        try:
            return bool(self.pack.matching(written) & self.pack.bits[card])
        except TutorError:
            return written == Card(card.rank)
