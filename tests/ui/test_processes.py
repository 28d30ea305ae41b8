"""The app in a real terminal, with the coach's processes."""

import os
import sys
from contextlib import closing

import pytest
from headless import ending

import tutor
from tutor.progress.store import Store

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

# NumPy is barred from this process alone, so any use of it here would end the app with a traceback.
APP = """
import sys
sys.modules["numpy"] = None
from tutor.ui.launch import launch
sys.exit(launch("en", "resume", "dasanjia"))
"""


def test_a_hint_a_warning_the_bots_and_a_review_need_no_numpy_in_the_apps_process():
    from terminal import Terminal

    with closing(Store()) as store:
        for name, value in {"lang": "en", "pace": "instant", "warn": "on"}.items():
            store.set(name, value)
        store.save_match(tutor.Match(1, (ending(),)), {"level": "strong"})
    with Terminal([sys.executable, "-P", "-c", APP], (120, 36)) as terminal:
        terminal.until("Undo")
        for keys, drawn in [
            ("hh" * 4, "Average loss"),
            ("4\r", "looks like"),
            ("4\r", "Next deal"),
            ("r", "Skill and luck"),
        ]:
            terminal.send(keys)
            terminal.until(drawn, patience=30)
        terminal.send("\x11")
        assert terminal.ended() == 0
        assert terminal.left_behind() == []
