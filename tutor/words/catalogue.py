"""The Fluent catalogues. The key `file.message.attribute` loads `file.ftl` on first use."""

from functools import cache
from typing import TYPE_CHECKING, Any

from tutor.paths import ASSETS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = ASSETS / "words"


class Name(str):
    """Who a sentence is about, with what English needs to make a verb agree."""

    plural: bool
    you: bool

    def __new__(cls, text: str, plural: bool = False, you: bool = False) -> "Name":
        name = super().__new__(cls, text)
        name.plural, name.you = plural, you
        return name


def _subject(name: Name, singular: str, plural: str) -> str:
    """`S($seat, "leads", "lead")` gives "Seat 2 leads" or "you lead"."""
    return f"{name} {plural if name.plural else singular}"


def _owner(name: Name) -> str:
    """`OWN($seat)` gives "Seat 2's" or "your"."""
    return "your" if name.you else f"{name}'s"


def _signed(number: int) -> str:
    """`SIGNED($points)` gives "+5", "0" or "−5"."""
    return f"{number:+}".replace("-", "−") if number else "0"


@cache
def bundle(lang: str, file: str) -> "FluentBundle":
    # Imported late: Fluent takes longer to load than all the rules do.
    from fluent.runtime import FluentBundle, FluentResource

    functions: dict[str, Any] = {"S": _subject, "OWN": _owner, "SIGNED": _signed}
    loaded = FluentBundle([lang], functions=functions, use_isolating=False)
    loaded.add_resource(FluentResource((FOLDER / lang / f"{file}.ftl").read_text(encoding="utf-8")))
    return loaded


def format_message(lang: str, key: str, facts: dict[str, Any]) -> str:
    file, name, *attribute = key.split(".")
    catalogue = bundle(lang, file)
    message = catalogue.get_message(name)
    pattern = message.attributes[attribute[0]] if attribute else message.value
    assert pattern is not None, key
    text, errors = catalogue.format_pattern(pattern, facts)
    if errors:
        raise LookupError(f"{lang} {key}: {errors[0]}")
    return str(text)


def has_key(key: str) -> bool:
    """Whether a key, which may come from a teacher's lesson, names a rule or one of its cases."""
    file, _, rest = key.partition(".")
    name, _, attribute = rest.partition(".")
    if f"{file}.ftl" not in _files() or not bundle("en", file).has_message(name):
        return False
    return not attribute or attribute in bundle("en", file).get_message(name).attributes


def is_rule(key: str) -> bool:
    """Whether a key names a message with a value, and not one of its cases."""
    file, _, name = key.partition(".")
    return has_key(key) and "." not in name and bundle("en", file).get_message(name).value is not None


@cache
def _files() -> set[str]:
    return {path.name for path in (FOLDER / "en").iterdir()}
