"""Choosing what to drill, and how."""

from functools import partial

from rich.cells import set_cell_size

from tutor.course.drills.bank import shipped_bank
from tutor.progress.drilling import (
    PENALTY,
    SECONDS,
    Choice,
    Mode,
    Run,
    best_run,
    choices_of,
    rating_of,
    rule_of,
)
from tutor.rules.registry import NAMES
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import lesson_command
from tutor.ui.screens.drill import RunScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry

KEYS: dict[Mode, str] = {"set": "enter", "streak": "s", "timed": "t"}


class NewDrillScreen(ListScreen):
    HELP = "drill.help.choosing"
    LOOK_FIRST = True

    def __init__(self, first: str) -> None:
        super().__init__()
        self.choices = [(name, choice) for name in NAMES for choice in choices_of(name, shipped_bank())]
        self.first_highlight = next(
            (at for at, (_, choice) in enumerate(self.choices) if choice.name == first), 0
        )

    @property
    def game(self) -> str:
        return self.choices[self.menu.highlighted or 0][0]

    @property
    def choice(self) -> Choice:
        return self.choices[self.menu.highlighted or 0][1]

    def heading(self) -> str:
        return self.words("home.drill")

    def _theme(self, choice: Choice) -> str:
        return "mix" if choice.mixed else choice.name

    def entries(self) -> list[Entry | None]:
        entries: list[Entry | None] = []
        for at, (game, choice) in enumerate(self.choices):
            rating, tries = rating_of(self.store, choice.themes[0])
            name = set_cell_size(self.words(f"drill.theme.{self._theme(choice)}"), 29 if self.roomy else 21)
            if at and game != self.choices[at - 1][0] != self.choices[at - 1][1].name:
                entries.append(None)
            shown = f"{rating:5.0f}" if tries and not choice.mixed else ""
            entries.append(Entry(name + shown, partial(self._start, "set")))
        return entries

    def _start(self, mode: Mode) -> None:
        self.app.push_screen(RunScreen(Run(self.store, shipped_bank(), self.choice, mode, self.app.rng)))

    def detail(self, index: int) -> list[Block]:
        words, (game, choice) = self.words, self.choices[index]
        name = self._theme(choice)
        title = words(f"drill.theme.{name}") + ("" if name == game else f" · {words(f'common.game.{game}')}")
        about = [line(title, "heading"), line(words(f"drill.about.{'any' if name == game else name}"))]
        modes = [
            line(
                words(
                    f"drill.mode.{mode}",
                    best=best_run(self.store, choice, mode),
                    minutes=SECONDS // 60,
                    penalty=PENALTY,
                ),
                bullet="▶ ",
                run=partial(self._start, mode),
            )
            for mode in self.choice.modes
        ]
        return spaced(about, *([mode] for mode in modes))

    def acting(self) -> list[Command]:
        words = self.words
        starts = [
            Command(KEYS[mode], words(f"drill.do.{mode}"), partial(self._start, mode))
            for mode in self.choice.modes
        ]
        lesson = lesson_command(self.app, rule_of(self.choice.themes[0]), self.game)
        return [*starts, *lesson]
