"""Jobs for the worker's tests, in a module that its processes can import."""

import os
import sys
import time


def endless(asker):
    while not asker.has_left():
        asker.hear(0.5)
        time.sleep(0.001)


def process_id(asker):
    return os.getpid()


def has_numpy(asker):
    return "numpy" in sys.modules
