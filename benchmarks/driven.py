"""The app as `tutor` starts it, with three more keys for app.py to press.

F10 plays 25 deals, in whole matches of each game in turn. F11 prints the screen's class. F12 follows the
next link on the command line.
"""

import asyncio
import os
import sys
from itertools import count, cycle

from tutor.activities import places
from tutor.rules.registry import NAMES
from tutor.ui.launch import launch, prepare
lazy from tutor.activities.intents import Play
lazy from tutor.coach.plain import suggest
lazy from tutor.ui.app import TutorApp

prepare()
LINKS = iter(sys.argv[1:])
DEALS = count()
GAMES = cycle(NAMES)


def say(text):
    os.write(1, f"<{text}>".encode())


async def drawn(app):
    done = asyncio.Event()
    app.call_after_refresh(done.set)
    await done.wait()


async def press(app, *keys):
    for key in keys:
        app.page.run_key(key)
        await drawn(app)


async def play_deal(app):
    """With a hint, and a look at the tricks, the scores and the help. Every eighth deal is reviewed."""
    number = next(DEALS)
    if not number or app.screen.activity.match.verdict:
        await press(app, "escape")
        app.go(places.NewMatch(next(GAMES)))
        await drawn(app)
        app.page.run_key("enter")
        while not hasattr(app.screen, "activity"):
            await asyncio.sleep(0.01)
    playing, hinted = app.screen.activity.play, False
    if playing.deal.to_move is None:
        await press(app, "enter")
    while playing.deal.to_move is not None:
        if playing.my_turn and not hinted:
            hinted = True
            await press(app, *"hh" * 3)
        if playing.my_turn:
            app.screen.send(Play(playing.deal.game.write_move(suggest(playing.table.view()).move)))
        await asyncio.sleep(0.005)
    await press(app, "w", "escape", "z", "escape", "?", "escape")
    if number % 8 == 0:
        await press(app, "r")
        while not app.screen.activity.review:
            await asyncio.sleep(0.05)
        await press(app, "escape")


async def play(app):
    for _ in range(25):
        await play_deal(app)
    say("played")


TutorApp.key_f10 = lambda app: app.run_worker(play(app)) and None
TutorApp.key_f11 = lambda app: say(type(app.screen).__name__)
TutorApp.key_f12 = lambda app: app.follow(next(LINKS))
launch("en")
