"""The ways in which the tutor helps at a real table, and work that a second copy of the app left there."""

from typing import Any, NamedTuple

from tutor.activities import places
from tutor.activities.score_keeping import SHEET
from tutor.progress.store import Store

FOLLOWED_DEAL = "sitting"  # its key in the store


class OtherWork(NamedTuple):
    key: str  # in the store
    saved: dict[str, Any]

    @property
    def is_score_sheet(self) -> bool:
        return self.key == SHEET

    @property
    def place(self) -> places.Place:
        if self.is_score_sheet:
            return places.ScoreSheet(self.saved)
        return places.SavedRealDeal(self.saved)


class RealTable:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.reload()

    def reload(self) -> None:
        self.tools: dict[str, places.Place] = {}  # by their `real.` catalogue keys
        if self.store.get(FOLLOWED_DEAL, {}):
            self.tools["resume"] = places.SavedRealDeal()
        self.tools["position"] = places.PositionForm()
        self.tools["referee"] = places.Referee()
        self.tools["tally"] = places.ScoreSheet()
        self.others = [
            OtherWork(key, saved) for key in (FOLLOWED_DEAL, SHEET) for saved in self.store.other_work(key)
        ]

    def delete(self, work: OtherWork) -> None:
        self.store.drop_work(work.key, work.saved)
        self.reload()
