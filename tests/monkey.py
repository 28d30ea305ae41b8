"""Sends the app random keys, clicks, pastes and resizes: `python tests/monkey.py 100000 [SEED]`."""

import asyncio
import os
import random
import sys
import tempfile
import time
from collections import Counter

from driving import learner
from textual import events

from tutor.course.library import shipped
from tutor.games import NAMES
from tutor.progress.store import Store
from tutor.ui.routes import SCREENS

LONGEST_EVENT = 30  # seconds. Not a speed test: this only tells a hang from a busy machine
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


def places():
    lessons = [f"lesson:{lesson.id}" for course in shipped().courses.values() for lesson in course.lessons]
    schemes = [scheme for scheme in SCREENS if scheme not in ("lesson", "resume", "help")]
    return [
        *[lessons, [f"play:{game}" for game in NAMES]] * 3,
        *([f"{scheme}:{game}" for game in NAMES] for scheme in schemes),
    ]


async def one_event(person, chance):
    app, kind = person.app, chance.random()
    name, (width, height) = type(app.screen).__name__, app.size
    # It must not wander out of its scratch folder, nor spend its life in the glossary.
    straying = name == "FileScreen" and not app.screen.box.value.startswith("~")
    if straying or (name in ASIDES and len(app.screen_stack) > 3 and chance.random() < 0.3):
        app.post_message(events.Key("escape", None))
        await person.pilot.pause(0)
    elif kind < 0.03 or (width < 80 and kind < 0.5):
        await person.pilot.resize_terminal(*chance.choice(SIZES))
    elif kind < 0.05:
        app.post_message(events.Paste(chance.choice(PASTES)))
    elif kind < 0.19:
        x, y = chance.randrange(width), chance.choice([0, height - 1, *chance.choices(range(height), k=8)])
        for mouse in (events.MouseDown, events.MouseUp):
            app.post_message(mouse(None, x, y, 0, 0, 1, False, False, False, x, y))
    else:
        # Half of the keys are ones that the screen offers, or the monkey would seldom get far.
        offered = [command.keys.split()[0] for _, command in app.screen.key_bar.items]
        key = chance.choice(offered if offered and kind < 0.55 else KEYS)
        app.post_message(events.Key(key, key if len(key) == 1 else {"space": " "}.get(key)))
    # Sometimes the next event comes before the screen has caught up, as fast typing does.
    if chance.random() < 0.7:
        await person.pilot.pause(0)


def passed(store):
    return {(id, name) for id, progress in store.lessons().items() for name in progress.passed}


async def run(total, seed, events_a_run=200):
    """Returns how many events each screen received."""
    chance, seen, starts = random.Random(seed), Counter(), places()
    for number in range(-(-total // events_a_run)):
        target = chance.choice(starts[number % len(starts)])
        options = {
            "first_run": number == 0,
            "pace": chance.choice(["instant", "instant", "step"]),
            "seed": number,
        }
        async with learner(target if number else "", chance.choice(["zh", "en"]), **options) as person:
            app = person.app
            app.exit, leave = lambda *_, **__: None, app.exit  # a stray q must not cut the run short
            for _ in range(events_a_run):
                seen[type(app.screen).__name__] += 1
                await asyncio.wait_for(one_event(person, chance), LONGEST_EVENT)
                if not app.is_running or app._exception:
                    break
            await person.pilot.pause()
            app.exit = leave
            kept, trouble = (passed(app.store), app.store.saved_games()), app.store.trouble
        store = Store()
        assert trouble is None
        assert (passed(store), store.saved_games()) == kept, "what the app held was not what it had saved"
        assert all(map(store.match, kept[1])), "a saved match does not replay"
        store.close()
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TUTOR_HOME"] = os.environ["HOME"] = home
        os.chdir(home)  # where any file that the monkey saves lands
        began = time.perf_counter()
        seen = asyncio.run(run(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0))
        print(f"{seen.total()} events in {time.perf_counter() - began:.0f} s:", dict(seen.most_common()))
