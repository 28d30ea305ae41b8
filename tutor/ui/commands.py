"""One table of what can be done on a screen. The keys, the key bar and the help are all made from it."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from textual import events

from tutor.words import Words

_FROM_INPUT_METHOD = {"【": "[", "】": "]", "。": ".", "、": "/", " ": "space"}
_SIGNS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "escape": "Esc",
}


class Command(NamedTuple):
    keys: str  # parted by spaces. The first is the one that is shown
    label: str
    run: Callable[[], object]
    on_bar: bool = True  # otherwise it is listed only in the help
    sign: str = ""  # shown for the key, if it is one of a pair such as ←→
    twice: bool = False  # its letter may begin a card, so it takes a second press

    def without_letters(self) -> Command:
        return self._replace(keys=" ".join(key for key in self.keys.split() if len(key) > 1))

    def key_at(self, column: int) -> str | None:
        """The key that is drawn at this column of a sign for several."""
        for key, sign in _SIGNS.items():
            if sign in self.sign and 0 <= column - self.sign.index(sign) < len(sign):
                return key
        return None

    def key_name(self, words: Words, plain: bool = False) -> str:
        """In `plain` glyphs a lone ↓ would be taken for the letter v."""
        if self.sign:
            return self.sign
        key = self.keys.split()[0]
        if self.twice:
            return key * 2
        if key in ("enter", "space"):
            return words(f"ui.key.{key}")
        if plain and key in ("up", "down"):
            return key.title()
        return _SIGNS.get(key, key.title() if len(key) > 1 else key)


def key_of(event: events.Key) -> str:
    """A key's name, the same with caps lock or an input method on."""
    if not event.is_printable or event.character is None:
        return event.key
    character = unicodedata.normalize("NFKC", event.character).lower()
    return _FROM_INPUT_METHOD.get(character, character)
