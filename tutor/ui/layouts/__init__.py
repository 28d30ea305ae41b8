"""How each game is laid out on the table. Each module exports `LAYOUT`."""

from tutor.games import module_for
from tutor.ui.layouts.layout import Layout


def layout_for(game: str) -> Layout:
    layout: Layout = module_for(game, __name__).LAYOUT
    return layout
