import operator
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial

import pytest

import tutor
from tutor.advice import jobs
from tutor.advice.worker import Worker
from tutor.coach.search import evaluate

PATIENCE = 60  # seconds: only a fault takes this long
DEAL = tutor.new_deal("four-jacks", seed=1)
POINT = jobs.Viewpoint.of(DEAL)
QUICK = partial(jobs.grade, POINT, None, 32)
ENDLESS = partial(jobs.grade, POINT, None, 10**9)


@pytest.fixture(params=["process", "thread"])
def worker(request):
    with closing(Worker()) as worker:
        if request.param == "process":
            worker.start()
        yield worker


def test_a_job_gives_what_a_direct_call_gives(worker):
    assert worker.submit(QUICK).result(PATIENCE) == evaluate(DEAL.view(DEAL.to_move), samples=32)


def test_a_cancelled_job_makes_way_and_an_error_reaches_the_asker(worker):
    worker.submit(QUICK).result(PATIENCE)
    running, queued = worker.submit(ENDLESS), worker.submit(ENDLESS)
    with pytest.raises(TimeoutError):
        running.result(0.1)
    assert queued.cancel() and running.cancel()
    with pytest.raises(TypeError):
        worker.submit(partial(operator.add, 1)).result(PATIENCE)


def test_jobs_outlive_the_loss_of_the_process():
    with closing(Worker()) as worker:
        worker.start()
        future = worker.submit(QUICK)
        worker.process.kill()
        assert future.result(PATIENCE).samples == 32
        assert worker.submit(QUICK).result(PATIENCE).samples == 32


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
busy.submit(functools.partial(jobs.grade, point, None, 32)).result()
busy.submit(functools.partial(jobs.grade, point, None, 10**9))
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
