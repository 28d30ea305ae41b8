import pytest
from driving import SMALL, learner, new_app, snapshot

from tutor.progress.memory import DAY
from tutor.ui.screens.today import TodayScreen

# Seat 0 is Headwind. Leading the 4 lets Seat 3 out; the 3 and then the 4 escapes.
RECORD = 'game = "dasanjia"\nhands = ["4 3", "", "", "9", "", "K"]\nout = [1, 2, 4]\nlead = 0\n'


async def a_month_later(person, target):
    later = person.app.store.clock() + 30 * DAY
    person.app.store.clock = lambda: later
    person.app.follow(target)
    await person.pilot.pause()


async def play(person, move):
    await person.pilot.pause()
    await person.type(f"{move}\n")
    await person.thought()


async def test_a_big_mistake_comes_back_labelled_until_it_is_played_soundly_twice():
    async with learner() as person:
        person.app.store.keep_mistake(RECORD, 0, "dasanjia.escape", "dasanjia")
        for move, said in [("3", "sound"), ("4", "prefers 3"), ("3", "sound"), ("3", "sound")]:
            await a_month_later(person, "today:")
            await person.click("Your own mistakes (1)")
            assert await person.sees("A repeat")
            assert not person.screen.table.table_view.view.hand(3)
            await play(person, move)
            assert await person.sees(said)
            await person.press("enter")
            assert isinstance(person.screen, TodayScreen)
            await person.press("escape")
        await a_month_later(person, "today:")
        assert await person.sees("Nothing is due")


async def test_today_names_as_many_mistakes_as_it_then_asks():
    async with learner() as person:
        for number in range(7):
            person.app.store.keep_mistake(f"{RECORD}# {number}", 0, "dasanjia.escape", "dasanjia")
        await a_month_later(person, "today:")
        await person.click("Your own mistakes (5)")
        assert await person.sees("1/5")


async def test_a_mistake_that_no_longer_replays_is_dropped():
    async with learner() as person:
        store = person.app.store
        store.keep_mistake('game = "gone"', 0, "gone.rule", "gone")
        store.keep_mistake(RECORD, 3, "dasanjia.escape", "dasanjia")
        await a_month_later(person, "today:")
        assert store.due_repeats() == []
        assert await person.sees("Nothing is due")


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_look(snap_compare, stand_in_playbook, lang):
    async def showing(person):
        person.app.store.keep_mistake(RECORD, 0, "dasanjia.escape", "dasanjia")
        await a_month_later(person, "mistakes:")
        await play(person, "4")
        assert not person.activity.state.right
        await person.pilot.pause()

    assert snapshot(snap_compare, new_app("", lang), SMALL, showing=showing)


@pytest.mark.parametrize("target", ["mistakes:", "drill:dasanjia"])
async def test_a_doubled_enter_plays_no_card(target):
    async with learner() as person:
        person.app.store.keep_mistake(RECORD, 0, "dasanjia.escape", "dasanjia")
        await a_month_later(person, target)
        await person.press("enter")
        start = person.activity.table.deal
        await person.press("enter")
        assert person.activity.my_turn and person.activity.table.deal is start
