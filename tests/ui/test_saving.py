"""What the learner sees when the store cannot be written, or is shared with a second window."""

import os
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from driving import learner
from lived_in import live_in

from tutor.activities.score_keeping import SHEET, saved_sheet
from tutor.progress import database
from tutor.progress.profiles import FILE
from tutor.progress.store import Store
from tutor.real_table.followed_deal import FollowedDeal
from tutor.ui import app

STANDING = "Not saving"


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)


async def test_each_spell_is_shown_on_every_screen_until_a_timer_ends_it(home, monkeypatch):
    monkeypatch.setattr(app, "RETRY", 0.3)
    async with learner() as person:
        for seat in "12":
            with locked(home):
                await person.go(f"real:tally {seat}")
                for way in ("", "help:", "play:hearts enter"):
                    await person.go(way)
                    assert await person.sees(STANDING)
                await person.go("")
            await person.pilot.pause(0.5)
            assert not await person.sees(STANDING)
    assert saved_sheet(Store())["entries"] == [0, 1]


async def test_quitting_asks_first_while_nothing_is_saved(home):
    async with learner("real:tally") as person:
        with locked(home):
            await person.press("1", "ctrl+q", "ctrl+q")
            assert await person.sees("Quit anyway")
            await person.press("enter")
            assert type(person.screen).__name__ == "TallyScreen"
        assert not person.app._exit
        person.app.exit()
        assert person.app._exit
    assert saved_sheet(Store())["entries"] == [0]


async def test_another_window_s_sheet_is_kept_and_can_be_taken_up_or_deleted():
    theirs = {"seed": 1, "entries": [3], "names": list("甲乙丙丁戊己")}
    async with learner("real:tally") as person:
        Store().save_work(SHEET, theirs, {})
        await person.press("1", "2")
        await person.go("real: end")
        assert await person.sees("Another score sheet")
        await person.press("enter", "5")
        assert saved_sheet(person.app.store) == theirs | {"entries": [3, 4]}
        assert [sheet["entries"] for sheet in person.app.store.other_work(SHEET)] == [[0, 1]]
        await person.go("real: end d down enter")
        assert person.app.store.other_work(SHEET) == []


async def test_another_window_s_real_deal_is_kept(home):
    live_in(home, answers=1, kept=1)
    async with learner("real:resume") as person:
        mine = person.app.store.get("sitting", {})
        Store().save_work("sitting", mine | {"seed": 77}, mine)
        await person.make(person.activity.deal.legal_moves()[0])
        await person.go("real: end enter")
        assert person.activity.followed.seed == 77
        assert [FollowedDeal.load(each).seed for each in person.app.store.other_work("sitting")] == [
            mine["seed"]
        ]


async def test_another_window_s_match_is_offered_but_one_given_up_is_not():
    async with learner() as person:
        store = person.app.store
        await person.go("play:hearts enter")
        await person.go("play:hearts down enter")
        assert store.other_matches("hearts") == []
        mine = store.match("hearts")[0]
        Store().save_match(type(mine).start("hearts", 5), {})
        await person.go("play:hearts")
        await person.click("another window")
        assert person.screen.activity.match.seed == mine.seed
        assert [match.seed for match, _ in store.other_matches("hearts")] == [5]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL", "closed"])
def test_a_signal_or_a_closed_terminal_while_the_store_is_locked_drops_nothing(home, name):
    from terminal import Terminal

    with closing(Store()) as store:
        store.set("lang", "en")
    code = "from tutor.progress import database; database.PATIENCE = 0.01\n"
    code += "from tutor.ui.launch import launch; launch('en', 'real', 'tally')"
    with Terminal([sys.executable, "-c", code]) as terminal, locked(home):
        terminal.until("who went out first")
        terminal.send("3")
        terminal.until(STANDING)
        if name == "closed":
            terminal.close()
        else:
            terminal.process.send_signal(getattr(signal, name))
        assert terminal.ended() is not None
        assert terminal.left_behind() == []
    assert saved_sheet(Store())["entries"] == [2]
