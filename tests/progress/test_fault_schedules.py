"""Random schedules of accidents, with real processes, files and locks. No confirmed answer may be lost.

An answer is confirmed once it is in the store or a journal, which is when the app would not warn of its loss.
"""

import gc
import os
import shutil
import signal
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from multiprocessing import Pipe
from random import Random

import pytest

from tutor.progress import database
from tutor.progress.memory import Memory
from tutor.progress.profiles import FILE
from tutor.progress.store import Store

resource = pytest.importorskip("resource")
SCHEDULES = int(os.environ.get("SCHEDULES", 200))
PAGE = 4096
EVENTS = {"answer": 8, "kill": 2, "quit": 1, "retry": 1, "lock": 2, "disk": 2, "damage": 2}


def die_after(calls):
    """SIGKILL in the middle of the work, at the same place in each run."""
    counter = count()

    def watch(frame, event, _):
        if event == "c_call" and "progress" in frame.f_code.co_filename and next(counter) >= calls:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def be_a_copy(home, pipe):
    store, (_, most) = None, resource.getrlimit(resource.RLIMIT_FSIZE)
    while True:
        event, item, room, calls = pipe.recv()
        resource.setrlimit(resource.RLIMIT_FSIZE, (room or most, most))
        if calls is not None:
            die_after(calls)
        store = store or Store(home)
        if event == "quit":
            store.close()
        elif event == "retry":
            store.database.retry()
        else:
            with store.together():
                store.record_answer("dasanjia.beat", "dasanjia", "quiz", item, True)
                store.set(f"answered/{item}", True)
        pipe.send((store.database.at_risk, store.database.saving, store.trouble))
        store = None if event == "quit" else store


class Copy:
    def __init__(self, home):
        self.pipe, theirs = Pipe()
        self.unconfirmed = []
        self.pid = os.fork()
        if not self.pid:
            gc.disable()
            try:
                be_a_copy(home, theirs)
            except BaseException as error:
                theirs.send(repr(error))
            finally:
                os._exit(1)
        theirs.close()

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        self.pipe.close()


def damage(path, rng):
    """Ruins the header, the list of tables or an index: every row is still there to be read."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        image = file.read()
        indexes = [at for at in range(PAGE, len(image), PAGE) if image[at] == 0x0A]
        start, size = rng.choice([(0, 16), (100, PAGE - 100), (rng.choice(indexes or [0]), PAGE)])
        if len(image) > PAGE:
            file.seek(start)
            file.write(b"\xff" * size)


def live_through(home, rng, met):
    copies, confirmed, room, locker = {}, set(), None, None
    try:
        for step, event in enumerate(rng.choices(list(EVENTS), list(EVENTS.values()), k=9)):
            if event == "disk":
                room = None if room else rng.choice([1, 20_000, 40_000])
            elif event == "damage":
                damage(home / FILE, rng)
            elif event == "lock" and locker:
                locker = locker.close()
            elif event == "lock":
                locker = sqlite3.connect(home / "progress.lock", timeout=0)
                locker.execute("BEGIN IMMEDIATE")
            else:
                seat = rng.randrange(2)
                if seat not in copies:
                    # A connection must not cross a fork.
                    locked, locker = bool(locker), locker and locker.close()
                    copies[seat] = Copy(home)
                    if locked:
                        locker = sqlite3.connect(home / "progress.lock", timeout=0)
                        locker.execute("BEGIN IMMEDIATE")
                copy, calls = copies[seat], int(2 ** rng.uniform(0, 9)) if event == "kill" else None
                copy.pipe.send((event, str(step), room, calls))
                with suppress(EOFError):
                    reply = copy.pipe.recv()
                    assert isinstance(reply, tuple), reply
                    at_risk, saving, trouble = reply
                    assert saving or trouble
                    assert not (saving and at_risk)
                    met[trouble.key if trouble else "well", at_risk] += 1
                    copy.unconfirmed += [str(step)] * (event in ("answer", "kill"))
                    if not at_risk:
                        confirmed.update(copy.unconfirmed)
                if event == "quit":
                    copy.unconfirmed = []
                elif event == "kill":
                    copies.pop(seat).kill()
    finally:
        for copy in copies.values():
            copy.kill()
        if locker:
            locker.close()
    return confirmed


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_no_schedule_of_accidents_loses_or_doubles_a_confirmed_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.001)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    # Loaded once, and not in each process.
    Memory().after(True, 1e9)
    import tutor.progress.salvage  # noqa: F401

    with closing(Store(tmp_path / "start")) as store:
        store.set("lang", "en")
    met = Counter()
    for seed in range(SCHEDULES):
        home = shutil.copytree(tmp_path / "start", tmp_path / str(seed))
        monkeypatch.setattr(database, "RETRY", seed % 2 * 60)
        confirmed = live_through(home, Random(seed), met)
        with closing(Store(home)) as store:
            store.record_answer("dasanjia.beat", "dasanjia", "quiz", "last", True)
            store.set("answered/last", True)
            store.database.retry()
            items = [item for (item,) in store.read("SELECT item FROM answers WHERE profile = ?")]
            assert confirmed <= set(items), seed
            assert len(items) == len(set(items)) == store.skills()["dasanjia", "dasanjia.beat"].asked, seed
            assert all(store.get(f"answered/{item}", False) for item in items), seed
            assert store.get("lang", "") == "en", seed
    for case in ("well", "store.trouble.not-saving", "store.trouble.kept-aside"):
        assert met[case, False] > SCHEDULES / 10
    assert met["store.trouble.not-saving", True] > SCHEDULES / 10
