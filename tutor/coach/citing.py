"""Naming a principle in a note, and finding the one that a piece of advice names."""

from collections.abc import Iterable
from typing import Any

from tutor.coach.advice import principle_behind, why_not
from tutor.coach.evaluation import Evaluation
from tutor.coach.playbook import playbook_for
from tutor.core.notes import Note
from tutor.rules.view import View


def citation(game: str, principle: str) -> dict[str, Any]:
    """The facts `name` and `maxim`."""
    book = playbook_for(game)
    return {"name": book.name(principle), "maxim": book.part(principle, "maxim")}


def principle_named(game: str, notes: Iterable[Note]) -> str | None:
    """The first, be it cited or excepted."""
    book = playbook_for(game)
    ids = {book.name(each.id): each.id for each in book.principles}
    facts = (fact for note in notes for fact in note.facts.values() if isinstance(fact, Note))
    return next((ids[fact] for fact in facts if fact in ids), None)


def principle_at(view: View, evaluation: Evaluation, move: int) -> str | None:
    """The one to look up after the verdict on a move, or after a hint if that is the best move."""
    named = principle_named(view.game.name, why_not(view, evaluation, move))
    return named or principle_behind(view, evaluation)
