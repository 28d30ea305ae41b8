"""Times the store, the question makers, and the app with few and with very many stored answers.

python benchmarks/progress.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from lived_in import answer

from tutor.course.quiz import kinds_of
from tutor.progress.store import Store
from tutor.rules.match import Match
from tutor.rules.registry import NAMES

FEW = 100
MANY = 100_000
RUNS = 9

# Run in a fresh process. CPU time, so that other work on the machine counts for little.
APP = """
import asyncio, json, time
from tutor.progress.store import Store
from tutor.ui.app import TutorApp

async def main():
    app = TutorApp(Store(), "en")
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.pause()
        started = time.process_time()
        app.follow("progress:")
        await pilot.pause()
        assert "Answers" in app.screen.reader.text
        print(json.dumps([started, time.process_time() - started]))

asyncio.run(main())
"""


def fill(folder: Path, answers: int) -> float:
    """Returns the median seconds that storing an answer took."""
    with closing(Store(folder)) as store:
        store.set("lang", "en")
        return median(answer(store, answers))


def time_app(folder: Path) -> list[float]:
    environment = {**os.environ, "TUTOR_HOME": str(folder)}
    return json.loads(subprocess.check_output([sys.executable, "-c", APP], env=environment))


def time_saving(folder: Path, deals: int) -> float:
    """The median seconds to save after a move, in a match of so many deals."""
    store = Store(folder)
    rng = Random(2)
    match = Match.start("two-ten-jack", 1)
    took = []
    for number in range(deals):
        saved = match
        took.clear()  # only the last deal's saves count
        if number:
            # Longer than any real match, so the deals are added by hand.
            match = Match(1, (*match.deals, Match.start("two-ten-jack", number).deal))
        store.save_match(match, {}, saved)
        while match.deal.to_move is not None:
            saved = match
            match = match.with_deal(match.deal.play(rng.choice(match.deal.legal_moves())))
            started = time.perf_counter()
            store.save_match(match, {}, saved)
            took.append(time.perf_counter() - started)
    store.close()
    return median(took)


def time_questions() -> list[float]:
    rng = Random(3)
    took = []
    for kind in (kind for game in NAMES for kind in kinds_of(game) for _ in range(100)):
        started = time.process_time()
        kind.ask(rng)
        took.append(time.process_time() - started)
    return took


def main() -> None:
    took = time_questions()
    usual = median(took) * 1e3
    worst = max(took) * 1e3
    print(f"a question, of {len(took) // 100} kinds: median {usual:.1f} ms, worst {worst:.1f} ms")
    with tempfile.TemporaryDirectory() as home:
        for deals in (1, 100):
            print(f"saving a move in deal {deals}: {time_saving(Path(home, 'match'), deals) * 1e3:.2f} ms")
        folders = {answers: Path(home, str(answers)) for answers in (FEW, MANY)}
        for answers, folder in folders.items():
            print(f"storing one of {answers:,} answers: {fill(folder, answers) * 1e3:.2f} ms")
        runs = [[time_app(folder) for folder in folders.values()] for _ in range(RUNS)]
    for index, name in enumerate(("start-up", "progress screen")):
        few, many = (median(run[size][index] for run in runs) for size in range(2))
        print(f"{name}: {few * 1e3:.0f} ms with {FEW}, {many * 1e3:.0f} ms with {MANY:,}: {many / few:.2f}×")


if __name__ == "__main__":
    main()
