"""The deals that have been played, a page at a time."""

from datetime import datetime
from functools import partial
from pathlib import Path

from tutor.errors import TutorError
from tutor.progress.store.history import SavedDeal
from tutor.rules.deal import Deal
from tutor.rules.files import read_record
from tutor.rules.records import loads
from tutor.rules.registry import NAMES
from tutor.ui.blocks import Block, Grid, line, spaced, styled
from tutor.ui.commands import Command
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.screens.records import SUFFIX
from tutor.ui.screens.saved_deal import SavedDealScreen
from tutor.ui.widgets.menu import Entry
from tutor.words import Words

PAGE = 16


class HistoryScreen(ListScreen):
    HELP = "history.help.list"

    def __init__(self) -> None:
        super().__init__()
        self.offset_in_history = 0
        self.kept: dict[str, SavedDeal] = {}
        self.first_highlight = 1 if self.store.deals(1) else 0

    def heading(self) -> str:
        page = self.offset_in_history // PAGE + 1
        return self.words("history.page", number=page) if page > 1 else self.words("home.history")

    def entries(self) -> list[Entry | None]:
        words = self.words
        found = self.store.deals(PAGE + 1, self.offset_in_history)
        self.more = len(found) > PAGE
        self.kept = {str(kept.id): kept for kept in found[:PAGE] if kept.game in NAMES}
        deals = [
            Entry(
                f"{datetime.fromtimestamp(kept.time):%m-%d %H:%M} {words(f'common.game.{kept.game}')}",
                partial(self._choose, kept),
                name,
            )
            for name, kept in self.kept.items()
        ]
        pages = [Entry(command.label, command.run) for command in self._paging()]
        return [
            Entry(words("history.do.open"), self._open, "open"),
            None,
            *deals,
            *([None, *pages] if pages else []),
        ]

    def detail(self, index: int) -> list[Block]:
        words, name = self.words, self.menu.entries[index].name
        if name not in self.kept:
            empty = [] if self.kept else [line(words("history.empty"))]
            return spaced(empty, [line(words("history.about-open"))] if name else [])
        kept = self.kept[name]
        title = f"{words(f'common.game.{kept.game}')}  {datetime.fromtimestamp(kept.time):%Y-%m-%d %H:%M}"
        try:
            result = self._result(loads(kept.record), kept.seats)
        except TutorError as error:
            result = [line(words.say(error.note), "bad", "✗ ")]
        return spaced([line(title, "heading")], result, [line(words("history.about-deal"), "quiet")])

    def _result(self, deal: Deal, seats: tuple[int, ...]) -> list[Block]:
        words = Words(self.words.lang, seats[0] if len(seats) == 1 else None)
        if deal.scores is None:
            cause = deal.unscored if deal.to_move is None else None
            return [line(words.say(cause) if cause else words("history.unfinished"))]
        first = deal.history()[0]
        rows = [[words("history.seat"), words(f"history.score.{deal.game.name}"), words("history.held")]]
        for seat, score in enumerate(deal.scores):
            known = deal.game.pack.names(first.position.hands[seat])
            cards = " ".join(filter(None, (words.cards(known), "…" * bool(first.position.hidden(seat)))))
            name = words("ui.role.you") if seat == words.you else words.seat(seat)
            rows.append([name, words("match.gain", points=score), cards])
        return [Grid([list(map(styled, row)) for row in rows])]

    def _choose(self, kept: SavedDeal) -> None:
        try:
            deal = loads(kept.record)
        except TutorError as error:
            self.app.tell(self.words.say(error.note), alarm=True)
        else:
            self.app.push_screen(SavedDealScreen(deal, next(iter(kept.seats), 0), kept.time))

    def _open(self) -> None:
        def read(path: Path) -> SavedDealScreen:
            return SavedDealScreen(read_record(path))

        self.app.push_screen(FileScreen("history.do.open", "open", read, suffix=SUFFIX))

    def _turn_page(self, step: int) -> None:
        self.offset_in_history += step * PAGE
        self.first_highlight = 1
        self.redraw()

    def _paging(self) -> list[Command]:
        older = Command("right", self.words("history.do.older"), partial(self._turn_page, 1))
        newer = Command("left", self.words("history.do.newer"), partial(self._turn_page, -1))
        return [older] * self.more + [newer] * bool(self.offset_in_history)

    def acting(self) -> list[Command]:
        return [*super().acting(), *self._paging()]
