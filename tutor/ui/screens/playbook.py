"""Each game's principles on one page."""

from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from textual.widget import Widget

from tutor.activities.menus.playbook import PlaybookCard
from tutor.advice.playbooks import Playbook, Principle
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry, heading_entry

WIDEST_NAME = 26  # a longer one pushes its own maxim along, and not everyone's


class PlaybookScreen(ListScreen):
    HELP = "playbook.help"
    LOOK_FIRST = True

    def __init__(self, game: str, principle: str | None) -> None:
        super().__init__()
        self.menu.set_classes("card-list")
        self.reader.set_classes("card-detail")
        self.card = PlaybookCard(self.app.learner, game)
        self._opens_at = principle if principle in self.card.principles else self.card.principles[0]

    @property
    def game(self) -> str:
        return self.card.game

    def heading(self) -> str:
        return f"{self.words('playbook.title')} · {self.app.course_name(self.game)}"

    def body(self) -> Iterable[Widget]:
        yield self.menu
        yield self.reader

    def entries(self) -> list[Entry | None]:
        self.book = Playbook(self.game, self.words)
        width = min(WIDEST_NAME, max(cell_len(principle.name) for principle in self.book))
        entries = [heading_entry(self.words("playbook.order"))]
        for number, principle in enumerate(self.book, 1):
            if self.book.opens_group(principle):
                entries.append(heading_entry(principle.group))
            name = set_cell_size(principle.name, max(width, cell_len(principle.name)))
            label = f"{number:>2} {name}  {principle.maxim}"
            entries.append(self.entry_for(label, self.card.drill(principle.id), principle.id))
        if self._opens_at:
            self.next_highlight = [entry.name for entry in entries].index(self._opens_at)
            self._opens_at = ""
        return [*entries]

    def detail(self, index: int) -> list[Block]:
        id = self.menu.entries[index].name
        principle: Principle = next(each for each in self.book if each.id == id)
        when, play, why, *worth = self.book.details(principle)
        notes = filter(None, [*worth, self.book.terms])
        return [line(when, "goal"), line(play, "goal"), line(why), *(line(text, "quiet") for text in notes)]

    def _turn(self, step: int) -> None:
        self.card.turn(step)
        self._opens_at = self.card.principles[0]
        self.redraw()

    def acting(self) -> list[Command]:
        games = self.words("playbook.do.games")
        return [
            Command("enter", self.words("playbook.do.drill"), self.menu.action_select),
            Command("right", games, lambda: self._turn(1), sign="←→"),
            Command("left", self.words("rules.previous"), lambda: self._turn(-1), on_bar=False),
        ]
