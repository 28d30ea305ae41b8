"""The two themes. Text and the table name their styles, which are in assets/styles."""

from functools import cache

from rich.console import Console
from rich.style import Style
from rich.theme import Theme as Styles
from textual.theme import Theme

from tutor.core.paths import ASSETS

THEMES = (
    Theme("dark", primary="#f0c674", foreground="#e4e2da", background="#161b1d", panel="#273034", dark=True),
    Theme(
        "light", primary="#8a4b00", foreground="#22282a", background="#faf7f0", panel="#e5dfd0", dark=False
    ),
)


@cache
def console(theme: str) -> Console:
    """Resolves style names; nothing is printed through it."""
    with (ASSETS / "styles" / f"{theme}.ini").open(encoding="utf-8") as file:
        return Console(theme=Styles.from_file(file, inherit=False), width=1000, color_system=None)


@cache
def style(theme: str, names: str) -> Style:
    """The styles of some names, parted by spaces, laid over one another."""
    return Style.combine(map(console(theme).get_style, names.split()))
