"""Help for the screen below, and the list of a page's links. Both can be acted on."""

from collections.abc import Callable
from functools import partial

from rich.cells import set_cell_size

from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choices import ChoiceScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry


def _close_and(screen: TutorScreen, run: Callable[[], object]) -> None:
    screen.leave()
    run()


class HelpScreen(ListScreen):
    HELP = "help.help"

    def __init__(self, about: TutorScreen) -> None:
        super().__init__()
        self.about = about

    def heading(self) -> str:
        return self.words("ui.do.help")

    def entries(self) -> list[Entry | None]:
        shared = self.about.everywhere()
        shared_keys = {command.keys for command in shared}
        own = [self._entry(command) for command in self.about.commands() if command.keys not in shared_keys]
        everywhere = [self._entry(command) for command in shared]
        return [*own, None, *everywhere]

    def _entry(self, command: Command) -> Entry:
        # Each key of a pair such as ←→ has a row of its own here.
        alone = self.about.as_pressed(command)._replace(sign="")
        key = alone.key_name(self.words, self.app.plain_glyphs.enabled)
        return Entry(f"{set_cell_size(key, 7)} {command.label}", partial(_close_and, self, command.run))

    def detail(self, index: int) -> list[Block]:
        paragraphs = [*self.words(self.about.HELP).split("\n"), self.words(self.HELP)]
        return spaced(*([line(paragraph)] for paragraph in paragraphs))

    def acting(self) -> list[Command]:
        return [Command("enter", self.words("help.run"), self.menu.action_select)]


class LinksScreen(ChoiceScreen):
    HELP = "help.links"

    def __init__(self, links: list[tuple[str, str]]) -> None:
        super().__init__()
        self.links = links

    def heading(self) -> str:
        return self.words("ui.do.links")

    def actions(self) -> list[Entry]:
        return [
            Entry(text, partial(_close_and, self, partial(self.app.follow, target)))
            for text, target in self.links
        ]
