"""Words for any legal move, from facts in the mover's view. Each game's module here exports `REASONS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from tutor.core.notes import Note
from tutor.rules.registry import module_for
from tutor.rules.view import View


class Reasons(ABC):
    """These state facts and never judge: the search says which move is better, and they say how it differs.

    A note's rule, such as `advice-dasanjia.kang`, is a tactic: a message with a name and an `.idea`.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.position.turn
        self.hand = view.position.hands[self.seat]
        self.names = view.position.names

    @abstractmethod
    def cue(self) -> Note:
        """What to look at. It favours no move, so that no search can contradict it."""

    @abstractmethod
    def account(self, move: int) -> Note:
        """What a move does, be it good or bad."""

    @abstractmethod
    def edges(self, better: int, worse: int) -> Iterator[Note]:
        """What one move has that another lacks, the weightiest first."""


def reasons_for(view: View) -> Reasons:
    reasons: Reasons = module_for(view.game.name, "reasons").REASONS(view)
    return reasons
