"""What the coach has said so far, remembered so that hints, warnings and reviews never disagree."""

import zlib
from collections.abc import Sequence

from tutor.progress.store import Store
from tutor.rules.deal import Deal
lazy from tutor.advice.jobs import Viewpoint
lazy from tutor.coach.evaluation import Evaluation

REMEMBERED = 200  # evaluations: several deals' worth
HINTED = 500  # moves that were advised, kept in the store for later reviews


class Adviser:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.seconds: float | None = None  # for a hint; None for the search's own default
        self._known: dict[Viewpoint, Evaluation] = {}

    def recall(self, point: Viewpoint, moves: Sequence[int] = ()) -> Evaluation | None:
        """An earlier evaluation, if it has figures for `moves`."""
        found = self._known.get(point)
        if found and all(map(found.measures, moves)):
            return found
        return None

    def keep(self, point: Viewpoint, evaluation: Evaluation) -> None:
        self._known[point] = evaluation
        if len(self._known) > REMEMBERED:
            oldest = next(iter(self._known))
            del self._known[oldest]

    def note_hint(self, deal: Deal, move: int) -> None:
        """Records that a move was advised, so that no later search can hold it against the learner."""
        if not self.was_hinted(deal, move):
            digest = _digest(deal, move)
            self.store.update("hinted", [], lambda hinted: [*hinted[-HINTED:], digest])

    def was_hinted(self, deal: Deal, move: int) -> bool:
        return _digest(deal, move) in self.store.get("hinted", [])


def _digest(deal: Deal, move: int) -> int:
    return zlib.crc32(f"{Viewpoint.of(deal).record}{deal.game.write_move(move)}".encode())
