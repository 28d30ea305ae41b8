"""What a game's players would say of a position and of how it went on. Its `reasons` module has `REASONS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from tutor.coach.evaluation import Event
from tutor.core.notes import Note, Seat
from tutor.rules.position import Position
from tutor.rules.registry import module_for
from tutor.rules.view import View


class Reasons(ABC):
    """These name things and never judge: the playouts show which of them set two moves apart."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.position.turn
        self.hand = view.position.hands[self.seat]
        self.names = view.position.names

    @abstractmethod
    def cue(self) -> Note:
        """What to look at. It favours no move, so that no search can contradict it."""

    @abstractmethod
    def tactic(self, move: int) -> str:
        """The key of the name for what a move does, be it good or bad, such as `advice-dasanjia.kang`."""

    @abstractmethod
    def events(self, layout: Position, moves: Sequence[int]) -> Iterable[Event]:
        """What happens on the way, when `moves` are played from here to the end. It may play on `layout`."""

    @abstractmethod
    def outcomes(self, end: Position) -> Iterable[Event]:
        """What there is to say of how the deal ended."""

    def weight(self, event: Event, best: int, other: int) -> float:
        """How much an event on the way counts as the reason for preferring one move; 0 if it is none."""
        return event.weight

    def alike(self, move: int, other: int) -> bool:
        """Whether a principle that gives one of two sound moves may be cited for the other."""
        return True

    def tell(self, event: Event, how: Note) -> Note:
        """An event as a clause. `how` says how likely it is: "will usually"."""
        return Note(event.key, seat=Seat(event.seat), cards=self.names(event.cards), good=event.good, how=how)

    def doing(self, move: int) -> Note:
        """A move as it follows "if you"."""
        move_note = self.view.game.describe_move(move)
        return Note("advice.doing", **move_note.facts) if move_note.rule == "common.move" else move_note

    def going_out(self) -> int | None:
        """A move that would empty the hand, in a game where that is not always right."""
        return None

    def if_out(self) -> Note:
        """How the table would stand after `going_out`."""
        raise NotImplementedError

    def fits(self, principle: str, best: int, other: int, events: Sequence[Event]) -> bool:
        """Whether a principle that gives the best move is also what sets it apart from the other."""
        return True

    def point(self, best: int, other: int, events: Sequence[Event]) -> Note | None:
        """What to point at where no principle is cited. By default, the events alone decide."""
        return self.special(events)

    def special(self, events: Sequence[Event]) -> Note | None:
        """What there is to see in the position that lies behind these events, and makes it an exception."""
        return None


def reasons_for(view: View) -> Reasons:
    reasons: Reasons = module_for(view.game.name, "reasons").REASONS(view)
    return reasons
