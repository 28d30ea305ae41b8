"""Times the installed app in a real terminal, beside a bare Textual app.

python benchmarks/app.py [start] [keys] [screens[,CLASS...]] [pages] [memory[,DEALS]]
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from lived_in import live_in
from terminal import KEYS, Terminal
from visits import visits

from tutor.progress.store import Store
from tutor.rules.registry import NAMES

TUTOR = str(Path(sys.executable).with_name("tutor"))
DRIVEN = Path(__file__).with_name("driven.py")
BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Ready")
Bare().run()
"""
RUNS = 9


def show(name, seconds):
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{name:<44} median {median:6.1f} ms   worst {worst:6.1f} ms   n={len(seconds)}")


def fresh_home(**settings):
    home = tempfile.mkdtemp(dir=SCRATCH)
    with closing(Store(Path(home))) as store:
        for name, value in settings.items():
            store.set(name, value)
    return home


def first_frames():
    returning = fresh_home(lang="en")
    starts = {
        "bare Textual app": ([sys.executable, "-c", BARE], "Ready", returning),
        "first run": ([TUTOR], "Begin in English", fresh_home()),
        "home": ([TUTOR], "Continue", returning),
    }
    times = {name: [] for name in starts}
    for _ in range(RUNS):
        for name, (command, text, home) in starts.items():
            with Terminal(command, TUTOR_HOME=home) as terminal:
                times[name].append(terminal.until(text))
    bare = statistics.median(times["bare Textual app"])
    for name, seconds in times.items():
        show(f"first frame: {name} ({statistics.median(seconds) / bare:.2f}×)", seconds)


def drawn(terminal, keys, last=False):
    terminal.send(keys)
    times = terminal.settled(0.04, patience=0.12)
    return [times[last]] if times else []


def keys(size):
    cursor, moves, thinking = [], [], []
    for game in NAMES:
        home = fresh_home(lang="zh", pace="step", warn="off")
        with Terminal([TUTOR, "play", game], size, TUTOR_HOME=home) as terminal:
            terminal.until("开始")
            terminal.settled(0.2)
            terminal.send("\r")
            terminal.settled(0.2)
            for turn in range(20):
                moves += drawn(terminal, "n") or drawn(terminal, "\r") + drawn(terminal, "p")
                cursor += drawn(terminal, KEYS["right"])
                if turn % 5 == 0:
                    drawn(terminal, "hh")
                    thinking += drawn(terminal, KEYS["right"])
    for name, seconds in (("cursor", cursor), ("a move", moves), ("cursor, after asking a hint", thinking)):
        show(f"key at {size[0]}×{size[1]}: {name}", seconds)


def opening(visit, store):
    """Seconds from the last key of a visit to the end of its drawing, in a new process."""
    home = shutil.copytree(store, Path(tempfile.mkdtemp(dir=SCRATCH), "home"))
    steps = visit.way.split()
    if any(step.startswith(("quiz:", "real:resume")) for step in steps):
        steps = [each for step in steps for each in [step] * (1 + (step == "s"))]  # one s may begin a card
    elif steps[0] == "drill:dian":
        steps.insert(2, "s")  # the first starts a streak, and "Show me" takes two
    links = [step for step in steps if ":" in step]
    with Terminal([sys.executable, "-P", DRIVEN, *links], (120, 36), TUTOR_HOME=home) as terminal:
        terminal.until("Continue")
        terminal.settled(0.2)
        for step in steps:
            terminal.send(KEYS["f12" if ":" in step else step] if len(step) > 1 else step)
            times = terminal.settled(0.06, patience=0.5)
        terminal.send(KEYS["f11"])
        terminal.until(f"<{visit.screen}>", patience=5)
    shutil.rmtree(home)
    return times[1]


def screens(*only):
    """Each screen is opened for the first time in its process, with a day's store and with years'."""
    sizes = {"small": {}, "large": {"answers": 20_000, "kept": 5_000, "deals": 20}}
    for name, size in sizes.items():
        live_in(Path(SCRATCH, name), **size)
        with closing(Store(Path(SCRATCH, name))) as store:
            store.set("pace", "step")  # or the bots' moves would be taken for part of the opening
    times = {name: [] for name in sizes}
    for visit in (visit for visit in visits() if not only or visit.screen in only):
        for name in sizes:
            times[name].append(opening(visit, Path(SCRATCH, name)))
        figures = "".join(f"{name} {seconds[-1] * 1000:4.0f} ms   " for name, seconds in times.items())
        print(f"  {visit.screen:<17}{figures}{visit.way[:50]}", flush=True)
    for name, seconds in times.items():
        show(f"a screen opens, {name} store", seconds)


def pages():
    seconds = []
    for game in NAMES:
        with Terminal([TUTOR, "learn", game], (120, 36), TUTOR_HOME=fresh_home(lang="en")) as terminal:
            terminal.until("Continue")
            terminal.settled(0.2)
            drawn(terminal, KEYS["enter"])
            for _ in range(4):
                seconds += drawn(terminal, "]", last=True)
    show("a lesson page turns", seconds)


def memory(most=200):
    """The resident size of the app and of its worker, as it plays deals in a terminal."""
    home = fresh_home(lang="en", pace="instant", warn="off")
    with Terminal([sys.executable, "-P", DRIVEN], (120, 36), TUTOR_HOME=home) as terminal:
        terminal.until("Continue")
        for deals in range(25, int(most) + 1, 25):
            terminal.send(KEYS["f10"])
            terminal.until("<played>", patience=300)
            listing = subprocess.check_output(["ps", "-Ao", "pgid=,pid=,rss="], encoding="ascii")
            rows = sorted(tuple(map(int, row.split())) for row in listing.splitlines())
            sizes = {pid: round(size / 1024) for group, pid, size in rows if group == terminal.process.pid}
            app, (worker,) = sizes.pop(terminal.process.pid), sizes.values()
            print(f"memory after {deals:3} deals: app {app} MB, worker {worker} MB", flush=True)


PARTS = {
    "start": first_frames,
    "keys": lambda: [keys(size) for size in ((80, 24), (120, 36))],
    "screens": screens,
    "pages": pages,
    "memory": memory,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as SCRATCH:
        for part in sys.argv[1:] or PARTS:
            name, *arguments = part.split(",")
            PARTS[name](*arguments)
