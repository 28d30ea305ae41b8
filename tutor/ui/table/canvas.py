"""A grid of cells to draw on, which knows that Chinese characters take two."""

from collections.abc import Iterator
from itertools import groupby

from rich.cells import get_character_cell_size
from rich.text import Text

from tutor.words import harmless


class Canvas:
    def __init__(self, width: int, height: int, ground: str = "") -> None:
        self.width, self.height = width, height
        self.ground = ground
        self.glyphs = [[" "] * width for _ in range(height)]
        self.styles = [[ground] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Writes text, with `style` laid over the ground, and returns the column after it."""
        if not 0 <= y < self.height:
            return x
        glyphs, styles = self.glyphs[y], self.styles[y]
        style = f"{self.ground} {style}"
        for glyph in harmless(text).replace("\n", " "):
            size = get_character_cell_size(glyph)
            if size and x >= 0 and x + size <= self.width:
                # Half of a wide character cannot be drawn, so the other half is blanked.
                if not glyphs[x]:
                    glyphs[x - 1] = " "
                if x + size < self.width and not glyphs[x + size]:
                    glyphs[x + size] = " "
                glyphs[x : x + size] = [glyph, ""][:size]
                styles[x : x + size] = [style] * size
            x += size
        return x

    def glyph_at(self, x: int, y: int) -> str:
        return self.glyphs[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def runs(self, y: int) -> Iterator[tuple[str, str]]:
        """A row as texts, each with its style names."""
        for style, cells in groupby(
            zip(self.glyphs[y], self.styles[y], strict=True), key=lambda cell: cell[1]
        ):
            yield "".join(glyph for glyph, _ in cells), style

    def texts(self) -> list[Text]:
        rows = [Text() for _ in range(self.height)]
        for y, row in enumerate(rows):
            for text, style in self.runs(y):
                row.append(text)
                for name in style.split():
                    row.stylize(name, len(row) - len(text))
        return rows
