"""A position as plain data, and back. Compiled classes and their vectors cannot be pickled as they are."""

from typing import Any, NamedTuple

import mypy_extensions
from librt.vecs import vec

from tutor.rules.pack import Pack


class Vector(tuple[int, ...]):
    __slots__ = ()


class State(NamedTuple):
    attributes: dict[str, Any]


def state_of(thing: object) -> State:
    """Of a position, or of an object that one holds. The pack is the game's, so it is left out."""
    # A compiled class has no `__dict__`, but lists its attributes.
    names = getattr(thing, "__mypyc_attrs__", None) or vars(thing)
    values = {name: getattr(thing, name) for name in names}
    return State({name: _plain(value) for name, value in values.items() if not isinstance(value, Pack)})


def _plain(value: Any) -> Any:
    if isinstance(value, vec):
        return Vector(value)
    if type(value).__module__.startswith("tutor.") and not isinstance(value, tuple):
        return state_of(value)
    return value


def restore(thing: object, state: State) -> None:
    """Gives a blank of the same class that state."""
    for name, value in state.attributes.items():
        if isinstance(value, State):
            restore(getattr(thing, name), value)
        elif isinstance(value, Vector):
            setattr(thing, name, vec[mypy_extensions.i64](value))
        else:
            setattr(thing, name, value)
