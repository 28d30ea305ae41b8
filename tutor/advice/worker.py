"""Has the coach's jobs done in other processes, so that keys stay quick and NumPy stays out of the app."""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from threading import RLock, Thread
from typing import Any

from tutor.advice.desk import Desk, Job, Outcome, Progress, Report

MOST_LOSSES = 3  # of a process, before no more are started
WORTH_SHARING = 3  # patient jobs in waiting; fewer are done before a second process could start


class Child:
    """A desk in a process of its own."""

    def __init__(self, tell: Callable[[Report | Outcome], None], lost: Callable[[Child], None]) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tutor.advice.worker_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # it would start a thread for each core
        )
        Thread(target=self._listen, args=(tell, lost), daemon=True).start()

    def put(self, number: int, job: Job[Any] | None) -> None:
        assert self.process.stdin
        message = pickle.dumps((number, job))
        with suppress(OSError, ValueError):  # the listener reports the loss
            self.process.stdin.write(message)
            self.process.stdin.flush()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def _listen(self, tell: Callable[[Report | Outcome], None], lost: Callable[[Child], None]) -> None:
        assert self.process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self.process:
            while True:
                tell(pickle.load(self.process.stdout))
        lost(self)


@dataclass
class _Order:
    number: int
    job: Job[Any]
    future: Future[Any]
    progress: Progress | None
    desk: Desk | Child | None = None


class Worker:
    """Its first desk takes any job, and a second shares the patient ones.

    The first is a process after `start`. Until then, or if no process will run, it is a thread.
    """

    def __init__(self, shares: bool = False) -> None:
        """With `shares`, or once started, it may use a second core."""
        self._shares = shares
        self._first: Desk | Child | None = None
        self._second: Child | None = None
        self._numbers = count()
        self._begun: dict[int, _Order] = {}
        self._backlog: deque[_Order] = deque()
        self._losses = 0
        self._closed = False
        self._lock = RLock()

    @property
    def process(self) -> subprocess.Popen[bytes] | None:
        """The first desk's, if it has one."""
        first = self._first
        return first.process if isinstance(first, Child) else None

    def start(self) -> None:
        with self._lock:
            self._shares = True
            self._first = self._new_child()

    def submit[Result](
        self, job: Job[Result], progress: Progress | None = None, patient: bool = False
    ) -> Future[Result]:
        """A job cuts in on those under way. A `patient` one waits its turn for a desk that is free.

        `progress` is called on another thread. The future can be cancelled at any time.
        """
        order = _Order(next(self._numbers), job, Future(), progress)
        with self._lock:
            if patient:
                self._backlog.append(order)
                self._share_out()
            else:
                self._begin(order, self._first_desk())
        order.future.add_done_callback(lambda _: self._withdraw(order))
        return order.future

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._backlog.clear()
            self._begun.clear()
        for desk in (self._first, self._second):
            if desk:
                desk.close()

    def _new_child(self) -> Child | None:
        if self._losses < MOST_LOSSES:
            try:
                return Child(self._hear, self._replace)
            except OSError:
                self._losses = MOST_LOSSES
        return None

    def _first_desk(self) -> Desk | Child:
        if self._first is None:
            self._first = Desk(self._hear)
        return self._first

    def _begin(self, order: _Order, desk: Desk | Child) -> None:
        if not order.future.cancelled():
            desk.put(order.number, order.job)
            order.desk = desk
            self._begun[order.number] = order

    def _share_out(self) -> None:
        may_share = self._shares and (os.process_cpu_count() or 1) > 1
        if may_share and not self._second and len(self._backlog) >= WORTH_SHARING:
            self._second = self._new_child()
        for desk in (self._first_desk(), self._second):
            while desk and self._backlog and all(order.desk is not desk for order in self._begun.values()):
                self._begin(self._backlog.popleft(), desk)

    def _withdraw(self, order: _Order) -> None:
        with self._lock:
            if order.desk and order.number in self._begun:
                order.desk.put(order.number, None)

    def _hear(self, message: Report | Outcome) -> None:
        with self._lock:
            order = self._begun.get(message.number)
            if order and isinstance(message, Outcome):
                del self._begun[message.number]
                self._share_out()
        match order, message:
            case _Order(future=future), Outcome(result=result):
                _settle(future, result)
            case _Order(future=future, progress=progress), Report(share=share):
                if progress and not future.cancelled():
                    progress(share)

    def _replace(self, lost: Child) -> None:
        with self._lock:
            if self._closed:
                return
            self._losses += 1
            orphans = [order for order in self._begun.values() if order.desk is lost]
            for order in orphans:
                del self._begun[order.number]
            if lost is self._second:
                self._second = None
                self._backlog.extendleft(orphans)
            else:
                self._first = self._new_child()
                for order in orphans:
                    self._begin(order, self._first_desk())
            self._share_out()


def _settle(future: Future[Any], result: Any) -> None:
    if not future.set_running_or_notify_cancel():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
