"""Cards and suits in the few columns that a table has for them."""

from tutor.core.cards import PIPS, RANKS, UNSEEN, Card
from tutor.rules.suits import letter_of
from tutor.words import Words


def short_name(card: Card, words: Words) -> str:
    if card.rank in (*RANKS, UNSEEN.rank):
        return words.card(card)
    return words(f"ui.chip.{card.rank.lower()}")


def suit_in_words(suit: int, words: Words) -> str:
    letter = letter_of(suit)
    gap = " " if words.lang == "en" else ""
    return PIPS[letter] + gap + words(f"common.suit.{letter}")
