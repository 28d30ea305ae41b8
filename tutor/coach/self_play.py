"""Tables at which the network plays deal after deal, for training."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Chain
from tutor.coach.network.features import Features
from tutor.coach.network.playouts import Diary, Playout, Questions
from tutor.coach.players import Judge, Player
from tutor.coach.results import KEPT, judged
from tutor.rules.bits import bit
from tutor.rules.position import Position

MIXED: Final = 0.25  # the share of deals with beginners in some seats, as at a learner's table
SLIPS: Final = 0.05  # the share of a beginner's moves that are made at random
FORGETFUL: Final = 0.15  # the share of deals whose past is lost at some point, as a drill's is


@final
class Beginner(Player):
    def __init__(self, plain: Player, rng: Random) -> None:
        super().__init__()
        self.plain = plain
        self.rng = rng

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        if self.rng.random() < SLIPS:
            return moves[self.rng.randrange(count)]
        return self.plain.choose(position, moves, count)


@final
class Table:
    def __init__(self, opening: Position, judge: Judge, features: Features, rng: Random) -> None:
        """`opening` has every hand hidden, so that each table deals it afresh."""
        position = opening.copy()
        while not position.deal_unseen(rng):
            position.copy_from(opening)
        self.playout = Playout(position, features)
        self.judge = judge
        if rng.random() < MIXED:
            everyone = bit(position.players)
            self.playout.beginners = rng.randrange(everyone - 1)
        self.forgets_at: i64 = -1
        if rng.random() < FORGETFUL:
            self.forgets_at = 1 + rng.randrange(12)

    def lose_past_if_due(self) -> None:
        if self.playout.position.round == self.forgets_at:
            self.playout.forget()
            self.forgets_at = -1


@final
class SelfPlay:
    def __init__(
        self,
        openings: list[tuple[Position, Judge]],
        features: Features,
        plain: Player,
        size: i64,
        seed: int,
        diaries: bool = False,
    ) -> None:
        self.diaries = diaries
        self.openings = openings
        self.features = features
        self.rng = Random(seed)
        self.beginner = Beginner(plain, self.rng)
        self.tables = [self._new_table() for _ in range(size)]
        self.deals: i64 = 0

    def ask(self) -> tuple[Questions, list[tuple[int, Table]]]:
        """A choice from every table, and the deals that have just ended, by their table's number."""
        questions = Questions()
        ended: list[tuple[int, Table]] = []
        for number in range(len(self.tables)):
            table = self.tables[number]
            table.lose_past_if_due()
            if not questions.ask(table.playout, self.beginner):
                ended.append((number, table))
                self.deals += 1
                table = self._new_table()
                while not questions.ask(table.playout, self.beginner):
                    table = self._new_table()
                self.tables[number] = table
        return questions, ended

    def movers(self) -> list[int]:
        return [table.playout.position.turn for table in self.tables]

    def players(self) -> list[int]:
        return [table.playout.position.players for table in self.tables]

    def _new_table(self) -> Table:
        opening, judge = self.openings[self.rng.randrange(len(self.openings))]
        table = Table(opening, judge, self.features, self.rng)
        if self.diaries:
            table.playout.diary = Diary()
        return table


def results(tables: list[Table], seats: i64) -> list[float]:
    """How each table's deal ended, for each of as many `seats` as the game can have."""
    found: list[float] = []
    for table in tables:
        end, judge = table.playout.position, table.judge
        for seat in range(seats):
            if seat < end.players:
                found += judged(judge, end, seat)
            else:
                found += [0.0] * KEPT
    return found


def false_swaps(playout: Playout, count: i64, rng: Random) -> list[int]:
    """The `changes` of some swaps of hidden cards. The reader learns to tell the real layout from them."""
    known = playout.position.copy()
    known.hide(0)
    found: list[int] = []
    if not known.unseen:
        return found
    chain = Chain(known, playout.position, playout.features)
    for _ in range(count):
        if chain.propose(rng):
            for change in chain.changes:
                found.append(change)
    return found
