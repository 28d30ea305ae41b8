"""The deals that have been played, a page at a time."""

from datetime import datetime
from functools import partial

from tutor.activities.menus.files import RECORD_SUFFIX, FileChooser
from tutor.activities.menus.history import History, open_record, open_saved
from tutor.errors import TutorError
from tutor.progress.store.history import SavedDeal
from tutor.rules.deal import Deal
from tutor.rules.records import loads
from tutor.ui.blocks import Block, Grid, line, spaced, styled
from tutor.ui.commands import Command
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry, divided
from tutor.words import Words

FIRST_DEAL = 1  # its row, below "Open a record"


class HistoryScreen(ListScreen):
    HELP = "history.help.list"

    def __init__(self) -> None:
        super().__init__()
        self.history = History(self.store)
        if self.history.deals:
            self.next_highlight = FIRST_DEAL

    def heading(self) -> str:
        if self.history.has_newer:
            return self.words("history.page", number=self.history.page + 1)
        return self.words("home.history")

    def reload(self) -> None:
        self.history.reload()

    def entries(self) -> list[Entry | None]:
        deals = [
            Entry(
                f"{datetime.fromtimestamp(saved.time):%m-%d %H:%M} {self._game_of(saved)}",
                partial(self._open, saved),
            )
            for saved in self.history.deals
        ]
        pages = [Entry(command.label, command.run) for command in self._paging()]
        return [Entry(self.words("history.do.open"), self._choose_record), None, *divided(deals, pages)]

    def _game_of(self, saved: SavedDeal) -> str:
        return self.words(f"common.game.{saved.game}")

    def detail(self, index: int) -> list[Block]:
        deals = self.history.deals
        if index - FIRST_DEAL in range(len(deals)):
            return self._about(deals[index - FIRST_DEAL])
        paragraphs = []
        if not deals:
            paragraphs.append([line(self.words("history.empty"))])
        if index < FIRST_DEAL:
            paragraphs.append([line(self.words("history.about-open"))])
        return spaced(*paragraphs)

    def _about(self, saved: SavedDeal) -> list[Block]:
        title = f"{self._game_of(saved)}  {datetime.fromtimestamp(saved.time):%Y-%m-%d %H:%M}"
        try:
            result = self._result(loads(saved.record), saved.seats)
        except TutorError as error:
            result = [line(self.words.say(error.note), "bad", "✗ ")]
        return spaced([line(title, "heading")], result, [line(self.words("history.about-deal"), "quiet")])

    def _result(self, deal: Deal, seats: tuple[int, ...]) -> list[Block]:
        you = seats[0] if len(seats) == 1 else None
        words = Words(self.words.lang, you)
        if deal.scores is None:
            if deal.to_move is None and deal.unscored:
                return [line(words.say(deal.unscored))]
            return [line(words("history.unfinished"))]
        start = deal.history()[0].position
        rows = [[words("history.seat"), words(f"history.score.{deal.game.name}"), words("history.held")]]
        for seat, score in enumerate(deal.scores):
            cards = words.cards(deal.game.pack.names(start.hands[seat]))
            if start.hidden(seat):
                cards = f"{cards} …".lstrip()
            name = words("ui.role.you") if seat == you else words.seat(seat)
            rows.append([name, words("match.gain", points=score), cards])
        return [Grid([list(map(styled, row)) for row in rows])]

    def _open(self, saved: SavedDeal) -> None:
        try:
            self.app.go(open_saved(saved))
        except TutorError as error:
            self.app.tell(self.words.say(error.note), alarm=True)

    def _choose_record(self) -> None:
        chooser = FileChooser(self.store, "open", suffix=RECORD_SUFFIX)
        self.app.push_screen(FileScreen("history.do.open", chooser, open_record))

    def _turn_page(self, step: int) -> None:
        self.history.turn_page(step)
        self.next_highlight = FIRST_DEAL
        self.redraw()

    def _paging(self) -> list[Command]:
        commands = []
        if self.history.has_older:
            commands.append(Command("right", self.words("history.do.older"), partial(self._turn_page, 1)))
        if self.history.has_newer:
            commands.append(Command("left", self.words("history.do.newer"), partial(self._turn_page, -1)))
        return commands

    def acting(self) -> list[Command]:
        return [*super().acting(), *self._paging()]
