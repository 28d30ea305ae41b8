"""Charts drawn with block characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from tutor.ui.blocks import Block

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 4
_AXIS = " │"


def meter(share: float, width: int, marks: str = "█░") -> str:
    filled = round(share * width)
    return marks[0] * filled + marks[1] * (width - filled)


@dataclass(frozen=True)
class Chart(Block):
    """Columns, oldest first. If they do not fit, an even sample of them is drawn, ending with the latest."""

    values: Sequence[float]
    low: int
    high: int
    unit: str
    first: str  # what stands under each end
    last: str
    height: int = 4
    marks: Sequence[str] = ()  # a sign under each column, in place of `first` and `last`

    def rows(self, width: int) -> list[Text]:
        labels = {self.height - 1: f"{self.high}{self.unit}", 0: f"{self.low}{self.unit}"}
        margin = max(map(len, labels.values()))
        room = max(2, width - margin - len(_AXIS))
        heights = [self._eighths(value) for value in self._sample(room)]
        pitch = min(_WIDEST_COLUMN, room // len(heights))
        gap = 1 if pitch > 2 else 0
        rows = []
        for row in reversed(range(self.height)):
            cells = (_EIGHTHS[max(0, min(8, height - 8 * row))] for height in heights)
            columns = "".join(cell * (pitch - gap) + " " * gap for cell in cells)
            rows.append(
                Text.assemble((f"{labels.get(row, ''):>{margin}}{_AXIS}", "quiet"), (columns, "code"))
            )
        indent = " " * (margin + len(_AXIS))
        if self.marks:
            signs = "".join(sign.ljust(pitch) for sign in self._signs(len(heights)))
            return [*rows, Text(indent + signs, "hint")]
        return [*rows, Text(indent + self._ends(pitch * len(heights) - gap), "quiet")]

    def _sample(self, room: int) -> Sequence[float]:
        count = len(self.values)
        if count <= room:
            return self.values
        return [self.values[column * (count - 1) // (room - 1)] for column in range(room)]

    def _eighths(self, value: float) -> int:
        """A column's height. The lowest value keeps a sliver, so that it differs from no value at all."""
        share = (value - self.low) / max(1, self.high - self.low)
        return max(1, round(share * (8 * self.height)))

    def _signs(self, columns: int) -> list[str]:
        """Where columns were left out, their signs move to the next one drawn."""
        signs = [""] * columns
        for index, sign in enumerate(self.marks):
            column = ceil(index * (columns - 1) / max(len(self.values) - 1, 1))
            signs[column] = max(signs[column], sign)
        return signs

    def _ends(self, width: int) -> str:
        last = "" if self.last == self.first else self.last
        between = max(1, width - cell_len(self.first + last))
        return f"{self.first}{' ' * between}{last}"
