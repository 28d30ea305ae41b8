"""The activities' `Coach`, as a screen provides it. Closing the screen stops every job."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.activities.coach import Cancel
from tutor.advice.worker import Job
from tutor.ui.screens.base import TutorScreen


class WorkerCoach:
    def __init__(self, screen: TutorScreen, after_answer: Callable[[], object]) -> None:
        self._screen = screen
        self._after_answer = after_answer

    @property
    def runs_apart(self) -> bool:
        return self._screen.app.worker.process is not None

    def ask[Answer](
        self,
        job: Job[Answer],
        answered: Callable[[Answer], None],
        failed: Callable[[Exception], None] | None = None,
    ) -> Cancel:
        return self._screen.begin(partial(self._wait_for, job, answered, failed), "coach")

    async def _wait_for(
        self, job: Job[Any], answered: Callable[[Any], None], failed: Callable[[Exception], None] | None
    ) -> None:
        try:
            answer = await asyncio.wrap_future(self._screen.app.worker.submit(job))
        except Exception as error:
            if failed is None:
                raise
            failed(error)
        else:
            answered(answer)
        self._after_answer()
