"""Errors that a player can cause. Each holds its cause as a note, so it can be told in either language."""

from tutor.notes import Note


class TutorError(ValueError):
    def __init__(self, note: Note) -> None:
        super().__init__(note)
        self.note = note

    def __str__(self) -> str:
        from tutor.words import Words

        return Words("en").say(self.note)


class IllegalMove(TutorError):
    """The rules refuse the move, or it cannot be read."""


class RecordError(TutorError):
    """A record or a lesson cannot be read, or describes something impossible."""
