"""Where jobs are done: on one thread, with each new job cutting in on the one in hand.

The newest job is the one that somebody is waiting for. So a bot replies, and a hint begins, while the last
move is still being graded.
"""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

type Progress = Callable[[float], object]  # hears the share of the work that is done

QUIET_SECONDS = 0.5  # a job that is done sooner reports no progress
REPORT_SECONDS = 0.25


class Asker(NamedTuple):
    """A job's line to whoever asked for it."""

    has_left: Callable[[], bool]  # a long job must call this often, since others cut in only then
    hear: Progress


# A job is a module's own function, or a `partial` of one.
type Job[Result] = Callable[[Asker], Result]


class Report(NamedTuple):
    number: int
    share: float


class Outcome(NamedTuple):
    number: int
    result: Any  # or the exception that the job raised


def now_and_then(progress: Progress) -> Progress:
    """Passes on progress only once there is a wait to speak of, and no faster than it can be read."""
    due = monotonic() + QUIET_SECONDS

    def hear(share: float) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + REPORT_SECONDS
            progress(share)

    return hear


class Desk:
    def __init__(self, tell: Callable[[Report | Outcome], None]) -> None:
        """`tell` is called on the desk's own thread. Every job has an outcome, even one that is withdrawn."""
        self._tell = tell
        self._waiting: SimpleQueue[tuple[int, Job[Any]] | None] = SimpleQueue()
        self._wanted: set[int] = set()
        self._closed = False
        Thread(target=self._work, name="coach", daemon=True).start()

    def put(self, number: int, job: Job[Any] | None) -> None:
        """Without a job, it withdraws the one of that number."""
        if job is None:
            self._wanted.discard(number)
        else:
            self._wanted.add(number)
            self._waiting.put((number, job))

    def close(self) -> None:
        self._closed = True
        self._wanted.clear()
        self._waiting.put(None)  # wakes the thread

    def _work(self) -> None:
        while not self._closed:
            self._do_next()

    def _do_next(self) -> None:
        if entry := self._waiting.get():
            number, job = entry
            result = self._result(number, job) if number in self._wanted else None
            self._wanted.discard(number)
            self._tell(Outcome(number, result))

    def _result(self, number: int, job: Job[Any]) -> Any:
        def has_left() -> bool:
            while number in self._wanted and not self._waiting.empty():
                self._do_next()
            return number not in self._wanted

        try:
            return job(Asker(has_left, now_and_then(lambda share: self._tell(Report(number, share)))))
        except Exception as error:  # it is raised again for whoever asked
            return error
