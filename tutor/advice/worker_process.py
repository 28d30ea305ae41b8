"""The program that a `Worker` starts: a desk between two pipes.

It ends when its input closes, which the system does for us however the app ends.
"""

import os
import pickle
import sys

from tutor.advice import jobs
from tutor.advice.desk import Desk, Outcome, Report

WARM_UP = -1  # a number that no worker gives a job


def _tell(message: Report | Outcome) -> None:
    try:
        sys.stdout.buffer.write(pickle.dumps(message))
        sys.stdout.buffer.flush()
    except Exception:  # the worker then has the job done elsewhere
        os._exit(1)


def serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    desk = Desk(_tell)
    desk.put(WARM_UP, jobs.warm_up)
    try:
        while True:
            desk.put(*pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # at once, whatever the job in hand is doing


if __name__ == "__main__":
    serve()
