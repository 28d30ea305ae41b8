"""What the search finds. The hint, the grader, the bots and the drill miner all read these."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Grade = Literal["best", "equal", "unclear", "inaccuracy", "mistake", "big-mistake"]
# A move that the coach never advises, however its playouts come out.
Lapse = Literal["foul", "missed-win"]
CLEAR = 3  # standard errors, beyond which a loss is taken to be real
MISTAKES: tuple[Grade, ...] = ("mistake", "big-mistake")
FAULTS: tuple[Grade, ...] = ("inaccuracy", *MISTAKES)


class Event(NamedTuple):
    """Something that a player would notice in the rest of the deal."""

    key: str  # of its clause in the catalogues
    good: bool  # for the mover
    seat: int = -1  # whom it is about
    cards: int = 0
    weight: float = 1.0  # how much it counts beside others, when one must be picked to speak of
    settles: int = 0  # above 0 for a result, which best play can make certain; higher matters more

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]


class Shift(NamedTuple):
    """An event's chance after the best move, and after a worse one."""

    event: Event
    better: float
    worse: float
    exact: bool = False  # with best play all round

    @property
    def size(self) -> float:
        return abs(self.better - self.worse)


@dataclass(frozen=True)
class Option:
    """One legal move. If it was not played out, it has no chances, a value of 0 and an infinite error."""

    move: int
    value: float  # for the mover, in the evaluation's unit; more is better
    loss: float  # how far it falls short of the best move; never negative
    error: float  # the standard error of its paired difference from the best move
    chance: float | None  # of the evaluation's outcome
    match_chance: float | None  # of winning the match, in games where the coach knows it
    equal: bool  # it is the best move, or the samples show that little lies between them
    leaning: float  # how likely the policy is to try it; a tempting move has a high one
    carried: float = 0.0  # the part of its value that lies in the next deal, as tribute does
    lapse: Lapse | None = None
    cause: tuple[Shift, ...] = ()  # why it is a fault: what happens on the way, and how the deal ends


@dataclass(frozen=True)
class Evaluation:
    seat: int
    ranking: tuple[Option, ...]  # every legal move: the best, the rest by value, any not played out, lapses
    samples: int  # layouts played out; 0 when exact, and when there was no time for enough of them
    exact: bool  # every hand was in sight and the solver finished
    unit: str
    outcome: str
    mistake: float
    big_mistake: float
    rough: bool = False  # the clock left few layouts, or little time to weigh the moves seen

    @property
    def best(self) -> int:
        return self.ranking[0].move

    @property
    def is_measured(self) -> bool:
        return self.measures(self.best)

    def option(self, move: int) -> Option:
        return {option.move: option for option in self.ranking}[move]

    def measures(self, move: int) -> bool:
        return self.option(move).chance is not None

    def grade(self, move: int) -> Grade:
        """A loss counts only as far as the samples are sure of it, to one standard error."""
        option = self.option(move)
        if option.lapse == "foul":
            return "big-mistake"
        if option.equal:
            return "best" if move == self.best else "equal"
        # The hint may name a move that trails by two, and another search must not fault it.
        if option.loss <= CLEAR * option.error:
            return "inaccuracy" if option.lapse else "unclear"
        sure = option.loss - option.error
        return (
            "big-mistake" if sure >= self.big_mistake else "mistake" if sure >= self.mistake else "inaccuracy"
        )


@dataclass(frozen=True)
class Outlook:
    """How a position stands for a seat, whoever is to move."""

    seat: int
    value: float
    error: float
    chance: float
    match_chance: float | None
    samples: int
