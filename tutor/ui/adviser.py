"""How a screen asks the coach: `app.adviser`. It remembers its answers, so that they never disagree."""

import asyncio
import time
import zlib
from collections.abc import Sequence
from functools import partial

from tutor.advice import jobs
from tutor.advice.jobs import Viewpoint
from tutor.advice.worker import Job, Worker
from tutor.coach.evaluation import Evaluation
from tutor.progress.store import Store
from tutor.rules.deal import Deal

REMEMBERED = 200  # evaluations: several deals' worth
HINTED = 500  # moves that were advised, kept in the store for later reviews


class Adviser:
    """Await its methods in `screen.begin`: cancelling that, or closing the screen, stops the search.

    `seats` are those whose hands the learner sees; by default, the mover's alone.
    """

    def __init__(self, worker: Worker, store: Store) -> None:
        self.worker = worker
        self.store = store
        self.seconds: float | None = None  # for a hint; None for the search's own default
        self._known: dict[Viewpoint, Evaluation] = {}

    async def run[Result](self, job: Job[Result]) -> Result:
        return await asyncio.wrap_future(self.worker.submit(job))

    def known(self, deal: Deal, seats: Sequence[int] = ()) -> Evaluation | None:
        return self._known.get(Viewpoint.of(deal, seats))

    async def evaluate(self, deal: Deal, seats: Sequence[int] = ()) -> Evaluation:
        """Ranks the mover's moves, in the time of a hint."""
        point = Viewpoint.of(deal, seats)
        if point not in self._known:
            found = await self.run(partial(jobs.evaluate, point, self.seconds, time.time()))
            self._keep(point, self._known.get(point, found))
        return self._known[point]

    async def grade(
        self, deal: Deal, seats: Sequence[int], moves: Sequence[int], seconds: float
    ) -> Evaluation:
        """The hint's own evaluation, if it has figures for `moves`; otherwise a new one that has them."""
        point = Viewpoint.of(deal, seats)
        found = self._known.get(point)
        if found is None or not all(map(found.measures, moves)):
            found = await self.run(partial(jobs.grade, point, seconds, None, moves=moves))
            self._keep(point, found)
        return found

    def _keep(self, point: Viewpoint, evaluation: Evaluation) -> None:
        self._known[point] = evaluation
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]

    def note_hint(self, deal: Deal, move: int) -> None:
        """Records that a move was advised, so that no later search can hold it against the learner."""
        if not self.was_hinted(deal, move):
            digest = _digest(deal, move)
            self.store.update("hinted", [], lambda hinted: [*hinted[-HINTED:], digest])

    def was_hinted(self, deal: Deal, move: int) -> bool:
        return _digest(deal, move) in self.store.get("hinted", [])


def _digest(deal: Deal, move: int) -> int:
    return zlib.crc32(f"{Viewpoint.of(deal).record}{deal.game.write_move(move)}".encode())
