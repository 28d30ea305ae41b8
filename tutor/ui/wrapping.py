"""Line breaking for Chinese and English. Textual's own breaks only at spaces."""

import re

from rich.cells import cell_len, chop_cells
from rich.text import Text

from tutor.words import HAN

_OPENERS = "（“‘《「【(›"
_CLOSERS = "，。、；：？！）”’》」】…—,.;:?!)%†‡"
_LATIN = rf"[^ {HAN}{_OPENERS}]"
_SEAT = rf"{_LATIN}*(?:[0-9]号(?:：[−0-9]+)?|(?:Seat|Player) [0-9]{_LATIN}*)"
_SET = rf"(10|[2-9JQKA])(?: \1){{1,3}}{_LATIN}*"  # 5 5 5
_GLOSS = rf"(?<=\()[{HAN}]{{1,5}}(?=\))"  # a Chinese term in English text
# What must stay on one line: one of those, a Latin word or one Chinese character, with its punctuation.
_WORD = rf"{_SEAT}|{_SET}|{_GLOSS}|{_LATIN}+|[^ ](?:\u00a0{_LATIN}+)?"
_UNBREAKABLE = re.compile(rf" *[{_OPENERS}]*(?:{_WORD})[{_CLOSERS}]*(?: /(?= ))? *")


def breaks(text: str, width: int) -> list[int]:
    """The offsets at which a line of text starts a new row."""
    offsets: list[int] = []
    used = 0
    for unit in _UNBREAKABLE.finditer(text):
        piece = unit[0]
        start = unit.start()
        needed = cell_len(piece.rstrip())
        # A lesson's link ends its line, and moves to the next row whole if it fits there.
        if piece.startswith("›") and cell_len(text[start:]) <= width:
            needed = cell_len(text[start:])
        if used and used + needed > width:
            offsets.append(start)
            used = 0
        if cell_len(piece.rstrip()) > width:  # too long for any row, so it is cut after all
            *full_rows, _ = chop_cells(piece.rstrip(), width)
            for row in full_rows:
                start += len(row)
                piece = piece[len(row) :]
                offsets.append(start)
        used += cell_len(piece)
    return offsets


def wrap(text: Text, width: int) -> list[Text]:
    rows = [
        row for line in text.split(allow_blank=True) for row in line.divide(breaks(line.plain, max(width, 2)))
    ]
    for row in rows:
        row.rstrip()
    return rows
