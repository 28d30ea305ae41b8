"""Keeping the score of a real match. Every entry is saved as it is made."""

import re
from typing import Any

from rich.cells import cell_len

from tutor.activities.learner import Learner
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.progress.profiles import tidy_name
from tutor.progress.store import Store
from tutor.real_table import real_game_for
from tutor.real_table.score_sheet import Entry, ScoreSheet
from tutor.rules.deal import Deal
from tutor.rules.registry import NAMES

WIDEST_NAME = 16  # columns
SHEET = "tally/sheet"  # its key in the store


def read_names(text: str, players: int) -> list[str]:
    """The players' names, parted by commas or, if there are none, by spaces."""
    parts = re.split("[,，、;；]", text)
    if len(parts) == 1:
        parts = text.split()
    names = [name for name in map(tidy_name, parts) if name]
    if len(names) != players:
        raise TutorError(Note("tally.wrong.six", count=len(names)))
    seen = set()
    for name in names:
        if cell_len(name) > WIDEST_NAME:
            raise TutorError(
                Note("tally.wrong.long", name=name[:40], limit=WIDEST_NAME, half=WIDEST_NAME // 2)
            )
        if name.casefold() in seen:
            raise TutorError(Note("tally.wrong.twice", name=name))
        seen.add(name.casefold())
    return names


def saved_sheet(store: Store) -> dict[str, Any]:
    sheet: dict[str, Any] = store.get(SHEET, {})
    if sheet:
        return sheet
    # The first release kept each part as a setting of its own.
    blanks = {"seed": 0, "entries": [], "names": []}
    return {part: store.get(f"tally/{part}", blank) for part, blank in blanks.items()}


def read_sheet(saved: dict[str, Any]) -> tuple[ScoreSheet, list[str]]:
    """Its score, and its players' names if they were given."""
    # A saved sheet does not name its game: it is of the first that has one.
    kind = next(kind for game in NAMES if (kind := real_game_for(game).score_sheet))
    match saved:
        case {"seed": int(seed), "entries": list(entries), "names": list(names)}:
            if len(names) != kind.game.usual_players:
                names = []
            return kind(entries, seed), [str(name) for name in names]
    return kind(), []


class ScoreKeeping:
    def __init__(self, learner: Learner, saved: dict[str, Any] | None = None) -> None:
        """`saved` is the sheet to go on with; by default, the one that was last used."""
        self.store = learner.store
        self._saved = saved or saved_sheet(self.store)
        self.sheet, self.names = read_sheet(self._saved)
        if not self.sheet.seed:
            self.sheet.seed = learner.new_seed()
        self.refusal: Note | None = None  # of the last entry

    @property
    def seats(self) -> range:
        return range(self.sheet.game.usual_players)

    @property
    def deal_in_play(self) -> Deal | None:
        return next((deal for deal in self.sheet.deals[-1:] if deal.to_move is not None), None)

    def enter(self, entry: Entry) -> None:
        try:
            self.sheet.enter(entry)
        except TutorError as error:
            self.refusal = error.note
            return
        self.refusal = None
        self._save()

    def undo(self) -> None:
        self.sheet = self.sheet.undone()
        self.refusal = None
        self._save()

    def turn_starting_marks(self, seat: int, step: int) -> None:
        """For a sheet that is begun in mid-match."""
        marks = list(self.sheet.marks)
        marks[seat] = (marks[seat] + step) % self.sheet.marks_to_lose
        self.enter(marks)

    def rename(self, text: str) -> None:
        """Raises `TutorError` unless it names every player."""
        self.names = read_names(text, len(self.seats))
        self._save()

    def _save(self) -> None:
        saved = {"seed": self.sheet.seed, "entries": list(self.sheet.entries), "names": self.names}
        self.store.save_work(SHEET, saved, self._saved)
        self._saved = saved
