"""What a game's score sheet offers, for a match that is played with real cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple, Self

from tutor.core.notes import Note, Seat
from tutor.rules.deal import Deal
from tutor.rules.game import Game

NEW_MATCH = "new"
# A seat that has gone out; a `Decision`'s entry; NEW_MATCH; or the marks to start from.
Entry = int | str | list[int]


class Decision(NamedTuple):
    """Something other than a seat that the sheet may be told."""

    key: str
    label: str  # a catalogue key
    entry: str


class ScoreSheet(ABC):
    game: ClassVar[Game]
    marks_to_lose: ClassVar[int]

    def __init__(self, entries: Iterable[object] = (), seed: int = 0) -> None:
        """A subclass enters those of `entries` that fit."""
        self.seed = seed
        self.entries: list[Entry] = []
        self.deals: list[Deal] = []  # the last may be unfinished

    def undone(self) -> Self:
        return type(self)(self.entries[:-1], self.seed)

    @property
    @abstractmethod
    def marks(self) -> list[int]: ...

    @abstractmethod
    def enter(self, entry: Entry) -> None:
        """Raises `TutorError` if it does not fit."""

    @abstractmethod
    def prompt(self) -> Note:
        """What to enter next; or the verdict, once the match is over."""

    @abstractmethod
    def decisions(self) -> list[Decision]: ...

    @abstractmethod
    def results(self) -> list[tuple[int, tuple[Seat, ...]]]:
        """For each finished deal: who came first, and those who were marked."""

    @abstractmethod
    def news(self) -> list[Note]:
        """What the latest entry caused."""

    @abstractmethod
    def next_deal(self) -> list[Note]:
        """What the players must know between two deals."""
