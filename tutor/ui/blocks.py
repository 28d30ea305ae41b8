"""The pieces that a `Reader` lays out: each turns into rows of text once the width is known."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from tutor.ui.wrapping import wrap
from tutor.words import harmless
lazy from tutor.activities.intents import Intent


class Block(ABC):
    @abstractmethod
    def rows(self, width: int) -> list[Text]: ...

    def texts(self) -> list[Text]:
        """Its text before wrapping, in which links can be looked for."""
        return []


@dataclass(frozen=True)
class Paragraph(Block):
    text: Text
    bullet: str = ""  # stands before the first row; the others are indented to match
    run: Callable[[], object] | None = None  # what a click on it does

    def texts(self) -> list[Text]:
        return [self.text]

    def rows(self, width: int) -> list[Text]:
        indent = cell_len(self.bullet)
        return [
            Text.assemble((" " * indent if number else self.bullet, self.text.style), row)
            for number, row in enumerate(wrap(self.text, width - indent))
        ]


def line(text: str, style: str = "", bullet: str = "", run: Callable[[], object] | None = None) -> Paragraph:
    """A paragraph of plain text. It is never read as markup."""
    return Paragraph(styled(text, style), bullet, run)


def styled(text: str, style: str = "") -> Text:
    styled = Text(harmless(text), style)
    styled.highlight_regex("[♥♦]", "pip")
    return styled


def link(text: str, target: str, style: str = "link") -> Text:
    """Text that follows `target`, such as `lesson:dasanjia/wind`, when it is clicked."""
    linked = Text.assemble((harmless(text), style))
    linked.stylize(Style(meta={"target": target}))
    return linked


def clickable(text: Text, intent: Intent) -> Text:
    """The text, made to send an intent when it is clicked."""
    text.stylize(Style(meta={"intent": intent}))
    return text


GAP = line("")


def spaced(*groups: Sequence[Block]) -> list[Block]:
    """Groups of blocks, with an empty row between those that have any."""
    return [block for group in groups if group for block in (GAP, *group)][1:]


@dataclass(frozen=True)
class Indented(Block):
    blocks: Sequence[Block]
    first: str
    rest: str

    def texts(self) -> list[Text]:
        return [text for block in self.blocks for text in block.texts()]

    def rows(self, width: int) -> list[Text]:
        rows = [row for block in self.blocks for row in block.rows(width - cell_len(self.first))]
        return [
            Text.assemble((self.rest if number else self.first, "quiet"), row)
            for number, row in enumerate(rows)
        ]


@dataclass(frozen=True)
class Grid(Block):
    """A table whose first row is its heading. Long cells wrap, so that nothing is cut off."""

    cells: Sequence[Sequence[Text]]

    def texts(self) -> list[Text]:
        return [cell for row in self.cells for cell in row]

    def rows(self, width: int) -> list[Text]:
        widths = [max(1, *(cell.cell_len for cell in column)) for column in zip(*self.cells, strict=True)]
        while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 2:
            widths[widths.index(max(widths))] -= 1
        rows = []
        for number, cells in enumerate(self.cells):
            columns = [wrap(cell, room) for cell, room in zip(cells, widths, strict=True)]
            for depth in range(max(map(len, columns))):
                parts = [column[depth] if depth < len(column) else Text() for column in columns]
                for part, room in zip(parts, widths, strict=True):
                    part.pad_right(room - part.cell_len)
                rows.append(Text("  ", "" if number else "strong").join(parts))
            if not number:
                rows.append(Text("  ".join("─" * room for room in widths), "quiet"))
        return rows
