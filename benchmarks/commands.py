"""Times each command of the command line, and the Python interface, on new deals of every game.

python benchmarks/commands.py [SEED]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from lived_in import live_in, played_out

import tutor
from tutor.core.paths import LESSONS
from tutor.course.drills.bank import shipped_bank
from tutor.rules.registry import NAMES, find_game

TUTOR = str(Path(sys.executable).with_name("tutor"))
LONG = 5_000  # moves


def show(name, seconds):
    usual, worst = median(seconds) * 1000, max(seconds) * 1000
    print(f"{name:<50} median {usual:9.3f} ms   worst {worst:9.3f} ms   n={len(seconds)}", flush=True)


def timed(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def command(*words, record=None):
    text = record and tutor.dumps(record).encode()
    return timed(subprocess.run, words, input=text, check=True, capture_output=True, cwd=HOME)


def long_deal(rng):
    """A deal of Fifty-One in which nobody calls, which is the one kind that can go on and on."""
    deal = tutor.new_deal("fifty-one", seed=rng.getrandbits(32))
    for _ in range(LONG):
        swaps = [move for move in deal.legal_moves() if move.startswith("swap")]
        tried = map(deal.play, rng.sample(swaps, len(swaps)))
        deal = next(after for after in tried if after.to_move is not None)
    return deal


def command_line(whole, begun, long):
    show("python, doing nothing", [command(sys.executable, "-c", "") for _ in range(9)])
    show("import tutor", [command(sys.executable, "-c", "import tutor") for _ in range(9)])
    show("tutor --help", [command(TUTOR, "--help") for _ in range(9)])
    show("tutor explain, a whole deal", [command(TUTOR, "explain", "-", record=deal) for deal in whole])
    show(f"tutor explain, {LONG:,} moves", [command(TUTOR, "explain", "-", record=long)])
    show("tutor hint", [command(TUTOR, "hint", "-", record=deal) for deal in begun])
    show(f"tutor hint, {LONG:,} moves", [command(TUTOR, "hint", "-", record=long)])
    quick = (TUTOR, "hint", "-", "--seconds", "0")
    show("tutor hint --seconds 0", [command(*quick, record=deal) for deal in begun])
    show("tutor review, a whole deal", [command(TUTOR, "review", "-", record=deal) for deal in whole[::2]])
    show("tutor check, one course", [command(TUTOR, "check", LESSONS / "hearts")])
    show("tutor check, all courses", [command(TUTOR, "check")])


def python(whole, begun, long):
    for name, deals in (("a whole deal", whole), (f"{LONG:,} moves", [long])):
        show(f"dumps, {name}", [timed(tutor.dumps, deal) for deal in deals])
        show(f"loads, {name}", [timed(tutor.loads, tutor.dumps(deal)) for deal in deals])
        show(f"explain, {name}", [timed(tutor.explain, deal) for deal in deals])
    show("new_deal", [timed(tutor.new_deal, game) for game in NAMES * 3])
    steps = [step for deal in whole for step in deal.history()[1:]]
    show("play", [timed(step.before.play, step.move) for step in steps])
    show("hint(seconds=0)", [timed(tutor.hint, deal, seconds=0) for deal in begun])
    show(f"hint(seconds=0), {LONG:,} moves", [timed(tutor.hint, long, seconds=0)])
    show("hint(seconds=0.3)", [timed(tutor.hint, deal, seconds=0.3) for deal in begun[::2]])
    shipped_bank.cache_clear()
    show("drills(), the first time", [timed(tutor.drills)])


if __name__ == "__main__":
    rng = Random(sys.argv[1] if sys.argv[1:] else None)
    # The most players and the fewest, in each game.
    tables = [(game, find_game(game).players[end]) for game in NAMES for end in (-1, 0)]
    whole = [played_out(tutor.new_deal(*table, seed=rng.getrandbits(32))) for table in tables]
    begun = [rng.choice([step for step in deal.history() if len(step.codes) > 1]) for deal in whole]
    long = long_deal(rng)
    with tempfile.TemporaryDirectory() as HOME:
        os.environ["TUTOR_HOME"] = HOME
        live_in(Path(HOME))
        command_line(whole, begun, long)
        python(whole, begun, long)
