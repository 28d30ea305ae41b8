"""What the painter is given to draw."""

from dataclasses import dataclass

from tutor.core.cards import Card
from tutor.rules.view import View
from tutor.table.picker import Picker
from tutor.table.scene import Scene
from tutor.words import Words


@dataclass(frozen=True)
class TableView:
    """Everything that the table shows."""

    view: View
    scene: Scene
    words: Words
    hand: tuple[Card, ...]
    holder: int  # whose hand that is
    picker: Picker
    playable: frozenset[Card] | None = None  # None when no cards are to stand out
    show_turn: bool = True
