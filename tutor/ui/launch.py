"""Starts the app. Textual reads its settings as it is imported, so that must follow `prepare`."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.progress.store import Store
lazy from tutor.ui.app import TutorApp

WATCH_SECONDS = 0.5  # between looks at whether the terminal is still there


def prepare() -> None:
    """What must be done before Textual is imported."""
    if sys.platform != "win32":
        # Under the kitty keyboard protocol, an input method's longer phrases would fire commands.
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    # Textual draws on a timer, and its usual 60 a second would be most of a key's delay.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    gc.disable()  # until the first frame: see `TutorApp.on_ready`


def _quit(leave: Callable[[], None]) -> None:
    """`kill` ends the app between two of its tasks, so that it restores the terminal."""
    try:
        asyncio.get_running_loop().call_soon_threadsafe(leave)
    except RuntimeError:
        raise KeyboardInterrupt from None


def _end_with_terminal(store: Store) -> None:
    """Once the terminal has gone, saves and ends the process, whose Textual may be stuck or spinning on it.

    No SIGHUP comes if it was not our controlling terminal, or if the shell does not pass it on.
    """
    hang_ups: SimpleQueue[int] = SimpleQueue()
    signal.signal(signal.SIGHUP, lambda number, _: hang_ups.put(number))

    def watch(terminal: int) -> None:
        while os.isatty(terminal):
            with suppress(Empty):
                hang_ups.get(timeout=WATCH_SECONDS)
                break
        try:
            store.close()  # a thread can wait out a transaction
        finally:
            os._exit(129)  # 128 + SIGHUP, as a shell reports it

    Thread(target=watch, args=(sys.stdin.fileno(),), daemon=True).start()


def launch(lang: str, scheme: str = "", name: str = "") -> int:
    """`scheme` and `name` make the link to open; without a name it is about the last game played."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TutorError(Note("input.terminal"))
    prepare()
    with closing(Store()) as store:
        app = TutorApp(store, lang)
        if scheme:
            usual = app.learner.last_course if scheme == "course" else app.learner.last_game
            app.target = f"{scheme}:{name or usual}"
        app.worker.start()
        signal.signal(signal.SIGTERM, lambda *_: _quit(app.exit_unasked))
        if sys.platform != "win32":
            _end_with_terminal(store)
        app.run()
    return app.return_code or 0
