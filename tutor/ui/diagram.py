"""Cards drawn in running text."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from tutor.core.cards import Card
from tutor.ui.blocks import Block, styled
from tutor.ui.table.canvas import Canvas
from tutor.ui.table.faces import CARD_HEIGHT, draw_card, fan_width
from tutor.ui.wrapping import wrap
from tutor.words import Words


@dataclass(frozen=True)
class Diagram(Block):
    """One line of a `cards` fence, drawn as cards."""

    groups: list[list[Card] | str]
    caption: str
    words: Words

    def rows(self, width: int) -> list[Text]:
        rows: list[Text] = []
        canvas, x = Canvas(width, CARD_HEIGHT), 0
        for group in self.groups:
            # A group stays in one row if it can; a longer one folds.
            needed = 1 if isinstance(group, str) else min(fan_width(len(group)), width)
            items: Sequence[Card | str] = [group] if isinstance(group, str) else group
            for index, item in enumerate(items):
                if x and x + (fan_width(1) if index else needed) > width:
                    rows += canvas.texts()
                    canvas, x = Canvas(width, CARD_HEIGHT), 0
                if isinstance(item, str):
                    x = canvas.put(x, 1, item.replace("|", " "), "strong") - 1
                else:
                    draw_card(canvas, x, 0, item, self.words)
                    x += 3
            x += 2
        rows += canvas.texts()
        caption = styled(self.caption, "quiet")
        beside = wrap(caption, width - x) if width - x >= 12 else []
        if beside and len(beside) < CARD_HEIGHT:
            for row, text in zip(rows[1 - CARD_HEIGHT :], beside, strict=False):
                row.truncate(x, pad=True)
                row.append(text)
            return rows
        return rows + (wrap(caption, width) if self.caption else [])
