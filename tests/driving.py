"""Drives the app by keys and clicks, as a learner would."""

import asyncio
import gc
from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len
from textual import events

from tutor.progress.store import Store
from tutor.ui.app import TutorApp
from tutor.ui.screens.stage import Stage

SMALL, ROOMY = (80, 24), (120, 36)
EVERY_LOOK = pytest.mark.parametrize(
    ("lang", "size"),
    [pytest.param(lang, size, id=f"{lang}-{size[0]}") for lang in ("zh", "en") for size in (SMALL, ROOMY)],
)
NAMED_KEYS = {" ": "space", "\n": "enter"}

# Textual makes so many short-lived objects that collecting them would take a third of the time.
gc.set_threshold(50_000, 3, 5)


def new_app(target="", lang="en", first_run=False, seed=1, **settings):
    store = Store()
    for name, value in (
        {"pace": "instant", "warn": "off"} | ({} if first_run else {"lang": lang}) | settings
    ).items():
        store.set(name, value)
    return TutorApp(store, lang, target, seed=seed)


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def activity(self):
        """The one at the table."""
        return self.app.screen.activity.current

    async def press(self, *keys):
        """Quicker than the pilot's own, which sleeps after each key."""
        for key in keys:
            character = key if len(key) == 1 else {"space": " "}.get(key)
            self.app.post_message(events.Key(NAMED_KEYS.get(key, key), character))
            await self.settle()

    async def do(self, *keys):
        """Presses keys as commands: twice where the first press could have begun a card."""
        for key in keys:
            await self.press(key)
            if isinstance(self.screen, Stage) and self.screen.keyboard.held:
                await self.press(key)

    async def type(self, text):
        await self.press(*text)

    async def go(self, way):
        """Goes back to the home screen, and on by links and keys that are parted by spaces."""
        while len(self.app.screen_stack) > 2:
            await self.app.pop_screen()
        for step in way.split():
            if ":" in step:
                self.app.follow(step)
                await self.settle()
            else:
                await self.do(step)

    async def settle(self):
        """Waits for the screen, and for any moves that the other seats have to make."""
        for _ in range(3):
            await self.pilot.pause(0)
        while isinstance(self.screen, Stage) and (
            self.activity.awaits_coach or self.activity.delay() is not None
        ):
            await self.pilot.pause(0.001)

    async def thought(self):
        """Waits for all that the coach has been asked, and for what its answers lead to."""
        await self.pilot.pause()
        while works := [work for work in self.app.workers if not work.is_finished]:
            await asyncio.gather(*(work.wait() for work in works), return_exceptions=True)
        await self.settle()

    async def rows(self):
        """The screen as it is drawn."""
        await self.pilot.pause()
        return [strip.text for strip in self.screen._compositor.render_strips()]

    async def sees(self, text):
        """Whether a text is on the screen, or in the part of the coach's column that is in sight."""
        rows = await self.rows()
        columns = ["".join(rows)]
        for reader in self.screen.query("Reader"):
            if reader.display and reader.size.height:
                columns.append("".join(reader.render_line(y).text for y in range(reader.size.height)))
        return any("".join(text.split()) in "".join(column.split()) for column in columns)

    async def click(self, text):
        """Clicks the last place where a text is drawn."""
        rows = await self.rows()
        y = max(y for y, row in enumerate(rows) if text in row)
        await self.pilot.click(offset=(cell_len(rows[y][: rows[y].rindex(text)]), y))
        await self.settle()

    async def make(self, move):
        """Makes a move: by its own key if it has one, and otherwise by typing it."""
        table = self.activity.table
        for action in table.layout.actions(table.view()):
            before, _, after = action.move.partition("{}")
            if move == action.move:
                return await self.do(action.key)
            if "{}" in action.move and move.startswith(before) and move.endswith(after):
                await self.type(move.removeprefix(before).removesuffix(after))
                return await self.do(action.key)
        words = move.split()
        return await self.type(" ".join(words[words[0] in ("give", "lead", "swap") :]) + "\n")


@asynccontextmanager
async def learner(target="", lang="en", size=SMALL, **options):
    app = new_app(target, lang, **options)
    try:
        async with app.run_test(size=size) as pilot:
            person = Learner(pilot)
            await pilot.pause()
            await person.settle()
            yield person
    finally:
        app.store.close()


def snapshot(snap_compare, app, size, keys="", showing=None):
    """Compares a screen that is reached by keys, once `showing(learner)` has made its own assertions."""

    async def reach(pilot):
        person = Learner(pilot)
        await pilot.pause()
        await person.settle()
        await person.do(*keys.split())
        for box in pilot.app.screen.query("Input"):
            box.cursor_blink = False
        await pilot.pause()
        if showing:
            await showing(person)
        assert not any(blurb.overflows for blurb in pilot.app.screen.query(".blurb"))

    return snap_compare(app, terminal_size=size, run_before=reach)
