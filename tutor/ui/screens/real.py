"""The ways in which the tutor helps at a real table, and the form that sets up a position."""

from functools import partial
from typing import Any

from tutor.games import NAMES, find_game
from tutor.notes import Note
from tutor.real import part_for
from tutor.real.form import Form, FormError
from tutor.real.position_form import PositionForm
from tutor.real.sitting import Sitting
from tutor.ui.app import TutorApp
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.following import FollowingScreen, follow_deal, saved_sitting
from tutor.ui.screens.forms import FormScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.screens.referee import RefereeScreen
from tutor.ui.screens.tally import TallyScreen
from tutor.ui.widgets.menu import Entry


class RealTableScreen(ListScreen):
    HELP = "real.help"

    def heading(self) -> str:
        return self.words("home.real")

    def entries(self) -> list[Entry | None]:
        names = ["resume"] * bool(self.store.get("sitting", {})) + ["position", "referee", "tally"]
        return [
            Entry(self.words(f"real.{name}"), partial(self.app.follow, f"real:{name}"), name)
            for name in names
        ]

    def detail(self, index: int) -> list[Block]:
        name = self.menu.entries[index].name
        return spaced([line(self.words(f"real.{name}"), "heading")], [line(self.words(f"real.{name}.about"))])


class PositionScreen(FormScreen):
    NAME = "position"
    HELP = "real.position.help"
    form: PositionForm

    def __init__(self) -> None:
        super().__init__(NAMES)
        self.refused: tuple[Form, Note] | None = None  # it is shown until the form changes

    def blank(self, game: str, answers: dict[str, Any]) -> PositionForm:
        return part_for(game).position_form(find_game(game), answers)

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
            self.retell()
            self.point_at(error.field)
        else:
            follow_deal(self.app, Sitting(deal, 0, self.app.chance.getrandbits(48)))

    def commands(self) -> list[Command]:
        return [Command("p", self.words("real.do.ask"), self.submit), *super().commands()]


def open_screen(app: TutorApp, name: str) -> TutorScreen:
    if name == "resume":
        sitting = saved_sitting(app.store)
        return FollowingScreen(sitting) if sitting else PositionScreen()
    return {"position": PositionScreen, "referee": RefereeScreen, "tally": TallyScreen}.get(
        name, RealTableScreen
    )()
