"""Sends the app random keys, clicks, pastes and resizes: `python tests/monkey.py 100000 [SEED]`."""

import asyncio
import os
import random
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import chdir, closing
from pathlib import Path
from unittest.mock import patch

from driving import learner
from lived_in import live_in
from textual import events
from visits import Visit, screen_names, visits

from tutor.course.library import shipped
from tutor.progress.profiles import data_folder
from tutor.progress.store import Store
from tutor.ui.app import TutorApp

LONGEST_EVENT = 30  # seconds. Not a speed test: this only tells a hang from a busy machine
MOST_FAULTS = 10
LONGEST_STRAY = 20  # events
WELCOME = Visit("WelcomeScreen", "")
KEYS = [
    *["enter"] * 14,
    *["left", "right", "up", "down", "space"] * 3,
    *["escape", "backspace", "tab", "pageup", "pagedown", "home", "end", "f1", "f2", "f3", "f4", "f5"],
    *"abcdefghijklmnopqrstuvwxyz0123456789[]+-?,",
    *"７ｐ？对不要大王♠【】",
]
PASTES = [
    "77",
    "10h",
    "[bold]x[/",
    "\x1b[31m",
    "大王 小王",
    "?5",
    "9" * 5000,
    "",
    "a\r\nb",
    "pass",
    "\u202e\x00",
]
GESTURES = [
    *[(events.MouseDown, events.MouseUp)] * 4,
    (events.MouseMove, events.MouseDown, events.MouseUp),
    (events.MouseScrollDown,),
    (events.MouseScrollUp,),
]
ASIDES = ("GlossaryScreen", "HelpScreen", "RulesScreen", "SettingsScreen")
SIZES = [
    (80, 24),
    (80, 24),
    (120, 36),
    (120, 36),
    (109, 30),
    (110, 24),
    (200, 60),
    (81, 50),
    (40, 10),
    (1, 1),
]


async def one_event(person, rng):
    app, kind = person.app, rng.random()
    name, (width, height) = type(app.screen).__name__, app.size
    # It must not wander out of its scratch folder, nor spend its life in the glossary.
    straying = name == "FileScreen" and not app.screen.box.value.startswith("~")
    if straying or (name in ASIDES and len(app.screen_stack) > 3 and rng.random() < 0.3):
        app.post_message(events.Key("escape", None))
        await person.pilot.pause(0)
    elif kind < 0.03 or (width < 80 and kind < 0.5):
        await person.pilot.resize_terminal(*rng.choice(SIZES))
    elif kind < 0.05:
        app.post_message(events.Paste(rng.choice(PASTES)))
    elif kind < 0.19:
        x, y = rng.randrange(width), rng.choice([0, height - 1, *rng.choices(range(height), k=8)])
        for mouse in rng.choice(GESTURES):
            app.post_message(mouse(None, x, y, 0, 0, 1, False, False, False, x, y))
    else:
        # Half of the keys are ones that the screen offers, or the monkey would seldom get far.
        offered = [command.keys.split()[0] for _, command in app.screen.key_bar.items]
        key = rng.choice(offered if offered and kind < 0.55 else KEYS)
        app.post_message(events.Key(key, key if len(key) == 1 else {"space": " "}.get(key)))
    # Sometimes the next event comes before the screen has caught up, as fast typing does.
    if rng.random() < 0.7:
        await person.pilot.pause(0)


def progress(store):
    matches = store.read("SELECT game, number, keys FROM match_deals WHERE profile = ?")
    return store.lessons(), store.skills(), store.ratings(), store.deals(), matches


def neediest(seen, ways, rng):
    """A visit to the screen that is furthest short of its share: one part for each way that leads to it."""
    shares = Counter(visit.screen for visit in ways)
    name = min(shares, key=lambda name: (seen[name] / shares[name], rng.random()))
    visit = rng.choice([visit for visit in ways if visit.screen == name])
    if name == "LessonScreen":
        lesson = rng.choice(rng.choice(list(shipped().courses.values())).lessons)
        return Visit(name, f"lesson:{lesson.id}" + " ]" * rng.randrange(len(lesson.outline)))
    return visit


async def stay(person, screen, seen, rng, most):
    """Sends events until they have all gone, or have long been going to other screens."""
    away = 0
    for _ in range(most):
        name = type(person.screen).__name__
        away = 0 if name == screen else away + 1
        if away > LONGEST_STRAY or person.app._exception:
            break
        seen[name] += 1
        await asyncio.wait_for(one_event(person, rng), LONGEST_EVENT)
    await asyncio.wait_for(person.settle(), LONGEST_EVENT)


async def followed(visit, seen, rng, most):
    """One run of the app."""
    options = {
        "first_run": visit is WELCOME,
        "pace": rng.choice(["instant", "instant", "step"]),
        "warn": rng.choice(["off"] * 7 + ["on"]),
        "glyphs": rng.choice(["rich"] * 7 + ["plain"]),
        "seed": rng.getrandbits(32),
    }
    with patch.object(TutorApp, "exit"):  # a stray q must not cut it short
        async with learner("", rng.choice(["zh", "en"]), **options) as person:
            await person.go(visit.way)
            await stay(person, visit.screen, seen, rng, most)
            kept, trouble = progress(person.app.store), person.app.store.trouble
    with closing(Store()) as store:
        assert trouble is None
        assert progress(store) == kept, "what the app held was not what it had saved"
        assert all(map(store.match, {game for game, *_ in kept[-1]})), "a saved match does not replay"


async def run(total, seed, longest_stay=150):
    """Returns how many events each screen received, and what went wrong. The store is in `TUTOR_HOME`."""
    rng, seen, faults, ways = random.Random(seed), Counter(), [], [WELCOME, *visits()]
    home = data_folder()
    lived = home.with_name("lived-in")
    live_in(lived)
    while seen.total() < total and len(faults) < MOST_FAULTS:
        visit = neediest(seen, ways, rng)
        # Now and then it goes on with whatever the last run left in the store.
        if visit is WELCOME or not seen[visit.screen] or rng.random() < 0.7:
            shutil.rmtree(home, ignore_errors=True)
            if visit is not WELCOME:
                shutil.copytree(lived, home)
        try:
            await followed(visit, seen, rng, min(longest_stay, total - seen.total()))
        except Exception:
            faults.append(f"After {seen.total()} events, from {visit}:\n{traceback.format_exc()}")
    return seen, faults


def missed(seen):
    return sorted(screen_names() - set(+seen))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):  # where any file that it saves lands
        os.environ.update(HOME=folder, TUTOR_HOME=str(Path(folder, "tutor")))
        began = time.perf_counter()
        seen, faults = asyncio.run(run(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0))
        for name, count in seen.most_common():
            print(f"{count:7} {name}")
        faults += [f"{name} was never reached" for name in missed(seen)]
        print(f"{seen.total():7} events in {time.perf_counter() - began:.0f} s, {len(faults)} faults")
        sys.exit("\n".join(faults) or 0)
