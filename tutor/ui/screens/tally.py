"""Keeping the score of a real match of 打三家."""

import re
from functools import partial
from typing import Any

from rich.cells import cell_len, set_cell_size

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.games.dasanjia.rules import GAME
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS
from tutor.games.dasanjia.score_sheet import NEW_MATCH, Tally
from tutor.games.dasanjia.score_sheet import Entry as Step
from tutor.progress.profiles import tidy_name
from tutor.progress.store import Store
from tutor.table import layout_for
from tutor.ui.blocks import Block, Grid, line, spaced, styled
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.screens.dialogues import LineScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry
from tutor.words import Words

WIDEST_NAME = 16  # columns
SHEET = "tally/sheet"


def read_names(text: str) -> list[str]:
    """Six names, parted by commas or, if there are none, by spaces."""
    parts = re.split("[,，、;；]", text)
    names = [name for name in map(tidy_name, parts if len(parts) > 1 else text.split()) if name]
    if len(names) != SEATS:
        raise TutorError(Note("tally.wrong.six", count=len(names)))
    for at, name in enumerate(names):
        if cell_len(name) > WIDEST_NAME:
            raise TutorError(
                Note("tally.wrong.long", name=name[:40], limit=WIDEST_NAME, half=WIDEST_NAME // 2)
            )
        if name.casefold() in map(str.casefold, names[:at]):
            raise TutorError(Note("tally.wrong.twice", name=name))
    return names


def saved_sheet(store: Store) -> dict[str, Any]:
    # The first release kept each part as a setting of its own.
    parts = {"seed": 0, "entries": [], "names": []}
    sheet: dict[str, Any] = store.get(SHEET, {})
    return sheet or {part: store.get(f"tally/{part}", blank) for part, blank in parts.items()}


def read_sheet(sheet: dict[str, Any]) -> tuple[Tally, list[str]]:
    """Its score, and its players' names if they were given."""
    match sheet:
        case {"seed": int(seed), "entries": list(entries), "names": list(names)}:
            return Tally(entries, seed), list(map(str, names)) if len(names) == SEATS else []
    return Tally(), []


class TallyScreen(ListScreen):
    HELP = "tally.help"

    def __init__(self, sheet: dict[str, Any] | None = None) -> None:
        super().__init__()
        self._saved = sheet or saved_sheet(self.store)
        self.tally, self.names = read_sheet(self._saved)
        self.tally.seed = self.tally.seed or self.app.rng.getrandbits(48)
        self.refusal: Note | None = None

    @property
    def game(self) -> str:
        return GAME.name

    def heading(self) -> str:
        return self.words("real.tally")

    @property
    def voice(self) -> Words:
        names = self.names or [self.words("tally.player", number=seat + 1) for seat in range(SEATS)]
        return Words(self.words.lang, None, dict(enumerate(names)))

    def entries(self) -> list[Entry | None]:
        words, tally, layout = self.voice, self.tally, layout_for(self.game)
        badges = [""] * SEATS
        if tally.going:
            scene = layout.scene(tally.deals[-1].view(0), words, self.app.settings)
            badges = [plate.badge for plate in scene.plates]
        width = max(map(cell_len, words.names.values()))
        seats = [
            Entry(
                f"{seat + 1} {'▲△'[seat % 2]} {set_cell_size(words.names[seat], width)} "
                f"{set_cell_size(layout.tally(marks, self.app.settings), 5)} {badges[seat]}",
                partial(self.enter, seat),
            )
            for seat, marks in enumerate(tally.marks)
        ]
        others = [Entry(f"{each.key_name(words)}  {each.label}", each.run) for each in self._others()]
        return [*seats, None, *others]

    def detail(self, index: int) -> list[Block]:
        words, tally = self.voice, self.tally
        going = tally.going
        if tally.verdict:
            now = tally.verdict
        elif going:
            now = going.demand() if tally.shouldering else Note("tally.ask.next")
        else:
            now = Note("tally.ask.first", number=len(tally.deals) + 1)
        return spaced(
            [line(words.say(self.refusal), "bad", "✗ ")] if self.refusal else [],
            [line(words.say(now), "goal", "▶ ")],
            told(tally.news(), self.game, words, bullet="· ")
            if tally.deals
            else [line(words("tally.begin"))],
            [line(words.say(note), "hint", "· ") for note in tally.next_deal()],
            self._sheet(words),
        )

    def _sheet(self, words: Words) -> list[Block]:
        rows = [[words("match.deal"), words("tally.first"), words("tally.marked")]]
        for number, (first, marked) in enumerate(self.tally.results(), 1):
            rows.append([str(number), words.names[first], words("common.move.cards", cards=marked)])
        return [Grid([list(map(styled, row)) for row in rows])] if rows[1:] else []

    def enter(self, step: Step) -> None:
        try:
            self.tally.enter(step)
        except TutorError as error:
            self.refusal = error.note
            self.redraw()
        else:
            self._keep()

    def _save(self) -> None:
        sheet = {"seed": self.tally.seed, "entries": list(self.tally.entries), "names": self.names}
        self.store.save_work(SHEET, sheet, self._saved)
        self._saved = sheet

    def _keep(self) -> None:
        self._save()
        self.refusal = None
        self.redraw()

    def _undo(self) -> None:
        self.tally = self.tally.undone()
        self._keep()

    def _rename(self) -> None:
        def accept(text: str) -> None:
            self.names = read_names(text)
            self._save()

        self.app.push_screen(
            LineScreen("tally.do.names", Note("tally.ask.names"), ", ".join(self.names), accept)
        )

    def _turn_tally(self) -> None:
        self.app.settings.turn("tally")
        self.redraw()

    def _others(self) -> list[Command]:
        words, tally = self.words, self.tally
        choice = [
            Command("y", words("table.dasanjia.take"), partial(self.enter, "take")),
            Command("p", words("table.dasanjia.decline"), partial(self.enter, "pass")),
        ]
        return [
            *(choice if tally.shouldering else ()),
            *([Command("u", words("tally.do.undo"), self._undo)] if tally.entries else ()),
            Command("n", words("tally.do.names"), self._rename),
            Command("t", words(f"tally.do.{self.app.settings['tally']}"), self._turn_tally, on_bar=False),
            Command("m", words("match.again"), partial(self.enter, NEW_MATCH))
            if tally.deals
            else Command("s", words("tally.do.start"), lambda: self.app.push_screen(MarksScreen(self))),
        ]

    def takes_key(self, key: str) -> bool:
        seats = [str(seat + 1) for seat in range(SEATS)]
        if key in seats:
            self.enter(seats.index(key))
        return key in seats

    def commands(self) -> list[Command]:
        choose, down, up, *others = super().commands()
        return [choose, *self._others(), *others, *(each._replace(on_bar=False) for each in (down, up))]


class MarksScreen(ChoiceScreen):
    """The 条 that everyone has already, for a sheet that is begun in mid-match."""

    HELP = "tally.ask.start"

    def __init__(self, sheet: TallyScreen) -> None:
        super().__init__()
        self.sheet = sheet

    def heading(self) -> str:
        return self.words("tally.do.start")

    def actions(self) -> list[Entry]:
        return [Entry(self.words("form.do.done"), self.leave)]

    def choices(self) -> list[Choice]:
        names = self.sheet.voice.names
        return [
            Choice(names[seat], str(marks), partial(self._change, seat))
            for seat, marks in enumerate(self.sheet.tally.marks)
        ]

    def _change(self, seat: int, step: int) -> None:
        marks = list(self.sheet.tally.marks)
        marks[seat] = (marks[seat] + step) % MARKS_TO_LOSE
        self.sheet.enter(marks)
