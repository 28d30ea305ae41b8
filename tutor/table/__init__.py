"""How each game is laid out on the table. Each module exports `LAYOUT`."""

from tutor.rules.registry import module_for
from tutor.table.layout import Layout


def layout_for(game: str) -> Layout:
    layout: Layout = module_for(game, "layout").LAYOUT
    return layout
