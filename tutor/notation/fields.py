"""Reads TOML that people wrote, and names the key and the cause when something is wrong."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO, TextIOWrapper
from typing import Any
lazy from difflib import get_close_matches

from tutor.core.notes import Note
from tutor.errors import RecordError

LARGEST_FILE = 1024 * 1024
DEEPEST = 20
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST}}}""")
_LONG_NUMBER = re.compile(r"[=,\[]\s*+[+-]?[0-9][0-9a-fA-Fox_]{100}")
_KINDS = {str: "text", int: "number", bool: "flag", list: "list", dict: "table"}


def decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise RecordError(Note("input.file.too-large", limit=LARGEST_FILE // 1024))
    try:
        return TextIOWrapper(BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise RecordError(Note("input.file.not-utf8")) from None


def read_toml(text: str) -> Fields:
    if len(text) > LARGEST_FILE:
        raise RecordError(Note("input.file.too-large", limit=LARGEST_FILE // 1024))
    # tomllib would take minutes over the first, and Python cannot print the second.
    if _DEEP_KEY.search(text):
        raise RecordError(Note("input.file.too-deep", limit=DEEPEST))
    if _LONG_NUMBER.search(text):
        raise RecordError(Note("input.file.long-number"))
    text = text.removeprefix("\ufeff")
    # A record that is copied from a chat or a manual brings its fence along. Line numbers stay as they are.
    if fenced := re.fullmatch(r"(?s)(\s*+)```\w*+(.*\n)```\s*+", text):
        text = fenced[1] + fenced[2]
    try:
        return Fields(tomllib.loads(text))
    except RecursionError:
        raise RecordError(Note("input.file.too-deep", limit=DEEPEST)) from None
    except tomllib.TOMLDecodeError as error:
        raise RecordError(_syntax_fault(text.split("\n"), str(error))) from None


def _syntax_fault(lines: list[str], message: str) -> Note:
    if place := re.search(r"line (\d+), column (\d+)", message):
        line, column = map(int, place.groups())
        found = lines[line - 1][column - 1 : column]
    else:  # the text ended too soon
        line = len(lines)
        found = ""
    # A Chinese input method types full-width forms of TOML's punctuation.
    plain = unicodedata.normalize("NFKC", found)
    if not found.isascii() and plain in tuple(",=[]{} "):
        case = "wide-space" if plain == " " else "wide"
        return Note(f"input.file.{case}", line=line, found=found, plain=plain)
    if re.search("[“”‘’＂「」]", lines[line - 1]):
        return Note("input.file.quotes", line=line)
    return Note("input.file.syntax", line=line, cause=message.split(" (at ")[0])


def nearest(name: str, known: Iterable[str], cutoff: float = 0.5) -> str | None:
    """The known name that `name` is most likely a slip for."""
    names = {other.lower(): other for other in known}
    near = get_close_matches(name.lower()[:100], names, cutoff=cutoff)
    near.sort(key=lambda known: abs(len(known) - len(name)) > 1)  # a slip seldom changes the length by more
    return names[near[0]] if near else None


def unknown(case: str, name: str, known: Iterable[str]) -> RecordError:
    """The error for a name that is not known, with the nearest one that is."""
    names = tuple(known)
    if near := nearest(name, names):
        advice = Note("input.name.near", name=near)
    elif names:
        advice = Note("input.name.known", names=names)
    else:
        advice = Note("input.name.none")
    return RecordError(Note(f"input.name.{case}", key=name[:100], advice=advice))


def _lower_keys(data: Mapping[str, Any]) -> dict[str, Any]:
    written: dict[str, str] = {}
    for key in data:
        if (first := written.setdefault(str(key).lower(), key)) != key:
            raise RecordError(Note("input.name.twice", key=str(key)[:100], first=str(first)[:100]))
    return {lower: data[key] for lower, key in written.items()}


def spelt_as(name: str, known: Iterable[str]) -> str:
    """The known name that differs from `name` in letter case at most, if just one does; else `name`."""
    alike = [other for other in known if other.lower() == name.lower()]
    return alike[0] if len(alike) == 1 else name


def _in_toml(value: object) -> str:
    if isinstance(value, str):
        return f'"{value}"'
    return str(value).lower()


class Fields:
    """One TOML table. A getter without a default needs its key to be there."""

    def __init__(self, data: Mapping[str, Any], exact: bool = False) -> None:
        """Keys may be in any letter case, unless they are `exact`: the writer's own names or words."""
        self.data = data if exact else _lower_keys(data)

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def allow(self, known: Iterable[str], case: str = "key") -> None:
        names = tuple(known)
        for key in self.data:
            if key not in names:
                raise unknown(case, key, names)

    def get[T](self, key: str, kind: type[T], default: T | None = None) -> T:
        if key in self.data:
            return self._checked(key, self.data[key], kind)
        if default is None:
            raise RecordError(Note("input.value.missing", key=key))
        return default

    def each[T](self, key: str, kind: type[T]) -> list[T]:
        """A list of one kind of value; empty if the key is absent."""
        return [self._checked(key, item, kind, "items") for item in self.get(key, list, [])]

    def table(self, key: str) -> Fields:
        return Fields(self.get(key, dict, {}))

    def named(self, key: str) -> Fields:
        """A table whose keys the writer chose."""
        return Fields(self.get(key, dict, {}), exact=True)

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        return self._within(key, self.get(key, int, default), allowed)

    def numbers(self, key: str, allowed: range) -> list[int]:
        return [self._within(key, number, allowed) for number in self.each(key, int)]

    def choice[T](self, key: str, options: Sequence[T]) -> T:
        """One of `options`, the first by default."""
        value = self.data.get(key, options[0])
        for option in options:
            if str(value).lower() == str(option).lower():
                return option
        written = tuple(map(_in_toml, options))
        raise RecordError(Note("input.value.choice", key=key, options=written))

    @staticmethod
    def _checked[T](key: str, value: object, kind: type[T], case: str = "kind") -> T:
        if type(value) is not kind:
            raise RecordError(Note(f"input.value.{case}", key=key, kind=_KINDS[kind]))
        return value

    @staticmethod
    def _within(key: str, number: int, allowed: range) -> int:
        if number not in allowed:
            low, high = allowed[0], allowed[-1]
            raise RecordError(Note("input.value.range", key=key, value=str(number), low=low, high=high))
        return number
