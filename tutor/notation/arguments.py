"""Checks what a program passes to the Python interface, so that a wrong type gets a plain answer."""

from collections.abc import Mapping
from numbers import Integral, Real

from tutor.core.notes import Note
from tutor.errors import TutorError

_KINDS: dict[type, str] = {
    str: "text",
    bytes: "bytes",
    bool: "flag",
    Integral: "whole",
    Real: "number",
    Mapping: "mapping",
}


def expect(name: str, value: object, kind: type, error: type[TutorError] = TutorError) -> None:
    """Raises `error` unless the argument `name` is of that kind. True and False are not numbers."""
    if not isinstance(value, kind) or isinstance(value, bool):
        found = Note("api.kind.none") if value is None else _described(type(value))
        raise error(Note("api.wrong.type", name=name, wanted=_described(kind), found=found))


def _described(kind: type) -> Note:
    case = next((case for known, case in _KINDS.items() if issubclass(kind, known)), "other")
    return Note(f"api.kind.{case}", name=kind.__name__)
