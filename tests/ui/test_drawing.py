"""Drawing changes nothing: not the activity, not the store, and not what the coach has been asked."""

import asyncio
from enum import Enum

import pytest
from driving import learner
from lived_in import live_in

from tutor.table.picker import Picker

WAYS = [
    "lesson:dasanjia/first-card h 4",
    "lesson:basics/cards ] ]",
    "resume:dasanjia h h h",
    "resume:hearts r home enter",
    "resume:hearts r down",
    "drill:kang enter h s n",
    "drill:count enter n n",
    "quiz:dasanjia enter s",
    "mistakes:",
    "history: enter enter n",
    "history: enter down down enter",
    "real:resume",
]


def state_of(thing, seen):
    """All that an activity holds, by value. What belongs to a lower layer counts by identity."""
    if isinstance(thing, Enum | str | int | float | None):
        return thing
    if isinstance(thing, list | tuple | set):
        return [state_of(each, seen) for each in thing]
    if isinstance(thing, dict):
        return {key: state_of(value, seen) for key, value in thing.items()}
    is_own = type(thing).__module__.startswith("tutor.activities") or isinstance(thing, Picker)
    if not is_own or id(thing) in seen:
        return id(thing)
    seen.add(id(thing))
    return state_of(vars(thing), seen)


@pytest.mark.parametrize("way", WAYS)
async def test_drawing_twice_changes_nothing(home, way):
    live_in(home, answers=1, kept=1)
    async with learner(pace="step") as person:
        await person.go(way)
        while works := [work for work in person.app.workers if not work.is_finished]:
            await asyncio.gather(*(work.wait() for work in works), return_exceptions=True)
        screen, store = person.screen, person.app.store

        def everything():
            writes = store.read("SELECT total_changes(), ?")
            return state_of(screen.activity, set()), writes, len(person.app.workers)

        before = everything()
        drawings = []
        for _ in range(2):
            screen.redraw()
            drawings.append(await person.rows())
        assert everything() == before
        assert drawings[0] == drawings[1]
