"""The score of a match that is played with real cards. A game's `RealGame` names its own subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, NamedTuple, Self

from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.rules.deal import Deal
from tutor.rules.game import Game
from tutor.rules.position import Position

NEW_MATCH = "new"
# As stored: a seat that has gone out; a `Decision`'s entry; NEW_MATCH; or each seat's marks to start from.
Entry = int | str | list[int]


class Decision(NamedTuple):
    """Something other than a seat that the sheet may be told."""

    key: str
    label: str  # a catalogue key
    entry: str


class ScoreSheet(ABC):
    """It is stored as its entries, and rebuilt by making them again."""

    game: ClassVar[Game]
    marks_to_lose: ClassVar[int]

    def __init__(self, entries: Iterable[object] = (), seed: int = 0) -> None:
        """Entries that do not fit are dropped."""
        self.seed = seed
        self.entries: list[Entry] = []
        self.deals: list[Deal] = []  # the last may be unfinished
        self.starting_marks = [0] * self.game.usual_players
        for entry in entries:
            if isinstance(entry, int | str | list):
                with suppress(TutorError):
                    self.enter(entry)

    @property
    def finished(self) -> list[Position]:
        return [deal.position for deal in self.deals if deal.to_move is None]

    @property
    def going(self) -> Position | None:
        """The deal in which somebody is out, if it is not over."""
        if self.deals and self.deals[-1].to_move is not None:
            return self.deals[-1].position
        return None

    def enter(self, entry: Entry) -> None:
        """Raises `TutorError` if it does not fit."""
        if entry == NEW_MATCH:
            self._new_match()
        elif isinstance(entry, list):
            self._start_from(entry)
        elif self.verdict:
            raise TutorError(Note("tally.wrong.over"))
        else:
            self.play(entry)
        self.entries.append(entry)

    def _new_match(self) -> None:
        # The match just ended stays behind the new one, so that this too can be undone. Older ones go.
        while NEW_MATCH in self.entries:
            self.entries = self.entries[self.entries.index(NEW_MATCH) + 1 :]
        self.deals = []
        self.starting_marks = [0] * self.game.usual_players

    def _start_from(self, marks: list[int]) -> None:
        possible = len(marks) == self.game.usual_players and all(
            each in range(self.marks_to_lose) for each in marks
        )
        if self.deals or not possible:
            raise TutorError(Note("tally.ask.next"))
        # Adjusting the marks one by one is undone as one step.
        if self.entries and isinstance(self.entries[-1], list):
            self.entries.pop()
        self.starting_marks = marks

    def undone(self) -> Self:
        return type(self)(self.entries[:-1], self.seed)

    def prompt(self) -> Note:
        """What to enter next; or the verdict, once the match is over."""
        if self.verdict:
            return self.verdict
        if self.going is None:
            return Note("tally.ask.first", number=len(self.deals) + 1)
        if self.decisions():
            return self.going.demand()
        return Note("tally.ask.next")

    def news(self) -> list[Note]:
        """What the latest entry caused."""
        if not self.deals:
            return []
        return [note for note in self.deals[-1].notes if not note.routine]

    def decisions(self) -> list[Decision]:
        """The answers to a question that the rules put before anyone else can go out."""
        return []

    @abstractmethod
    def play(self, entry: int | str) -> None:
        """Brings `deals` up to date with a seat that has gone out, or a `Decision`'s entry."""

    @property
    @abstractmethod
    def marks(self) -> list[int]:
        """Each seat's so far."""

    @property
    @abstractmethod
    def verdict(self) -> Note | None:
        """Why the match is over; None while it goes on."""

    @abstractmethod
    def results(self) -> list[tuple[int, tuple[Seat, ...]]]:
        """For each finished deal: who was first out, and those who got a mark."""

    @abstractmethod
    def next_deal(self) -> list[Note]:
        """What the players must know between two deals."""
