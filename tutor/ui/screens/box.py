"""The shape of a screen on which something is typed, and may be refused."""

from collections.abc import Callable

from textual.widgets import Input

from tutor.activities import places
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.ui.blocks import Block, line
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.reader import Reader
from tutor.words import Words


class BoxScreen(TutorScreen):
    AUTO_FOCUS = "Input"

    def __init__(self, box: Input) -> None:
        super().__init__(classes="centred")
        self.blurb = Reader(classes="blurb")
        self.box = box
        self.refusal: Note | None = None

    def redraw(self) -> None:
        super().redraw()
        self.call_after_refresh(self._place_cursor)

    def _place_cursor(self) -> None:
        """The box places it on gaining the focus, which is before it has a place on the screen."""
        if self.is_active and self.app.cursor_position != self.box.cursor_screen_offset:
            self.app.cursor_position = self.box.cursor_screen_offset
            self.box.refresh()

    def refuse(self, note: Note) -> None:
        self.refusal = note
        self.redraw()

    def refused(self, words: Words) -> list[Block]:
        return [line(words.say(self.refusal), "bad", "✗ ")] if self.refusal else []

    def finish(self, accept: Callable[[], object]) -> None:
        """Closes, or gives way to a place that `accept` returns. After a `TutorError` all stays as typed."""
        try:
            following = accept()
        except TutorError as error:
            self.refuse(error.note)
            return
        if isinstance(following, places.Place):
            self.app.go(following, replace=True)
        else:
            self.leave()
