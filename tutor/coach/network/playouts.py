"""Many deals played side by side, so that one matrix product chooses a move in each."""

import math
from typing import final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from tutor.coach.network.features import Features, Rows
from tutor.coach.players import LONGEST_DEAL, Player
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, NOBODY, Position
from tutor.rules.view import View


@final
class Diary:
    """The moves of a playout, for those who want more than its end."""

    def __init__(self) -> None:
        self.seats: list[int] = []
        self.moves: list[int] = []
        self.rows = Rows()  # what the table saw of each


@final
class Playout:
    """A position, with what the table remembers of the way to it."""

    def __init__(self, position: Position, features: Features) -> None:
        self.position = position
        self.features = features
        self.memory = zeros(features.memory_size())
        self.beginners: i64 = 0  # a mask of the seats that the policy does not play
        self.length: i64 = 0
        self.diary: Diary | None = None

    def fork(self, position: Position) -> Playout:
        """A playout with the same past, on a copy of `position`."""
        twin = Playout(position.copy(), self.features)
        for index in range(len(self.memory)):
            twin.memory[index] = self.memory[index]
        twin.beginners = self.beginners
        return twin

    def play(self, move: i64) -> None:
        self.witness(self.position, move)
        self.position.play(move)
        self.length += 1

    def witness(self, position: Position, move: i64) -> None:
        seen = position.as_seen(move)
        self.features.remember(position, seen, self.memory)
        diary = self.diary
        if diary is not None:
            diary.seats.append(position.turn)
            diary.moves.append(move)
            self.features.describe_seen(position, seen, diary.rows)

    def is_over(self) -> bool:
        return self.position.turn == NOBODY or self.length >= LONGEST_DEAL

    def forget(self) -> None:
        for index in range(len(self.memory)):
            self.memory[index] = 0
        if self.diary is not None:
            self.diary = Diary()

    def reach_choice(self, beginner: Player, moves: vec[i64]) -> i64:
        """Plays on to the policy's next real choice, and counts its `moves`. 0 if the deal ends first."""
        position = self.position
        while not self.is_over():
            if self.beginners >> position.turn & 1:
                self.play(beginner.move(position))
                continue
            count = self.features.sensible(position, moves)
            if count > 1:
                return count
            self.play(moves[0])
        return 0


def playout_at(view: View, features: Features, diary: Diary | None = None) -> Playout:
    """A view's position, still with its cards hidden, and all that the table has seen so far."""
    playout = Playout(view.position.copy(), features)
    playout.diary = diary
    for step in view.history():
        if step.before is not None and step.move is not None:
            playout.witness(step.before.position, step.move)
    playout.diary = None
    return playout


@final
class Questions:
    """The choices that a batch of playouts is waiting on."""

    def __init__(self) -> None:
        self.playouts: list[Playout] = []
        self.states = Rows()
        self.options = Rows()
        self.moves = vec[i64]()  # one for each row of `options`
        self.counts: list[int] = []  # how many of them each playout has
        self.scratch = zeros(MOST_MOVES)

    def add(self, playout: Playout) -> None:
        """Asks for the mover's choice, even if he has only one."""
        self._add(playout, playout.features.sensible(playout.position, self.scratch))

    def ask(self, playout: Playout, beginner: Player) -> bool:
        """Plays on to the policy's next real choice, and adds it. False if the deal ends first."""
        count = playout.reach_choice(beginner, self.scratch)
        if count:
            self._add(playout, count)
        return count > 0

    def ask_all(self, playouts: list[Playout], beginner: Player) -> None:
        for playout in playouts:
            self.ask(playout, beginner)

    def _add(self, playout: Playout, count: i64) -> None:
        moves = self.scratch
        playout.features.describe(playout.position, playout.memory, moves, count, self.states, self.options)
        for index in range(count):
            self.moves = append(self.moves, moves[index])
        self.counts.append(count)
        self.playouts.append(playout)

    def all_moves(self) -> list[int]:
        return [move for move in self.moves]  # noqa: C416

    def answer(self, scores: list[float], rng: Random | None = None) -> list[int]:
        """Makes each playout's best move or, given `rng`, one drawn by its odds. Returns their rows."""
        chosen: list[int] = []
        first: i64 = 0
        for number in range(len(self.playouts)):
            end: i64 = first + self.counts[number]
            best = first
            highest = -math.inf
            for index in range(first, end):
                score = scores[index]
                if rng is not None:
                    # With this noise, the highest score is a fair draw by the odds (the Gumbel trick).
                    score -= math.log(1e-300 - math.log(1 - rng.random()))
                if score > highest:
                    best = index
                    highest = score
            self.playouts[number].play(self.moves[best])
            chosen.append(best)
            first = end
        return chosen


def unfinished(playouts: list[Playout], beginner: Player) -> list[Playout]:
    """Those that come to another choice, at which they are left."""
    moves = zeros(MOST_MOVES)
    return [playout for playout in playouts if playout.reach_choice(beginner, moves)]


def opened(playouts: list[Playout]) -> Rows:
    """The playouts with every hand in sight, for the critic."""
    rows = Rows()
    for playout in playouts:
        playout.features.describe_open(playout.position, playout.beginners, rows)
    return rows
