"""Small screens that ask for a line of text, or ask before something is lost."""

from collections.abc import Callable, Iterable

from rich.style import Style
from rich.text import Text
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input

from tutor.core.notes import Note
from tutor.ui.blocks import GAP, Paragraph, clickable, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.box import BoxScreen
from tutor.ui.screens.choices import ChoiceScreen
from tutor.ui.widgets.menu import Entry
from tutor.ui.widgets.reader import Clicked, Reader
lazy from tutor.activities.intents import Type


class LineScreen(BoxScreen):
    """If `accept` raises `TutorError`, its message is shown and what was typed stays."""

    HELP = "profiles.help.line"

    def __init__(
        self,
        title: str,
        request: Note,
        text: str,
        accept: Callable[[str], object],
        offers: Iterable[object] = (),
    ) -> None:
        """`offers` are answers that a click gives."""
        super().__init__(Input(text, max_length=1000))
        self.title_key = title
        self.request = request
        self.accept = accept
        self.reply = Reader()
        self.offers = [
            clickable(Text.assemble((str(each), Style(underline=True))), Type(str(each))) for each in offers
        ]

    def heading(self) -> str:
        return self.words(self.title_key)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.box, self.reply, classes="column")

    def fill(self) -> None:
        self.blurb.show([line(self.words.say(self.request))])
        self.reply.show([GAP, *spaced(self.refused(self.words), [Paragraph(Text("  ").join(self.offers))])])

    def on_clicked(self, event: Clicked) -> None:
        if isinstance(event.intent, Type):
            self.box.value = event.intent.text
            self._submit()

    def _submit(self) -> None:
        self.finish(lambda: self.accept(self.box.value))

    def commands(self) -> list[Command]:
        return [Command("enter", self.words("profiles.ok"), self._submit)]


class ConfirmScreen(ChoiceScreen):
    """The safe answer is the one highlighted, so that a doubled Enter destroys nothing."""

    HELP = "profiles.help.confirm"

    def __init__(self, title: str, warning: Note, act: Callable[[], object]) -> None:
        super().__init__()
        self.title_key = title
        self.warning = warning
        self.act = act

    def heading(self) -> str:
        return self.words(self.title_key)

    def introduction(self) -> str:
        return self.words.say(self.warning)

    def actions(self) -> list[Entry]:
        return [
            Entry(self.words("profiles.keep"), self.leave),
            Entry(self.words("profiles.erase"), self._act),
        ]

    def _act(self) -> None:
        self.act()
        self.leave()


class QuitScreen(ChoiceScreen):
    """Stands between the learner and quitting while the store cannot be written."""

    HELP = "store.quit.help"

    def heading(self) -> str:
        return self.words("store.quit.title")

    def introduction(self) -> str:
        words = self.words
        database = self.store.database
        if database.saving or not database.trouble:
            return words("store.saved-again")
        outlook = words("store.quit.lost" if database.at_risk else "store.quit.kept")
        return f"{outlook} {words.say(database.trouble)}"

    def show_saving(self) -> None:
        self.redraw()

    def actions(self) -> list[Entry]:
        return [
            Entry(self.words("store.quit.stay"), self.leave),
            Entry(self.words("store.quit.go"), self.app.exit_unasked),
        ]
