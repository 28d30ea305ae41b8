"""Two small screens: one asks for a line of text, and one asks before something is destroyed."""

from collections.abc import Callable, Iterable

from rich.style import Style
from rich.text import Text
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input

from tutor.errors import TutorError
from tutor.notes import Note
from tutor.ui.blocks import GAP, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry
from tutor.ui.widgets.reader import MoveClicked, Reader


class LineScreen(TutorScreen):
    """If `accept` raises `TutorError`, its message is shown and what was typed stays."""

    HELP = "profiles.help.line"
    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        request: Note,
        text: str,
        accept: Callable[[str], object],
        offers: Iterable[object] = (),
    ) -> None:
        """`offers` are answers that a click gives."""
        super().__init__(classes="centred")
        self.title_key, self.request, self.accept = title, request, accept
        self.blurb, self.box, self.reply = Reader(classes="blurb"), Input(text, max_length=1000), Reader()
        self.offers = [
            Text.assemble((str(each), Style(underline=True, meta={"move": str(each)}))) for each in offers
        ]
        self.refusal: Note | None = None

    def heading(self) -> str:
        return self.words(self.title_key)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.box, self.reply, classes="column")

    def everywhere(self) -> list[Command]:
        return [command.without_letters() for command in super().everywhere()]

    def fill(self) -> None:
        self.blurb.show([line(self.words.say(self.request))])
        self.blurb.refresh(layout=True)
        refusal = [line(self.words.say(self.refusal), "bad", "✗ ")] if self.refusal else []
        self.reply.show([GAP, *spaced(refusal, [Paragraph(Text("  ").join(self.offers))])])

    def on_move_clicked(self, event: MoveClicked) -> None:
        self.box.value = event.move
        self._submit()

    def _submit(self) -> None:
        try:
            self.accept(self.box.value)
        except TutorError as error:
            self.refusal = error.note
            self.retell()
        else:
            self.leave()

    def commands(self) -> list[Command]:
        return [Command("enter", self.words("profiles.ok"), self._submit)]


class ConfirmScreen(ChoiceScreen):
    """The safe answer is the one highlighted, so that a doubled Enter destroys nothing."""

    HELP = "profiles.help.confirm"

    def __init__(self, title: str, warning: Note, act: Callable[[], object]) -> None:
        super().__init__()
        self.title_key, self.warning, self.act = title, warning, act

    def heading(self) -> str:
        return self.words(self.title_key)

    def introduction(self) -> str:
        return self.words.say(self.warning)

    def actions(self) -> list[Entry]:
        return [
            Entry(self.words("profiles.keep"), self.leave),
            Entry(self.words("profiles.erase"), self._act),
        ]

    def choices(self) -> list[Choice]:
        return []

    def _act(self) -> None:
        self.act()
        self.leave()

    def commands(self) -> list[Command]:
        return super().commands()[:2]
