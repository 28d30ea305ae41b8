"""The deals that have been played, a page at a time."""

from pathlib import Path

from tutor.activities import places
from tutor.progress.store import Store
from tutor.progress.store.history import SavedDeal
from tutor.rules.files import read_record
from tutor.rules.records import loads
from tutor.rules.registry import NAMES

PAGE = 16  # deals


class History:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.page = 0
        self.reload()

    def reload(self) -> None:
        found = self.store.deals(PAGE + 1, self.page * PAGE)  # one more tells whether a page follows
        self.has_older = len(found) > PAGE
        self.deals = [saved for saved in found[:PAGE] if saved.game in NAMES]

    @property
    def has_newer(self) -> bool:
        return self.page > 0

    def turn_page(self, step: int) -> None:
        self.page += step
        self.reload()


def open_saved(saved: SavedDeal) -> places.SavedDeal:
    own_seat = saved.seats[0] if saved.seats else 0
    return places.SavedDeal(loads(saved.record), own_seat, saved.time)


def open_record(path: Path) -> places.SavedDeal:
    return places.SavedDeal(read_record(path))
