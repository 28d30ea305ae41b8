"""A rule-based player for each game. It never varies, so lessons can rely on its replies."""

from typing import NamedTuple

from tutor.core.notes import Note
from tutor.rules.registry import module_for
from tutor.rules.view import View


class Suggestion(NamedTuple):
    move: int
    reason: Note


def suggest(view: View) -> Suggestion:
    """The plain player's move for the seat whose turn it is, which must be in the view's sight."""
    return Suggestion(*module_for(view.game.name, "bot").suggest(view))
