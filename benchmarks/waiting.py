"""Times hints and reviews in the installed app, in a real terminal, and reviews deals played by the hints.

usage: waiting.py [DEALS]
"""

import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from os import environ
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from terminal import Terminal

import tutor
from tutor.advice import reviews
from tutor.coach.bots import bot_move
from tutor.progress.store import Store
from tutor.rules.registry import NAMES

TUTOR = str(Path(sys.executable).with_name("tutor"))


def played(name, seed, learner):
    match = tutor.Match.start(name, seed)
    deal = match.deal
    while deal.to_move is not None:
        deal = learner(deal) if deal.to_move == 0 else by_bot(deal)
    return match.with_deal(deal)


def by_bot(deal):
    return deal.play_code(bot_move(deal.view(deal.to_move), "casual"))


def by_hint(deal):
    return deal.play(tutor.hint(deal).move if len(deal.codes) > 1 else deal.legal_moves()[0])


def megabytes(pid):
    """Resident memory of a process and its children."""
    listing = subprocess.run(["ps", "-Ao", "pid=,ppid=,rss="], capture_output=True, check=True).stdout
    rows = [list(map(int, row.split())) for row in listing.splitlines()]
    return sum(size for own, parent, size in rows if pid in (own, parent)) / 1024


def resumed(match):
    """The app, with a saved match on the table."""
    with closing(Store()) as store:
        for key, value in {"lang": "en", "pace": "step", "place": f"resume:{match.game.name}"}.items():
            store.set(key, value)
        store.save_match(match, {})
    terminal = Terminal([TUTOR], (120, 36))
    terminal.until("Continue")
    terminal.settled(0.7)
    terminal.send("\r")
    terminal.until("Undo")
    return terminal


def time_app(name, seed, times):
    match = played(name, seed, by_bot)
    choices = reviews.choices(match.deal, [0])
    if not choices:
        return
    deciding = match.with_deal(choices[len(choices) // 2].before)
    with resumed(deciding) as terminal:
        terminal.settled(0.2)
        terminal.send("hh")
        times["first hint"].append(terminal.until("The idea"))
    # The keys come the moment that the table is drawn, so thinking ahead gains next to nothing.
    with resumed(deciding) as terminal:
        terminal.send("hh" * 3)
        times["full hint"].append(terminal.until("Best:"))
    with resumed(match) as terminal:
        terminal.send("r")
        times["review"].append(terminal.until("Skill and luck"))
        times["memory"].append(megabytes(terminal.process.pid))


def main(deals):
    times = {name: [] for name in ("first hint", "full hint", "review", "memory")}
    for name in NAMES:
        for seed in range(500, 500 + deals):
            time_app(name, seed, times)
    for name, found in times.items():
        scale, unit = (1, "MB") if name == "memory" else (1000, "ms")
        median, worst = scale * statistics.median(found), scale * max(found)
        print(f"{name:<12} median {median:6.0f} {unit}   worst {worst:6.0f} {unit}   n={len(found)}")
    grades = Counter(
        decision.grade
        for name in NAMES
        for seed in range(500, 500 + deals)
        for decision in reviews.review(played(name, seed, by_hint).deal, 0).decisions
    )
    print("advised moves, as a review grades them:", dict(grades))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as environ["TUTOR_HOME"]:
        main(int(sys.argv[1]) if sys.argv[1:] else 2)
