"""The ways in which the tutor helps at a real table, and the form that sets up a position."""

from functools import partial
from typing import Any

from tutor.activities import places
from tutor.core.notes import Note
from tutor.real_table import real_game_for
from tutor.real_table.followed_deal import FollowedDeal
from tutor.real_table.form import Form, FormError
from tutor.real_table.position_form import PositionForm
from tutor.rules.registry import NAMES, find_game
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.dialogues import ConfirmScreen
from tutor.ui.screens.forms import FormScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.screens.tally import SHEET, read_sheet
from tutor.ui.widgets.menu import Entry


class RealTableScreen(ListScreen):
    HELP = "real.help"

    def __init__(self) -> None:
        super().__init__()
        # Work from a second copy of the app, by its place in the list: its key in the store, and itself.
        self.others: dict[int, tuple[str, dict[str, Any]]] = {}

    def heading(self) -> str:
        return self.words("home.real")

    def entries(self) -> list[Entry | None]:
        names = ["resume"] * bool(self.store.get("sitting", {})) + ["position", "referee", "tally"]
        others = [(key, work) for key in ("sitting", SHEET) for work in self.store.other_work(key)]
        self.others = dict(enumerate(others, len(names)))
        return [
            *(
                Entry(self.words(f"real.{name}"), partial(self.app.follow, f"real:{name}"), name)
                for name in names
            ),
            *(Entry(self._label(key), partial(self._open, key, work)) for key, work in others),
        ]

    def _label(self, key: str) -> str:
        return self.words("store.other.sheet" if key == SHEET else "store.other.deal")

    def _open(self, key: str, work: dict[str, Any]) -> None:
        self.app.go(places.ScoreSheet(work) if key == SHEET else places.SavedRealDeal(work))

    def _summary(self, key: str, work: dict[str, Any]) -> list[Block]:
        if key == SHEET:
            tally, names = read_sheet(work)
            return [
                line(
                    " / ".join(
                        f"{name} {marks}" for name, marks in zip(names or "▲△" * 3, tally.marks, strict=True)
                    )
                )
            ]
        if followed := FollowedDeal.load(work):
            game = self.words(f"common.game.{followed.deal.game.name}")
            return [line(self.words("store.other.moves", game=game, moves=len(followed.deal.history()) - 1))]
        return []

    def detail(self, index: int) -> list[Block]:
        if other := self.others.get(index):
            about = line(self.words("store.other.about"))
            return spaced([line(self._label(other[0]), "heading")], self._summary(*other), [about])
        name = self.menu.entries[index].name
        return spaced([line(self.words(f"real.{name}"), "heading")], [line(self.words(f"real.{name}.about"))])

    def acting(self) -> list[Command]:
        other = self.others.get(self.menu.highlighted or 0)
        if not other:
            return super().acting()
        ask = partial(
            ConfirmScreen,
            "store.other.delete",
            Note("store.other.sure"),
            partial(self.store.drop_work, *other),
        )
        delete = Command("d delete", self.words("store.other.delete"), lambda: self.app.push_screen(ask()))
        return [*super().acting(), delete]


class PositionScreen(FormScreen):
    NAME = "position"
    HELP = "real.position.help"
    form: PositionForm

    def __init__(self) -> None:
        super().__init__(NAMES)
        self.refused: tuple[Form, Note] | None = None  # it is shown until the form changes

    def blank(self, game: str, answers: dict[str, Any]) -> PositionForm:
        return real_game_for(game).position_form(find_game(game), answers)

    def actions(self) -> list[Entry]:
        return [Entry(f"▶ {self.words('real.do.ask')}", self.submit)]

    def outcome(self) -> list[Block]:
        refused = self.refused and self.refused[0] is self.form and self.refused[1]
        return [line(self.voice.say(refused), "bad", "✗ ")] if refused else []

    def submit(self) -> None:
        try:
            deal = self.form.deal()
        except FormError as error:
            self.refused = self.form, error.note
            self.redraw()
            self.point_at(error.field)
        else:
            self.app.go(places.NewRealDeal(FollowedDeal(deal, 0, self.app.rng.getrandbits(48))))

    def commands(self) -> list[Command]:
        return [Command("p", self.words("real.do.ask"), self.submit), *super().commands()]
