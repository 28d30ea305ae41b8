"""Cards, and how people write them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.errors import TutorError
from tutor.notes import Note

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("c", "d", "h", "s")
PIPS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
LONGEST_TEXT = 1000


class Card(NamedTuple):
    rank: str
    suit: str = ""  # empty for a joker, or where suits mean nothing

    def __str__(self) -> str:
        return self.rank + self.suit


JOKER = Card("joker")
LITTLE_JOKER = Card("LJ")
BIG_JOKER = Card("BJ")
UNSEEN = Card("?")


def _spellings(names: dict[str, str]) -> dict[str, str]:
    return {spelling: name for name, spellings in names.items() for spelling in spellings.split()}


_JOKERS = _spellings({
    "BJ": "bj bigjoker redjoker 大王 大鬼 大猫 大貓 大怪",
    "LJ": "lj littlejoker smalljoker blackjoker 小王 小鬼 小猫 小貓 小怪",
    "joker": "joker 飞牌 飛牌 鬼牌 百搭 王 鬼 🃏",
})  # fmt: skip
_SUITS = _spellings({
    "s": "s ♠ ♤ 黑桃 葵扇",
    "h": "h ♥ ♡ ❤ 红桃 红心 紅桃 紅心",
    "d": "d ♦ ♢ ◆ ◇ 方块 方片 方角 红方 方塊",
    "c": "c ♣ ♧ 梅花 草花",
})  # fmt: skip
_RANKS = {rank.lower(): rank for rank in RANKS} | _spellings({
    "2": "二", "3": "三", "4": "四", "5": "五", "6": "六", "7": "七", "8": "八", "9": "九",
    "10": "t 十", "J": "勾 钩", "Q": "圈 皮蛋", "K": "老k", "A": "尖",
})  # fmt: skip


def _any_of(spellings: dict[str, str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_JOKER, _SUIT, _RANK = _any_of(_JOKERS), _any_of(_SUITS), _any_of(_RANKS)
_NOT_SUITED = rf"(?P<joker>{_JOKER})|\?(?P<unseen>[0-9]{{0,2}})(?![0-9])|一?[对對](?P<pair>{_RANK})"
# Cards may run together, so one word keeps its suits all before or all after the ranks.
_WORD_FORMS = (
    rf"{_NOT_SUITED}|(?P<rank>{_RANK})(?P<suit>{_SUIT})?",
    rf"{_NOT_SUITED}|(?P<suit>{_SUIT})(?P<rank>{_RANK})",
)


def tidy(text: str) -> str:
    """Folds width, letter case, separators and emoji selectors away."""
    if len(text) > LONGEST_TEXT:
        raise TutorError(Note("input.cards.too-long", limit=LONGEST_TEXT))
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[\s,;、。/|+·]+", " ", text).strip()


def read_cards(text: str) -> list[Card]:
    """Reads `10h`, `♥10`, `红桃10`, `445JJ` and the like. `?5` is five `UNSEEN` cards."""
    text = re.sub(r"\b(big|red|little|small|black) (?=joker)", r"\1", tidy(text))
    # A suit that stands alone belongs to the rank after it, or in "10 ♥ A ♠" to the one before.
    lone_suit = rf"(?<!\S)({_SUIT})(?!\S)"
    suits_trail = re.search(f"{lone_suit}$", text)
    text = re.sub(f" {lone_suit}" if suits_trail else f"{lone_suit} ", r"\1", text)
    return [card for word in text.split() for card in _read_word(word)]


def _read_word(word: str) -> Iterator[Card]:
    for form in _WORD_FORMS:
        found = list(re.finditer(form, word))
        if sum(len(match[0]) for match in found) == len(word):
            break
    else:
        raise TutorError(Note("input.cards.unreadable", text=word))
    for match in found:
        if match["joker"]:
            yield Card(_JOKERS[match["joker"]])
        elif match["pair"]:
            yield from [Card(_RANKS[match["pair"]])] * 2
        elif match["rank"]:
            yield Card(_RANKS[match["rank"]], _SUITS.get(match["suit"], ""))
        else:
            yield from [UNSEEN] * int(match["unseen"] or 1)


def read_suits(text: str) -> set[str] | None:
    """The suits that a text names, in any spelling; None if it has anything else."""
    text = tidy(text).replace(" ", "")
    found = re.findall(_SUIT, text)
    return {_SUITS[suit] for suit in found} if "".join(found) == text else None


def write_cards(cards: Iterable[Card]) -> str:
    """The notation of records. A run of unseen cards is written as `?5`."""
    text = " ".join(map(str, cards))
    return re.sub(r"\?( \?)*", lambda run: f"?{run[0].count('?')}", text)


def split_verb(text: str, verbs: dict[str, str]) -> tuple[str, str]:
    """Takes a move's verb, in any of its spellings, off either end: `还4` gives `("give", "4")`."""
    text = tidy(text)
    spellings = _spellings(verbs)
    verb = _any_of(spellings)
    if found := re.match(rf"({verb})(?![a-z]{{3}})", text) or re.search(rf"({verb})$", text):
        return spellings[found[1]], (text[: found.start()] + text[found.end() :]).strip()
    return "", text
