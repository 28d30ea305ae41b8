"""The table as a widget."""

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tutor.table.picker import Spot
from tutor.ui import styles
from tutor.ui.table.painter import Painter
from tutor.ui.table.table_view import TableView


class Table(Widget):
    ALLOW_SELECT = False

    class Touched(Message):
        def __init__(self, spot: Spot) -> None:
            super().__init__()
            self.spot = spot

    def __init__(self) -> None:
        super().__init__()
        self.table_view: TableView | None = None
        self.painter: Painter | None = None

    def show(self, table_view: TableView) -> None:
        self.table_view = table_view
        self._paint()

    def on_resize(self) -> None:
        self._paint()

    def _paint(self) -> None:
        width, height = self.size
        old = self.painter
        new = self.painter = (
            Painter(self.table_view, width, height)
            if self.table_view and width >= 50 and height >= 21
            else None
        )
        if new and self.screen.is_active:
            # An input method opens its candidates at the terminal's cursor.
            self.app.cursor_position = self.content_region.offset + new.caret
        if not old or not new or (old.canvas.width, old.canvas.height) != (width, height):
            self.refresh()
            return
        # Sending only the rows that changed keeps a cursor move to one or two.
        for y in range(height):
            if (old.canvas.glyphs[y], old.canvas.styles[y]) != (new.canvas.glyphs[y], new.canvas.styles[y]):
                self.refresh(Region(0, y, width, 1))

    def render_line(self, y: int) -> Strip:
        if not self.painter or y >= self.painter.canvas.height:
            return Strip.blank(self.size.width, self.rich_style)
        runs = self.painter.canvas.runs(y)
        return Strip([Segment(text, styles.style(self.app.theme, style)) for text, style in runs])

    def on_click(self, event: events.Click) -> None:
        for region, spot in reversed(self.painter.spots if self.painter else []):
            if region.contains(event.x, event.y):
                self.post_message(self.Touched(spot))
                return
