"""Charts drawn with block characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text

from tutor.ui.blocks import Block

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 4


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
        room, count = max(2, width - margin - 2), len(self.values)
        values = (
            self.values
            if count <= room
            else [self.values[n * (count - 1) // (room - 1)] for n in range(room)]
        )
        wide = min(_WIDEST_COLUMN, room // len(values))
        gap = wide > 2
        # The lowest value keeps a sliver, so that it differs from no value at all.
        span, tallest = max(1, self.high - self.low), 8 * self.height
        heights = [max(1, round((value - self.low) / span * tallest)) for value in values]
        rows = []
        for row in reversed(range(self.height)):
            cells = (_EIGHTHS[max(0, min(8, height - 8 * row))] for height in heights)
            columns = "".join(cell * (wide - gap) + " " * gap for cell in cells)
            rows.append(Text.assemble((f"{labels.get(row, ''):>{margin}} │", "quiet"), (columns, "code")))
        if self.marks:
            # Where columns were left out, their signs move to the next one drawn.
            signs = [""] * len(values)
            for index, sign in enumerate(self.marks):
                column = -(-index * (len(values) - 1) // max(count - 1, 1))
                signs[column] = max(signs[column], sign)
            return [*rows, Text(" " * (margin + 2) + "".join(sign.ljust(wide) for sign in signs), "hint")]
        last = self.last if self.last != self.first else ""
        between = max(1, wide * len(values) - gap - cell_len(self.first + last))
        return [*rows, Text(f"{'':{margin}}  {self.first}{' ' * between}{last}", "quiet")]
