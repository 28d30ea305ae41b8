"""Turns notes into Chinese or English sentences. The catalogues are in assets/words."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from tutor.core.cards import PIPS, RANKS, Card
from tutor.core.notes import Note, Seat
from tutor.words.catalogue import Name, format_message

LANGUAGES = ("zh", "en")
HAN = "\u3000-\u303f\u4e00-\u9fff\uff00-\uffef"
_KEPT_SPACE = "\ufdd0"  # a noncharacter, so no text has it
# Between two Chinese characters, after opening or parting punctuation, or before closing or parting.
_SPARE_SPACE = f"(?<=[{HAN}]) (?=[{HAN}])|(?<=[，。：；、！？（]) | (?=[，。：；、！？）])"
_OPENING = re.compile(r"(^|[.?!] )you(?=r?\b)")
_AFTER_STOP = re.compile(r"([.?!] )you(?=r?\b)")
# Control characters but the newline, and those that turn the direction of text.
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Text that cannot give the terminal orders, whoever wrote it."""
    return _CONTROL.sub(" ", text)


class Words:
    """A voice: one of `LANGUAGES`, speaking to the player at seat `you`, if there is one."""

    def __init__(self, lang: str, you: int | None = None, names: Mapping[int, str] | None = None) -> None:
        self.lang = lang
        self.you = you
        self.names = names or {}

    def __call__(self, key: str, /, **facts: Any) -> str:
        if not facts:
            return _label(self.lang, key)
        return self._sentence(key, facts)

    def _sentence(self, key: str, facts: Mapping[str, Any], quoted: bool = False) -> str:
        spoken = {name: self._fact(fact) for name, fact in facts.items()}
        if self.lang != "zh":
            text = harmless(format_message(self.lang, key, spoken))
            # The learner is "you" wherever a fact names him, and that may begin a sentence.
            is_clause = quoted and not text.endswith((".", "?", "!"))
            return (_AFTER_STOP if is_clause else _OPENING).sub(r"\1You", text)
        # A catalogue puts spaces around a fact in case it is Latin; a Chinese one needs none.
        # Those inside a name or a path must stay.
        for name, fact in facts.items():
            if isinstance(fact, str | Note | Seat):
                spoken[name] = spoken[name].replace(" ", _KEPT_SPACE)
        text = harmless(format_message(self.lang, key, spoken))
        return re.sub(_SPARE_SPACE, "", text).replace(_KEPT_SPACE, " ")

    def say(self, note: Note) -> str:
        return self(note.key, **note.facts)

    def paragraph(self, notes: Iterable[Note]) -> str:
        gap = "" if self.lang == "zh" else " "
        return gap.join(map(self.say, notes))

    def seat(self, seat: int) -> Name:
        if seat in self.names:
            return Name(self.names[seat])
        if seat == self.you:
            return Name(format_message(self.lang, "common.seat.you", {}), plural=True, you=True)
        return Name(self("common.seat.number", number=int(seat)))

    def card(self, card: Card) -> str:
        if card.rank not in (*RANKS, "?"):
            return self(f"common.card.{card.rank.lower()}")
        pip = PIPS.get(card.suit, "")
        return pip + card.rank if self.lang == "zh" else card.rank + pip

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def series(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        comma = "、" if self.lang == "zh" else ", "
        return format_message(
            self.lang, "common.series", {"first": comma.join(items[:-1]), "last": items[-1]}
        )

    def _fact(self, fact: Any) -> Any:
        match fact:
            case Seat():
                return self.seat(fact)
            case Card():
                return self.card(fact)
            case Note():
                return self._sentence(fact.key, fact.facts, quoted=True)
            case bool():
                return "yes" if fact else "no"
            case (Card(), *_):
                return self.cards(fact)
            case (only,):
                return self._fact(only)
            case tuple():
                return Name(self.series([str(self._fact(item)) for item in fact]), plural=True)
        return fact


@cache
def _label(lang: str, key: str) -> str:
    """A message with no facts. Screens ask for dozens of these at every key."""
    return Words(lang)._sentence(key, {})
