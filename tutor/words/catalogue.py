"""The Fluent catalogues. The key `file.message.attribute` loads `file.ftl` on first use."""

import re
from functools import cache
from typing import Any

# Fluent takes longer to load than all the rules do.
lazy from fluent.runtime import FluentBundle, FluentResource
lazy from fluent.runtime.resolver import Message

from tutor.core.paths import ASSETS, find_assets

FOLDER = ASSETS / "words"
# In Fluent, a message or a term runs up to the next line that begins with a name.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*\n?(?:(?!-?[a-zA-Z]).*\n?)*", re.MULTILINE)
_COMMENT = re.compile(r"^#.*", re.MULTILINE)  # one would end the message above it
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


class Name(str):
    """Who a sentence is about, with what English needs to make a verb agree."""

    plural: bool
    you: bool

    def __new__(cls, text: str, plural: bool = False, you: bool = False) -> Name:
        name = super().__new__(cls, text)
        name.plural = plural
        name.you = you
        return name


def _subject(name: Name, singular: str, plural: str) -> str:
    """`S($seat, "leads", "lead")` gives "Seat 2 leads" or "you lead"."""
    return f"{name} {plural if name.plural else singular}"


def _owner(name: Name) -> str:
    """`OWN($seat)` gives "Seat 2's" or "your"."""
    return "your" if name.you else f"{name}'s"


def _signed(number: int) -> str:
    """`SIGNED($points)` gives "+5", "0" or "−5"."""
    if not number:
        return "0"
    return f"{number:+}".replace("-", "−")


class Catalogue:
    """One file. Each message is parsed when first asked for, since a whole file would delay a screen."""

    def __init__(self, lang: str, file: str) -> None:
        functions: dict[str, Any] = {"S": _subject, "OWN": _owner, "SIGNED": _signed}
        self.bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        self.sources: dict[str, str] = {}
        for path in find_assets(f"words/{lang}/{file}.ftl"):
            self._read(path.read_text(encoding="utf-8"))
        self._parsed: set[str] = set()

    def message(self, name: str) -> Message:
        self._parse(name)
        return self.bundle.get_message(name)

    def _read(self, text: str) -> None:
        """A message that an earlier file has begun gains cases, as `common.game` does from a new game."""
        for entry in _ENTRY.finditer(text):
            source, name = entry[0], entry[1]
            if name in self.sources:
                cases = source.partition("\n")[2]
                source = f"{_COMMENT.sub('', self.sources[name])}\n{cases}"
            self.sources[name] = source

    def _parse(self, name: str) -> None:
        if name in self.sources and name not in self._parsed:
            self._parsed.add(name)
            self.bundle.add_resource(FluentResource(self.sources[name]))
            for other in _REFERENCE.findall(self.sources[name]):
                self._parse(other)


catalogue = cache(Catalogue)


def format_message(lang: str, key: str, facts: dict[str, Any]) -> str:
    file, name, *attribute = key.split(".")
    messages = catalogue(lang, file)
    message = messages.message(name)
    pattern = message.attributes[attribute[0]] if attribute else message.value
    assert pattern is not None, key
    text, errors = messages.bundle.format_pattern(pattern, facts)
    if errors:
        raise LookupError(f"{lang} {key}: {errors[0]}")
    return str(text)


def has_key(key: str) -> bool:
    """Whether a key, which may come from a teacher's lesson, names a rule or one of its cases."""
    file, _, rest = key.partition(".")
    name, _, attribute = rest.partition(".")
    if f"{file}.ftl" not in _files() or name not in catalogue("en", file).sources:
        return False
    return not attribute or attribute in catalogue("en", file).message(name).attributes


def is_rule(key: str) -> bool:
    """Whether a key names a message with a value, and not one of its cases."""
    file, _, name = key.partition(".")
    return has_key(key) and "." not in name and catalogue("en", file).message(name).value is not None


@cache
def _files() -> set[str]:
    return {path.name for folder in find_assets("words/en") for path in folder.iterdir()}
