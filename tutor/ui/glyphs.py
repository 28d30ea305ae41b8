"""Plain glyphs, for consoles that draw ♠ and box lines double width and would bend the table."""

import unicodedata
from functools import cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STANDS_FOR = {
    "s": "♠", "h": "♥", "d": "♦", "c": "♣", "|": "│▏▎▍▌▋▊▉", "-": "─━—–−", "+": "┌┐└┘┬┴├┤┼╭╮╰╯‡",
    ">": "▶▸→›", "<": "←‹", "^": "▲↑", "v": "↓✓", "x": "×✗", "o": "○△☆", "*": "●★•†", ".": "·…",
    '"': "“”", "'": "‘’", ":": "░", "_": "▁▂", "=": "▃▄▅", "#": "▆▇█▮",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STANDS_FOR.items() for glyph in glyphs}


@cache
def plain(glyph: str) -> str:
    """One narrow character for a character whose width consoles disagree on."""
    if glyph in _PLAIN:
        return _PLAIN[glyph]
    if unicodedata.east_asian_width(glyph) != "A":
        return glyph
    base = unicodedata.normalize("NFKD", glyph)[0]  # pinyin loses its tone marks
    return base if base.isascii() else "*"


class PlainGlyphs(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment("".join(map(plain, segment.text)), segment.style) for segment in segments]
