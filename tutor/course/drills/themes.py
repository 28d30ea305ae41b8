"""What each game offers to drill. Its `drills` module, if it has one, may name `THEMES` and a `COUNT`."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType

from tutor.course.drills.counting import Count
from tutor.course.drills.theme import Theme
from tutor.rules.registry import NAMES, has_part, module_for


@cache
def optional_module(game: str, part: str) -> ModuleType | None:
    if has_part(game, part):
        return module_for(game, part)
    return None


def general_theme(game: str) -> Theme:
    return Theme(game, game, f"{game}.tactics")


def themes_of(game: str) -> Sequence[Theme]:
    """A game's own themes, or else one that bears its name and takes any clear decision."""
    return getattr(optional_module(game, "drills"), "THEMES", [general_theme(game)])


def count_of(game: str) -> type[Count] | None:
    """A game's counting drill, if it has one."""
    return getattr(optional_module(game, "drills"), "COUNT", None)


def all_themes() -> dict[str, Theme]:
    return {theme.name: theme for game in NAMES for theme in themes_of(game)}


def all_counts() -> dict[str, type[Count]]:
    """The counting drills, by theme."""
    return {count.theme: count for game in NAMES if (count := count_of(game))}
