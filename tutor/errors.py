"""Errors that a player can cause. Each holds its cause as a note, so it can be told in either language."""

from typing import Any

from tutor.core.notes import Note
lazy from tutor.words import Words


class TutorError(ValueError):
    def __init__(self, note: Note) -> None:
        super().__init__(note)
        self.note = note

    def __reduce__(self) -> tuple[Any, ...]:
        """Without `__init__`, whose arguments differ from one subclass to the next."""
        return type(self).__new__, (type(self), *self.args), vars(self)

    def __str__(self) -> str:
        return Words("en").say(self.note)


class IllegalMove(TutorError):
    """The rules refuse the move, or it cannot be read."""


class RecordError(TutorError):
    """A record or a lesson cannot be read, or describes something impossible."""
