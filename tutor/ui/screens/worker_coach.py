"""The activities' `Coach`, as a screen provides it. Closing the screen stops every job."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context

from tutor.activities.coach import Cancel
from tutor.advice.desk import Job, Progress
from tutor.ui.screens.base import TutorScreen


class WorkerCoach:
    def __init__(self, screen: TutorScreen, catch_up: Callable[[], object]) -> None:
        self._screen = screen
        self._catch_up = catch_up

    @property
    def runs_apart(self) -> bool:
        return self._screen.app.worker.process is not None

    def ask[Answer](
        self,
        job: Job[Answer],
        answered: Callable[[Answer], None],
        failed: Callable[[Exception], None] | None = None,
        *,
        progress: Progress | None = None,
        patient: bool = False,
    ) -> Cancel:
        async def wait_for_answer() -> None:
            loop = asyncio.get_running_loop()

            def report(share: float) -> None:
                if progress and not future.done():
                    progress(share)
                    self._catch_up()

            def hear(share: float) -> None:
                with suppress(RuntimeError):  # the app has ended
                    loop.call_soon_threadsafe(report, share, context=context)

            context = copy_context()  # Textual finds its app there
            future = asyncio.wrap_future(self._screen.app.worker.submit(job, hear, patient))
            try:
                answer = await future
            except Exception as error:
                if failed is None:
                    raise
                failed(error)
            else:
                answered(answer)
            self._catch_up()

        return self._screen.begin(wait_for_answer, "coach")
