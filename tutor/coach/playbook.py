"""A game's principles, in a form that plays. What is measured is then exactly what is taught.

Each game's `playbook` module exports `PLAYBOOK`. Its words are in playbook-GAME.ftl, under each id.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.core.notes import Note
from tutor.rules.position import Position
from tutor.rules.registry import module_for

MOST_CUES = 3


class Glance:
    """What the mover can take in at the table in a few seconds. Each game adds its own cues and moves."""

    def __init__(self, position: Position) -> None:
        self.seat = position.turn
        self.position = position.copy()
        self.position.hide(1 << self.seat)
        self.hand = position.hands[self.seat]
        self.moves = position.moves()


def no_facts(glance: Glance) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True)
class Principle[G: Glance]:
    """It applies when all its cues hold and the hand has its kind of move."""

    id: str
    cues: tuple[Callable[[G], bool], ...]
    play: Callable[[G], int | None]
    through: tuple[str, ...] = ()  # the names of the events by which it works
    facts: Callable[[G], Mapping[str, Any]] = no_facts  # for the sentence that says why it applies here

    def __post_init__(self) -> None:
        if len(self.cues) > MOST_CUES:
            raise ValueError(f"{self.id}: nobody checks more than {MOST_CUES} cues at a table")

    def move(self, glance: G) -> int | None:
        return self.play(glance) if all(cue(glance) for cue in self.cues) else None


class Choice(NamedTuple):
    move: int
    principle: str


@dataclass(frozen=True)
class Playbook[G: Glance]:
    game: str
    glance: type[G]
    principles: tuple[Principle[G], ...]  # the first that applies decides, and one always does

    def choices(self, position: Position) -> Iterator[Choice]:
        """What each principle that applies would play. The mover's hand must be in sight."""
        glance = self.glance(position)
        for principle in self.principles:
            if (move := principle.move(glance)) is not None:
                yield Choice(move, principle.id)

    def choose(self, position: Position) -> Choice:
        return next(self.choices(position))

    def principle(self, id: str) -> Principle[G]:
        return {each.id: each for each in self.principles}[id]

    def name(self, id: str) -> Note:
        return Note(f"playbook-{self.game}.{id}")

    def part(self, id: str, part: str) -> Note:
        """A principle's "maxim", its condition ("when"), its kind of move ("play") or "why" it works."""
        return Note(f"playbook-{self.game}.{id}.{part}")

    def situation(self, id: str, position: Position) -> Note:
        """What, in this position, calls for a principle that applies."""
        facts = self.principle(id).facts(self.glance(position))
        return Note(f"playbook-{self.game}.{id}.here", **facts)


def playbook_for(game: str) -> Playbook[Any]:
    playbook: Playbook[Any] = module_for(game, "playbook").PLAYBOOK
    return playbook
