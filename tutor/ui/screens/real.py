"""The ways in which the tutor helps at a real table."""

from functools import partial

from tutor.activities.menus.real_table import OtherWork, RealTable
from tutor.activities.score_keeping import read_sheet
from tutor.core.notes import Note
from tutor.real_table.followed_deal import FollowedDeal
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.dialogues import ConfirmScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.screens.tally import side_sign
from tutor.ui.widgets.menu import Entry


class RealTableScreen(ListScreen):
    HELP = "real.help"

    def __init__(self) -> None:
        super().__init__()
        self.real_table = RealTable(self.store)

    def heading(self) -> str:
        return self.words("home.real")

    def reload(self) -> None:
        self.real_table.reload()

    def entries(self) -> list[Entry | None]:
        tools = [
            self.entry_for(self.words(f"real.{name}"), place, name)
            for name, place in self.real_table.tools.items()
        ]
        others = [self.entry_for(self._label(work), work.place) for work in self.real_table.others]
        return [*tools, *others]

    def _other_work_at(self, index: int) -> OtherWork | None:
        return dict(enumerate(self.real_table.others, len(self.real_table.tools))).get(index)

    def _label(self, work: OtherWork) -> str:
        return self.words("store.other.sheet" if work.is_score_sheet else "store.other.deal")

    def detail(self, index: int) -> list[Block]:
        words = self.words
        if work := self._other_work_at(index):
            return spaced(
                [line(self._label(work), "heading")], self._summary(work), [line(words("store.other.about"))]
            )
        tool = self.menu.entries[index].name
        return spaced([line(words(f"real.{tool}"), "heading")], [line(words(f"real.{tool}.about"))])

    def _summary(self, work: OtherWork) -> list[Block]:
        if work.is_score_sheet:
            sheet, names = read_sheet(work.saved)
            names = names or [side_sign(sheet.game, seat) for seat in range(len(sheet.marks))]
            return [
                line(" / ".join(f"{name} {marks}" for name, marks in zip(names, sheet.marks, strict=True)))
            ]
        if followed := FollowedDeal.load(work.saved):
            game = self.words(f"common.game.{followed.deal.game.name}")
            return [line(self.words("store.other.moves", game=game, moves=len(followed.deal.history()) - 1))]
        return []

    def _ask_to_delete(self, work: OtherWork) -> None:
        delete = partial(self.real_table.delete, work)
        self.app.push_screen(ConfirmScreen("store.other.delete", Note("store.other.sure"), delete))

    def acting(self) -> list[Command]:
        commands = super().acting()
        if work := self._other_work_at(self.menu.highlighted or 0):
            commands.append(
                Command("d delete", self.words("store.other.delete"), partial(self._ask_to_delete, work))
            )
        return commands
