"""The one way from an activity to the coach's policy and search: a job now, and its answer later."""

from collections.abc import Callable
from typing import Protocol

from tutor.activities.requests import Outbox, Signal
from tutor.advice.desk import Job, Progress
from tutor.core.notes import Note
from tutor.errors import TutorError
lazy from tutor.coach.beliefs import NoLayout

type Cancel = Callable[[], object]


class Coach(Protocol):
    @property
    def runs_apart(self) -> bool:
        """Whether jobs have a process of their own, so that thinking ahead cannot slow a key."""

    def ask[Answer](
        self,
        job: Job[Answer],
        answered: Callable[[Answer], None],
        failed: Callable[[Exception], None] | None = None,
        *,
        progress: Progress | None = None,
        patient: bool = False,
    ) -> Cancel:
        """Calls `answered` or `failed` later: never before it returns, and never once it is cancelled.

        A slow job calls `progress` meanwhile. A job cuts in on those under way, unless it is `patient`.
        """


def cause_of(error: Exception) -> Note:
    """Why the coach had no answer. Any error that a learner cannot cause is raised again."""
    if isinstance(error, NoLayout):
        return Note("advice.cannot.no-layout")
    if isinstance(error, TutorError):
        return error.note
    raise error


class Inquiry[Answer]:
    """A job that is begun early, so that its answer is usually in by the time that it is needed."""

    def __init__(self, coach: Coach, outbox: Outbox, job: Job[Answer]) -> None:
        self._outbox = outbox
        self._answer: Answer | None = None
        self._waiting: Callable[[Answer], None] | None = None
        self.cancel = coach.ask(job, self._receive)

    @property
    def awaited(self) -> bool:
        return self._waiting is not None

    def then(self, act: Callable[[Answer], None]) -> None:
        """Acts on the answer, now or when it comes. Only the latest `act` is kept waiting."""
        if self._answer is None:
            self._waiting = act
        else:
            act(self._answer)

    def _receive(self, answer: Answer) -> None:
        self._answer = answer
        if act := self._waiting:
            self._waiting = None
            act(answer)
            self._outbox.put(Signal.REDRAW)
