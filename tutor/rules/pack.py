"""A game's pack: which card each bit of a set stands for."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from tutor.core.cards import BIG_JOKER, JOKER, LITTLE_JOKER, RANKS, SUITS, Card
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.cards import read_cards
from tutor.rules.bits import indexes


class Pack:
    def __init__(self, cards: Mapping[int, Card], suits_matter: bool = True) -> None:
        self.card_at = dict(cards)
        self.suits_matter = suits_matter
        self.bits = {card: 1 << index for index, card in cards.items()}
        self.all = sum(self.bits.values())
        self._matches = dict(self.bits)
        if JOKER in self.bits:
            # With one joker in the pack, any name for a joker means it.
            self._matches |= dict.fromkeys((LITTLE_JOKER, BIG_JOKER), self.bits[JOKER])
        if not suits_matter:
            for card, bit in self.bits.items():
                self._matches[Card(card.rank)] = self._matches.get(Card(card.rank), 0) | bit

    def cards(self, cards: int) -> tuple[Card, ...]:
        return tuple(self.card_at[index] for index in indexes(cards))

    def names(self, cards: int) -> tuple[Card, ...]:
        """The cards as players speak of them: without suits, where suits mean nothing."""
        return _names(self, cards)

    def written(self, cards: int, bare: int) -> tuple[Card, ...]:
        """The cards, with the suits left off those in `bare`."""
        return tuple(Card(card.rank) if self.bits[card] & bare else card for card in self.cards(cards))

    def read(self, text: str) -> list[Card]:
        """The cards that a text means in a game with this pack."""
        return read_cards(text, suited=self.suits_matter)

    def set_of(self, cards: Iterable[Card]) -> int:
        return sum({self.bits[card] for card in cards})

    def matching(self, card: Card) -> int:
        """Every card that a written card could mean."""
        if card in self._matches:
            return self._matches[card]
        if card.rank in RANKS and not card.suit:
            case = "needs-suit"
        elif card == JOKER and BIG_JOKER in self.bits:
            case = "which-joker"
        else:
            case = "not-in-pack"
        raise TutorError(Note(f"input.cards.{case}", card=card))


@lru_cache(maxsize=1024)
def _names(pack: Pack, cards: int) -> tuple[Card, ...]:
    """Every move is told, and mostly of the same few cards."""
    if pack.suits_matter:
        return pack.cards(cards)
    return pack.written(cards, bare=cards)


# The book's games: thirteen bits a suit in the order ♣ ♦ ♥ ♠, each from 2 up to A, and then the joker.
BY_SUIT = Pack(dict(enumerate([*(Card(rank, suit) for suit in SUITS for rank in RANKS), JOKER])))
