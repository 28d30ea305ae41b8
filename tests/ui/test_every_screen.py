import gc
import weakref

from driving import learner
from lived_in import live_in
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


async def test_every_screen_opens_and_is_forgotten_once_closed(home):
    live_in(home)
    opened = weakref.WeakSet()
    async with learner() as person:
        for screen, way in dict(visits()).items():
            await person.go(way)
            assert type(person.screen).__name__ == screen
            opened.update(person.app.screen_stack[2:])
        await person.go("")
        await person.pilot.pause(0.1)  # for what waits on the next drawing
        assert drawings_without_a_widget() == 0
        assert list(opened) == []
