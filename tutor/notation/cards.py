"""Cards as people write them."""

import re
import unicodedata
from collections.abc import Iterable

from tutor.core.cards import PIPS, RANKS, UNSEEN, Card
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.spelling import (
    ANY_JOKER,
    ANY_RANK,
    ANY_SUIT,
    JOKER_NAMED,
    RANK_NAMED,
    SUIT_NAMED,
    any_of,
    by_spelling,
    spelt_out,
)

LONGEST_TEXT = 1000

_NOT_SUITED = rf"(?P<joker>{ANY_JOKER})|\?(?P<unseen>[0-9]{{0,2}})(?![0-9])|一?[对對](?P<pair>{ANY_RANK})"
# Cards may run together, so one word keeps its suits all before or all after the ranks.
_WORD_FORMS = (
    rf"{_NOT_SUITED}|(?P<ranks>{ANY_RANK})(?P<suit>{ANY_SUIT})?",
    rf"{_NOT_SUITED}|(?P<suit>{ANY_SUIT})(?P<ranks>(?:(?!{ANY_JOKER})(?:{ANY_RANK}))++)",
)
# Where every card has a suit, one suit serves the ranks up to the next suit, or those of its own word.
_HOLDINGS = (
    rf"{_NOT_SUITED}|(?P<suit>{ANY_SUIT})(?P<ranks>(?: ?(?!{ANY_JOKER})(?:{ANY_RANK}))++)",
    rf"{_NOT_SUITED}|(?P<ranks>(?:{ANY_RANK})++) ?(?P<suit>{ANY_SUIT})",
)


def tidy(text: str) -> str:
    """Folds width, letter case, separators and emoji selectors away."""
    if len(text) > LONGEST_TEXT:
        raise TutorError(Note("input.cards.too-long", limit=LONGEST_TEXT))
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[\s,;、。/|+·]+", " ", text).strip()


def read_cards(text: str, suited: bool = False) -> list[Card]:
    """Reads `10h`, `红桃10`, `445JJ`, `♠AK4`, `三个10` and the like. `?5` is five `UNSEEN` cards.

    In a `suited` game no card is a bare rank, so `♠ A K 4` is three spades and `Jk` is the joker.
    """
    text = re.sub(r"\b(big|red|little|small|black) (?=joker)", r"\1", tidy(text))
    if suited:
        text = re.sub(rf"(?<!\S)(?<![{''.join(PIPS.values())}:] )jkr?(?!\S)", "joker", text)
    try:
        cards = _read_words(text, text)
    except TutorError:
        # Phrases are tried only now, since nearly all text is plain cards.
        typed = text
        text = spelt_out(typed) or typed
        cards = _read_words(text, typed)
    if suited and any(card.rank in RANKS and not card.suit for card in cards):
        return _read_whole(text, _HOLDINGS) or cards
    return cards


def _read_words(text: str, typed: str) -> list[Card]:
    """An error quotes the word as it was `typed`, before any phrase was spelt out."""
    # A suit that stands alone belongs to the rank after it, or in "10 ♥ A ♠" to the one before.
    lone_suit = rf"(?<!\S)({ANY_SUIT})(?!\S)"
    suits_trail = re.search(f"{lone_suit}$", text)
    gap = f" {lone_suit}" if suits_trail else f"{lone_suit} "
    cards = []
    for word in re.sub(gap, r"\1", text).split():
        found = _read_whole(word, _WORD_FORMS)
        if found is None:
            raise _unreadable(word, typed.split())
        cards += found
    return cards


def _unreadable(word: str, typed: list[str]) -> TutorError:
    # 红 or 黑 alone is a colour, which two suits share.
    case = "which-suit" if re.fullmatch(f"[红紅黑](?:{ANY_RANK})+", word) else "unreadable"
    if word not in typed:
        word = next((whole for whole in typed if word in whole), word)
    return TutorError(Note(f"input.cards.{case}", text=word))


def _read_whole(text: str, forms: Iterable[str]) -> list[Card] | None:
    """The cards, by the first form that accounts for all of the text."""
    for form in forms:
        if not re.sub(form, "", text).strip():
            return [card for match in re.finditer(form, text) for card in _cards_of(match)]
    return None


def _cards_of(match: re.Match[str]) -> list[Card]:
    if match["joker"]:
        return [Card(JOKER_NAMED[match["joker"]])]
    if match["pair"]:
        return [Card(RANK_NAMED[match["pair"]])] * 2
    if match["ranks"]:
        suit = SUIT_NAMED.get(match["suit"], "")
        return [Card(RANK_NAMED[rank], suit) for rank in re.findall(ANY_RANK, match["ranks"])]
    return [UNSEEN] * int(match["unseen"] or 1)


def read_suits(text: str) -> set[str] | None:
    """The suits that a text names, in any spelling; None if it has anything else."""
    text = re.sub(r"(?<=\b[shdc])(?:pade|eart|iamond|lub)s?\b|\band\b|[ 和缺]", "", tidy(text))
    found = re.findall(ANY_SUIT, text)
    return {SUIT_NAMED[suit] for suit in found} if "".join(found) == text else None


def write_cards(cards: Iterable[Card]) -> str:
    """The notation of records. A run of unseen cards is written as `?5`."""
    text = " ".join(map(str, cards))
    return re.sub(r"\?( \?)*", lambda run: f"?{run[0].count('?')}", text)


def split_verb(text: str, verbs: dict[str, str]) -> tuple[str, str]:
    """Takes a move's verb, in any of its spellings, off either end: `还4` gives `("give", "4")`."""
    text = tidy(text)
    spellings = by_spelling(verbs)
    verb = any_of(spellings)
    # Three more letters would make the verb the start of some other word.
    if found := re.match(rf"({verb})(?![a-z]{{3}})", text) or re.search(rf"({verb})$", text):
        return spellings[found[1]], (text[: found.start()] + text[found.end() :]).strip()
    return "", text
