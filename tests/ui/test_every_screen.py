import gc
import weakref
from unicodedata import east_asian_width

from driving import learner
from lived_in import live_in
from rich.style import Style
from textual import events
from textual._styles_cache import StylesCache
from textual.widget import Widget
from visits import screen_names, visits


def drawings_without_a_widget():
    gc.collect()
    alive = gc.get_objects()
    owned = {id(each._styles_cache) for each in alive if issubclass(type(each), Widget)}
    return sum(type(each) is StylesCache and id(each) not in owned for each in alive)


def test_there_is_a_way_to_every_screen():
    assert screen_names() - {visit.screen for visit in visits()} == {"WelcomeScreen"}


async def test_every_screen_opens_in_plain_glyphs_and_is_forgotten_once_closed(home):
    live_in(home)
    opened = weakref.WeakSet()
    async with learner(glyphs="plain") as person:
        for screen, way in dict(visits()).items():
            await person.go(way)
            assert type(person.screen).__name__ == screen
            assert "A" not in map(east_asian_width, "".join(await person.rows())), screen
            opened.update(person.app.screen_stack[2:])
        await person.go("")
        await person.pilot.pause(0.1)  # for what waits on the next drawing
        assert drawings_without_a_widget() == 0
        assert list(opened) == []


async def test_plain_glyphs_can_be_chosen_at_the_welcome_and_pass_to_a_new_learner():
    async with learner(first_run=True) as person:
        await person.click("bent?")
        assert await person.sees("+--+--+")
        assert await person.sees("Enter Choose Down")
        person.app.store.add_profile("小明")
        person.app.store.reset()
        assert person.app.settings["glyphs"] == "plain"


async def test_a_click_on_a_row_that_has_just_gone_does_nothing():
    async with learner("term:") as person:
        menu = person.screen.menu
        row = Style(meta={"option": len(menu.entries)})
        menu.post_message(events.Click(menu, 1, 1, 0, 0, 1, False, False, False, style=row))
        await person.settle()
        assert menu.highlighted == 0
