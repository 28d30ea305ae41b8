"""Times the installed app in a real terminal, beside a bare Textual app, and the command line and import."""

import gc
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from terminal import Terminal

import tutor
from tutor.coach.plain import suggest
from tutor.games import NAMES

TUTOR = str(Path(sys.executable).with_name("tutor"))
BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Ready")
Bare().run()
"""
RIGHT, DOWN, ESCAPE = "\x1b[C", "\x1b[B", "\x1b"
RUNS = 9


def show(name, seconds):
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{name:<44} median {median:6.1f} ms   worst {worst:6.1f} ms   n={len(seconds)}")


def fresh_home(**settings):
    home = tempfile.mkdtemp(dir=SCRATCH)
    code = (
        f"from tutor.progress.store import Store\ns = Store()\nfor k, v in {settings!r}.items(): s.set(k, v)"
    )
    subprocess.run([sys.executable, "-c", code], env={"TUTOR_HOME": home}, check=True, cwd=SCRATCH)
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
    times = terminal.settled()
    return [times[last]] if times else []


def keys(size):
    cursor, moves, thinking = [], [], []
    for game in NAMES:
        home = fresh_home(lang="zh", pace="step", warn="off")
        with Terminal([TUTOR, "play", game], size, TUTOR_HOME=home) as terminal:
            terminal.until("开始")
            terminal.settled(0.5)
            terminal.send("\r")
            terminal.settled(0.5)
            for turn in range(30):
                moves += drawn(terminal, "n") or drawn(terminal, "\r") + drawn(terminal, "p")
                cursor += drawn(terminal, RIGHT)
                if turn % 5 == 0:
                    drawn(terminal, "h")
                    thinking += drawn(terminal, RIGHT)
    for name, seconds in (("cursor", cursor), ("a move", moves), ("cursor, after asking a hint", thinking)):
        show(f"key at {size[0]}×{size[1]}: {name}", seconds)


def screens():
    """Each is opened for the first time in its process, and timed to the end of its drawing."""
    opened, pages = [], []
    for game in NAMES:
        with Terminal([TUTOR, "learn", game], (120, 36), TUTOR_HOME=fresh_home(lang="en")) as terminal:
            terminal.until("Continue")
            terminal.settled(1)
            for key in ("\r", "g", "i", "?", ","):
                opened += drawn(terminal, key, last=True)
                if key != "\r":
                    terminal.send(ESCAPE)
                    terminal.settled(0.3)
            for _ in range(6):
                pages += drawn(terminal, "]", last=True)
    show("a screen opens", opened)
    show("a lesson page turns", pages)


def played_out(game, seed):
    deal = tutor.new_deal(game, seed=seed)
    while deal.to_move is not None:
        deal = deal.play_code(suggest(deal.view(deal.to_move)).move)
    return deal


def commands():
    def timed(*command):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True, cwd=SCRATCH, env={"TUTOR_HOME": home})
        return time.perf_counter() - start

    home = fresh_home(lang="zh")
    show("python, doing nothing", [timed(sys.executable, "-c", "") for _ in range(RUNS)])
    show("import tutor", [timed(sys.executable, "-c", "import tutor") for _ in range(RUNS)])
    seconds = []
    for game in NAMES:
        for seed in range(3):
            record = Path(SCRATCH, "deal.toml")
            record.write_text(tutor.dumps(played_out(game, seed)), encoding="utf-8")
            seconds.append(timed(TUTOR, "explain", record))
    show("tutor explain, whole deals of each game", seconds)


def memory():
    """Plays 200 deals in one app, in matches of each game, and prints the process's size along the way."""
    import asyncio
    import os

    from driving import learner

    def megabytes():
        gc.collect()
        size = subprocess.run(["ps", "-o", "rss=", "-p", str(os.getpid())], capture_output=True, check=True)
        return round(int(size.stdout) / 1024)

    async def play():
        deals, sizes = 0, {}
        async with learner(warn="off") as person:
            while deals < 200:
                person.app.follow(f"play:{NAMES[deals % len(NAMES)]}")
                await person.settle()
                await person.press("enter")
                playing = person.activity
                while not playing.match.verdict and deals < 200:
                    if playing.deal.to_move is None:
                        await person.press("enter")
                        continue
                    playing.attempt(playing.deal.game.write_move(suggest(playing.view()).move))
                    await person.settle()
                    deals += playing.deal.to_move is None
                    if deals and deals % 50 == 0 and deals not in sizes:
                        sizes[deals] = megabytes()
                        print(f"memory after {deals} deals: {sizes[deals]} MB", flush=True)
                await person.press("escape")

    os.environ["TUTOR_HOME"] = fresh_home()
    asyncio.run(play())


PARTS = {
    "start": first_frames,
    "keys": lambda: [keys(size) for size in ((80, 24), (120, 36))],
    "screens": screens,
    "commands": commands,
    "memory": memory,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as SCRATCH:
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
