"""A card-counting drill: watch some tricks go by, then say which of the cards that matter are still out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from tutor.core.cards import Card
from tutor.core.notes import Seat
from tutor.rules.bits import size
from tutor.rules.deal import Deal
from tutor.rules.view import View

TRICKS = range(2, 9)
EASIEST = 950  # the rating of the fewest tricks
RATING_A_TRICK = 125


@dataclass(frozen=True)
class Tally:
    """Where the cards of one rank are, as far as the learner has seen."""

    card: Card
    total: int
    held: int
    played_by: tuple[Seat, ...]  # a seat for each card, in order
    out: int  # in the other hands


@dataclass(frozen=True)
class Count(ABC):
    """A game offers one by naming a subclass `COUNT` in its `drills` module."""

    seed: int
    tricks: int

    theme: ClassVar[str]
    rule: ClassVar[str]  # the skill that it tests
    game: ClassVar[str]
    counted: ClassVar[tuple[int, ...]]  # the cards of each rank that is asked about, in the order asked

    @abstractmethod
    def start(self) -> Deal:
        """The deal that the learner watches."""

    @abstractmethod
    def is_watched(self, deal: Deal) -> bool:
        """Whether it is time to ask."""

    @classmethod
    def near(cls, rating: float, rng: Random) -> Self:
        """A new drill, about as hard as `rating`."""
        tricks = min(TRICKS, key=lambda tricks: abs(_rating(tricks) - rating))
        return cls(rng.getrandbits(32), tricks)

    @property
    def id(self) -> str:
        return f"{self.theme}-{self.seed}"

    @property
    def rating(self) -> int:
        return _rating(self.tricks)

    def tallies(self, view: View) -> list[Tally]:
        return [_tally(view, cards) for cards in self.counted]


def _rating(tricks: int) -> int:
    return EASIEST + RATING_A_TRICK * (tricks - TRICKS.start)


def _tally(view: View, cards: int) -> Tally:
    position = view.position
    played_by: list[Seat] = []
    for step in view.history():
        if step.before and step.move:
            played = position.spends(step.move) & cards
            played_by += [Seat(step.before.position.turn)] * size(played)
    return Tally(
        card=position.names(cards)[0],
        total=size(cards),
        held=size(cards & position.hands[view.seat]),
        played_by=tuple(played_by),
        out=size(cards & position.unseen),
    )
