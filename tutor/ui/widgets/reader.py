"""The widget that shows all running text: lessons, the coach, help."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tutor.ui import styles
from tutor.ui.blocks import Block, Paragraph
lazy from tutor.activities.intents import Intent

OVERLAP = 2  # rows that stay in sight when a page is turned


class Followed(Message):
    """A link was clicked."""

    def __init__(self, target: str) -> None:
        super().__init__()
        self.target = target


class Overflowed(Message):
    """The text has become too long for its place, or short enough."""


class Clicked(Message):
    """Text that stands for an intent was clicked: a move, an option, a digit."""

    def __init__(self, intent: Intent) -> None:
        super().__init__()
        self.intent = intent


def strip_of(text: Text, theme: str) -> Strip:
    # Rich leaves out the base style of a text that has no spans.
    return Strip(Text.assemble(text).render(styles.console(theme)))


class Reader(ScrollView, can_focus=False):
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self.blocks: Sequence[Block] = ()
        self._rows: list[tuple[Text, Block]] = []
        # By id, so that unchanged blocks are not wrapped again. Holding a block keeps its id taken.
        self._wrapped: dict[int, tuple[Block, list[Text]]] = {}
        self._wrapped_width = 0
        self._base_style = Style()
        self.overflows = False
        self._focus: Sequence[Block] = ()

    def show(self, blocks: Sequence[Block], focus: Sequence[Block] | None = None) -> None:
        """`focus` is the blocks to bring into sight: none of them for the top, None to stay put."""
        self.blocks = blocks
        if self.styles.is_auto_height:
            self.refresh(layout=True)
        self._lay_out(self.scrollable_content_region.width)
        if focus is not None:
            self._focus = focus
            self._bring_into_sight()

    @property
    def text(self) -> str:
        return "\n".join(row.plain for row, _ in self._rows)

    def targets(self) -> list[tuple[str, str]]:
        """The text and target of each link, for those who follow links by keyboard."""
        found: dict[str, str] = {}
        for row in (text for block in self.blocks for text in block.texts()):
            for span in row.spans:
                if not isinstance(span.style, str) and "target" in span.style.meta:
                    found.setdefault(span.style.meta["target"], row.plain[span.start : span.end])
        return [(text, target) for target, text in found.items()]

    def take_cursor(self) -> None:
        """Puts the terminal's cursor, and so an input method's candidates, at a blank to fill in."""
        if self.is_attached and self.screen.is_active:
            rows = [row for row, _ in self._rows[self.scroll_offset.y :][: self.size.height]]
            blanks = (Offset(row.cell_len - 1, y) for y, row in enumerate(rows) if row.plain.endswith("_"))
            self.app.cursor_position = self.content_region.offset + next(blanks, Offset())

    def turn_page(self, pages: int) -> None:
        self.scroll_relative(y=pages * (self.size.height - OVERLAP), animate=False, immediate=True)

    def on_resize(self) -> None:
        self._lay_out(self.scrollable_content_region.width)
        self._bring_into_sight()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if self.styles.scrollbar_gutter == "stable":
            width -= 1
        return sum(len(block.rows(width)) for block in self.blocks)

    def _lay_out(self, width: int) -> None:
        if width <= 0:
            return
        earlier = self._wrapped if width == self._wrapped_width else {}
        self._wrapped = {}
        self._wrapped_width = width
        self._rows = []
        for block in self.blocks:
            _, rows = self._wrapped[id(block)] = earlier.get(id(block)) or (block, block.rows(width))
            self._rows += [(row, block) for row in rows]
        self.virtual_size = Size(width, len(self._rows))
        overflows = len(self._rows) > self.size.height
        if overflows != self.overflows:
            self.overflows = overflows
            self.post_message(Overflowed())
        self.refresh()

    def _bring_into_sight(self) -> None:
        wanted = set(map(id, self._focus))
        rows = [number for number, (_, block) in enumerate(self._rows) if id(block) in wanted] or [0]
        height = min(rows[-1] - rows[0] + 1, self.scrollable_content_region.height)
        self.scroll_to_region(Region(0, rows[0], 1, height), animate=False, immediate=True, force=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._base_style = self.rich_style  # slow to work out, so once for all the lines
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        strip = strip_of(self._rows[y][0], self.app.theme) if y < len(self._rows) else Strip([])
        return strip.adjust_cell_length(self.size.width).apply_style(self._base_style)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if "target" in event.style.meta:
            self.post_message(Followed(event.style.meta["target"]))
        elif "intent" in event.style.meta:
            self.post_message(Clicked(event.style.meta["intent"]))
        elif offset is not None and offset.y + self.scroll_offset.y < len(self._rows):
            block = self._rows[offset.y + self.scroll_offset.y][1]
            if isinstance(block, Paragraph) and block.run:
                block.run()
