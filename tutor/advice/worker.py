"""Runs long jobs in a second process, so that keys stay quick while the coach thinks.

The process is a plain child on two pipes. It ends when its input closes, which the system does for us
however the app ends.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Thread
from typing import IO, Any

# A job is a module's own function, or a `partial` of one. It is given a test of whether to give up.
type Job[Result] = Callable[[Callable[[], bool]], Result]


class Worker:
    """Does one job at a time, in order. Until `start`, or if the process is lost, a thread does them."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._numbers = count()
        self._sent: dict[int, tuple[Job[Any], Future[Any]]] = {}
        self._thread = ThreadPoolExecutor(1, "coach")
        self._closed = False

    def start(self) -> None:
        with suppress(OSError):
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "tutor.advice.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            Thread(target=self._listen, args=(self.process,), daemon=True).start()

    def submit[Result](self, job: Job[Result]) -> Future[Result]:
        """The future can be cancelled at any time, and the job is then told to give up."""
        future: Future[Result] = Future()
        number = next(self._numbers)
        self._sent[number] = job, future
        if self._send(number, job):
            future.add_done_callback(lambda _: future.cancelled() and self._send(number, None))
        else:
            self._do_here(number)
        return future

    def close(self) -> None:
        self._closed = True
        if process := self.process:
            process.kill()
            process.wait()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _send(self, number: int, job: Job[Any] | None) -> bool:
        process = self.process
        try:
            if process and process.stdin:
                _write(process.stdin, (number, job))
                return True
        except OSError, ValueError:
            pass
        return False

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                number, outcome = pickle.load(process.stdout)
                if sent := self._sent.pop(number, None):
                    _settle(sent[1], outcome)
        self.process = None
        for number in list(self._sent):
            self._do_here(number)

    def _do_here(self, number: int) -> None:
        if (sent := self._sent.pop(number, None)) and not self._closed:
            job, future = sent
            self._thread.submit(lambda: _settle(future, _do(job, lambda: future.cancelled() or self._closed)))


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _do(job: Job[Any], stop: Callable[[], bool]) -> Any:
    try:
        return None if stop() else job(stop)
    except Exception as error:  # it is raised again for whoever asked
        return error


def _settle(future: Future[Any], outcome: Any) -> None:
    if not future.set_running_or_notify_cancel():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    wanted: set[int] = set()

    def answer(number: int, job: Job[Any]) -> None:
        outcome = _do(job, lambda: number not in wanted)
        wanted.discard(number)
        try:
            _write(sys.stdout.buffer, (number, outcome))
        except Exception:  # the app then does the job itself
            os._exit(1)

    jobs = ThreadPoolExecutor(1)
    try:
        while True:
            number, job = pickle.load(sys.stdin.buffer)
            if job is None:
                wanted.discard(number)
            else:
                wanted.add(number)
                jobs.submit(partial(answer, number, job))
    finally:
        os._exit(0)  # at once, whatever the job in hand is doing


if __name__ == "__main__":
    _serve()
