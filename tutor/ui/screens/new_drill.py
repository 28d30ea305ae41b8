"""Choosing what to drill, and how."""

from functools import partial

from rich.cells import set_cell_size

from tutor.activities import places
from tutor.activities.menus.new_drill import DrillSetup, Offer
from tutor.progress.drilling import PENALTY, SECONDS, Mode, best_run, rule_of
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import lesson_command
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry

KEYS: dict[Mode, str] = {"set": "enter", "streak": "s", "timed": "t"}


class NewDrillScreen(ListScreen):
    HELP = "drill.help.choosing"
    LOOK_FIRST = True

    def __init__(self, first: str) -> None:
        """`first` is the game or theme to highlight."""
        super().__init__()
        self.setup = DrillSetup(self.app.learner)
        self.next_highlight = self.setup.index_of(first)

    @property
    def offer(self) -> Offer:
        return self.setup.offers[self.menu.highlighted or 0]

    @property
    def game(self) -> str:
        return self.offer.game

    def heading(self) -> str:
        return self.words("home.drill")

    def entries(self) -> list[Entry | None]:
        entries: list[Entry | None] = []
        previous = None
        for offer in self.setup.offers:
            # A line closes a game that has several themes. Games with just one stand together.
            if previous and previous.game != offer.game and not previous.is_general:
                entries.append(None)
            entries.append(Entry(self._label(offer), partial(self._start, "set")))
            previous = offer
        return entries

    def _label(self, offer: Offer) -> str:
        name = set_cell_size(self.words(f"drill.theme.{offer.theme}"), 29 if self.roomy else 21)
        rating = self.setup.rating(offer.choice)
        return name if rating is None else f"{name}{rating:5.0f}"

    def _start(self, mode: Mode) -> None:
        self.app.go(self.setup.start(self.offer.choice, mode))

    def detail(self, index: int) -> list[Block]:
        words = self.words
        offer = self.setup.offers[index]
        title = words(f"drill.theme.{offer.theme}")
        if offer.is_general:
            about = words("drill.about.any")
        else:
            title += f" · {words(f'common.game.{offer.game}')}"
            about = words(f"drill.about.{offer.theme}")
        modes = [[self._mode_row(offer, mode)] for mode in offer.choice.modes]
        return spaced([line(title, "heading"), line(about)], *modes)

    def _mode_row(self, offer: Offer, mode: Mode) -> Block:
        best = best_run(self.store, offer.choice, mode)
        text = self.words(f"drill.mode.{mode}", best=best, minutes=SECONDS // 60, penalty=PENALTY)
        return line(text, bullet="▶ ", run=partial(self._start, mode))

    def acting(self) -> list[Command]:
        choice = self.offer.choice
        starts = [
            Command(KEYS[mode], self.words(f"drill.do.{mode}"), partial(self._start, mode))
            for mode in choice.modes
        ]
        card = Command("/ f6", self.words("drill.do.by-principle"), partial(self.app.go, places.Playbook()))
        return [*starts, card, *lesson_command(self.app, rule_of(choice.themes[0]), self.game)]
