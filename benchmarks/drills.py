"""How long the next drill, a verdict and the solver's replies take in the app, in milliseconds of CPU."""

import asyncio
import os
import tempfile
from collections import defaultdict
from statistics import median
from time import process_time

from tutor.activities.intents import Do, Play
from tutor.progress.store import Store
from tutor.rules.registry import NAMES
from tutor.ui.app import TutorApp


async def measure(game: str, drills: int, times: dict[str, list[float]]) -> None:
    store = Store()
    store.set("pace", "step")
    app = TutorApp(store, "en", f"drill:{game}", seed=1)
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.pause()
        await pilot.press("enter")
        screen = app.screen
        screen.run.length = drills + 1

        async def timed(name, intent):
            start = process_time()
            screen.send(intent)
            while screen.activity.current.awaits_coach:
                await asyncio.sleep(0.001)
            screen._compositor.render_strips()
            times[name].append(1000 * (process_time() - start))

        for _ in range(drills):
            activity = screen.activity.current
            await timed("verdict", Play(list(activity.drill.figures)[-1]))
            while activity.drill.open and activity.deal.to_move is not None:
                await timed("solver's reply", Do.GO_ON)
            await timed("next drill", Do.ONWARD)
            await pilot.pause()
    store.close()


if __name__ == "__main__":
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as os.environ["TUTOR_HOME"]:
        for game in NAMES:
            asyncio.run(measure(game, 60 if game == NAMES[0] else 8, times))
    for name, each in times.items():
        print(f"{name}: median {median(each):.0f}, slowest {max(each):.0f}, of {len(each)}")
