import operator
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import pytest
import worker_jobs

import tutor
from tutor.advice import jobs
from tutor.advice.worker import MOST_LOSSES, Worker
from tutor.coach.causes import explained

PATIENCE = 60  # seconds: only a fault takes this long
DEAL = tutor.new_deal("four-jacks", seed=1)
POINT = jobs.Viewpoint.of(DEAL)
QUICK = partial(jobs.evaluate, POINT, samples=32)
ENDLESS = worker_jobs.endless


@pytest.fixture(autouse=True)
def _jobs_in_reach(monkeypatch):
    folders = [str(Path(worker_jobs.__file__).parent), os.environ.get("PYTHONPATH")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, folders)))


@pytest.fixture(params=["process", "thread"])
def worker(request):
    with closing(Worker()) as worker:
        if request.param == "process":
            worker.start()
        yield worker


def test_a_job_gives_what_a_direct_call_gives(worker):
    assert worker.submit(QUICK).result(PATIENCE) == explained(DEAL.view(DEAL.to_move), samples=32)


def test_a_cancelled_job_makes_way_and_an_error_reaches_the_asker(worker):
    worker.submit(QUICK).result(PATIENCE)
    running, queued = worker.submit(ENDLESS), worker.submit(ENDLESS)
    with pytest.raises(TimeoutError):
        running.result(0.1)
    assert queued.cancel() and running.cancel()
    with pytest.raises(TypeError):
        worker.submit(partial(operator.add, 1)).result(PATIENCE)


def test_a_bot_does_not_wait_behind_a_search_which_then_goes_on(worker):
    heard = SimpleQueue()
    searches = [worker.submit(ENDLESS, heard.put, patient=True), worker.submit(ENDLESS)]
    move = worker.submit(partial(jobs.bot_move, POINT, "strong", 0)).result(PATIENCE)
    assert move in DEAL.position.moves() and not any(search.done() for search in searches)
    searches[1].cancel()
    assert heard.get(timeout=PATIENCE) == 0.5


def test_a_patient_job_never_cuts_in(worker):
    first = worker.submit(ENDLESS)
    patient = worker.submit(worker_jobs.process_id, patient=True)
    worker.submit(QUICK).result(PATIENCE)
    assert not patient.done()
    first.cancel()
    assert patient.result(PATIENCE)


@pytest.mark.parametrize(("cores", "shared"), [(1, False), (2, True)])
def test_a_backlog_is_shared_with_a_second_core(monkeypatch, cores, shared):
    monkeypatch.setattr(os, "process_cpu_count", lambda: cores)
    with closing(Worker(shares=True)) as worker:
        first = worker.submit(ENDLESS, patient=True)
        others = [worker.submit(worker_jobs.process_id, patient=True) for _ in range(4)]
        if not shared:
            first.cancel()
        (process_id,) = {future.result(PATIENCE) for future in others}
    assert (process_id != os.getpid()) == shared


def test_a_process_loads_the_networks_before_it_is_asked():
    with closing(Worker()) as worker:
        worker.start()
        deadline = time.monotonic() + PATIENCE
        while not worker.submit(worker_jobs.has_numpy).result(PATIENCE):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_a_lost_process_is_replaced_and_in_the_end_a_thread_does_its_jobs():
    with closing(Worker()) as worker:
        worker.start()
        done_by = []
        for _ in range(MOST_LOSSES):
            worker.process.kill()
            done_by.append(worker.submit(worker_jobs.process_id).result(PATIENCE))
    assert len(set(done_by)) == MOST_LOSSES and done_by[-1] == os.getpid()


def test_closing_ends_the_process():
    worker = Worker()
    worker.start()
    process = worker.process
    worker.submit(ENDLESS)
    worker.close()
    assert process.poll() is not None


APP = """
import functools, subprocess, time, tutor
from tutor.advice import jobs, worker
start = subprocess.Popen
# The worker shares this stderr, and so holds it open for as long as it lives.
subprocess.Popen = lambda *words, **options: start(*words, **options | {"stderr": None})
busy = worker.Worker()
busy.start()
point = jobs.Viewpoint.of(tutor.new_deal("four-jacks", seed=1))
busy.submit(functools.partial(jobs.evaluate, point, samples=32)).result()
busy.submit(functools.partial(jobs.outlook, point, samples=10**6))
time.sleep(0.1)
print(busy.process.poll(), flush=True)
time.sleep(600)
"""


def test_a_killed_app_leaves_no_process_behind():
    with subprocess.Popen(
        [sys.executable, "-P", "-c", APP], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as app:
        try:
            assert app.stdout.readline().strip() == b"None"
        finally:
            app.kill()
        reader = threading.Thread(target=app.stderr.read, daemon=True)
        reader.start()
        reader.join(PATIENCE)
        assert not reader.is_alive()
