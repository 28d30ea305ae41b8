"""Decisions met in play by a playbook, with what each kind of move would have led to on the same cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from librt.random import Random
from numpy.typing import NDArray

from training.openings import openings
from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import Playout, Questions, unfinished
from tutor.coach.playbook import Playbook
from tutor.coach.players import Judge
from tutor.coach.results import KEPT
from tutor.coach.self_play import Table
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES
from tutor.rules.registry import find_game

TABLES = 256  # played side by side
PLAIN_TABLES = 0.25  # the share at which the opponents are plain; at the rest, they are the policy

type Cue = Callable[[Any], bool]
type Kind = Callable[[Any], int | None]


@dataclass(frozen=True)
class Decisions:
    """A row for each decision. Its gains are measured from the policy's own move."""

    cues: NDArray[np.bool]
    gains: NDArray[np.float32]  # by kind of move; NaN where the hand has no such move
    moves: NDArray[np.int64]
    deals: int


@dataclass(frozen=True)
class _Seated:
    playout: Playout
    judge: Judge
    own: Sequence[int]  # the seats that go by the playbook


class Collector:
    def __init__(
        self, book: Playbook[Any], seed: int, horizon: int, strays: float = 0.0, sticks: bool = False
    ) -> None:
        """The policy plays each move on for `horizon` choices. `strays` of the moves made are its own.

        With `sticks`, the playbook's side goes on by the playbook instead, to the end.
        """
        self.sticks = sticks
        self.book = book
        self.game = find_game(book.game)
        self.coach = coach_for(book.game)
        self.policy = self.coach.policy()
        self.plain = self.coach.plain()
        self.features = self.coach.features()
        self.openings = openings(self.game, seed)
        self.rng = Random(seed)
        self.horizon = horizon
        self.strays = strays
        self.moves = zeros(MOST_MOVES)

    def collect(
        self, count: int, cues: Sequence[Cue], kinds: Sequence[Kind], abreast: int = TABLES
    ) -> Decisions:
        """Whole deals, until they hold `count` decisions."""
        rows: list[tuple[list[bool], list[float], list[int]]] = []
        deals = 0
        while len(rows) < count:
            tables = [self._seated() for _ in range(abreast)]
            deals += abreast
            while tables := self._at_own_choice(tables):
                rows += self._decide(tables, cues, kinds)
        seen, gains, moves = zip(*rows, strict=True)
        return Decisions(np.array(seen, bool), np.array(gains, np.float32), np.array(moves, np.int64), deals)

    def _seated(self) -> _Seated:
        opening, judge = self.openings[self.rng.randrange(len(self.openings))]
        table = Table(opening, judge, self.features, self.rng)
        own = self.game.side(self.rng.randrange(opening.players))
        others = sum(1 << seat for seat in range(opening.players) if seat not in own)
        table.playout.beginners = others if self.rng.random() < PLAIN_TABLES else 0
        return _Seated(table.playout, table.judge, own)

    def _at_own_choice(self, tables: list[_Seated]) -> list[_Seated]:
        """Lets the others play. Returns the tables whose deals have not ended."""
        while True:
            tables = [each for each in tables if self._reach_choice(each)]
            others = [each.playout for each in tables if each.playout.position.turn not in each.own]
            if not others:
                return tables
            self._advance(others)

    def _reach_choice(self, seated: _Seated) -> bool:
        """A playbook also chooses where the policy would think only one move sensible."""
        playout = seated.playout
        position = playout.position
        while not playout.is_over():
            if position.turn in seated.own:
                count = position.legal(self.moves)
            elif playout.beginners >> position.turn & 1:
                playout.play(self.plain.move(position))
                continue
            else:
                count = self.features.sensible(position, self.moves)
            if count > 1:
                return True
            playout.play(self.moves[0])
        return False

    def _advance(self, playouts: list[Playout]) -> list[Playout]:
        questions = Questions()
        questions.ask_all(playouts, self.plain)
        if questions.playouts:
            questions.answer(self.policy.scores(questions))
        return questions.playouts

    def _decide(
        self, tables: list[_Seated], cues: Sequence[Cue], kinds: Sequence[Kind]
    ) -> Iterator[tuple[list[bool], list[float], list[int]]]:
        playouts = [each.playout for each in tables]
        glances = [self.book.glance(playout.position) for playout in playouts]
        offers = [[kind(glance) for kind in kinds] for glance in glances]
        favourites = self._favourites(playouts)
        tried = [
            sorted({favourite, *moves} - {None}) if set(moves) != {None} else []
            for favourite, moves in zip(favourites, offers, strict=True)
        ]
        values = iter(self._values(tables, tried))
        for index, playout in enumerate(playouts):
            value = {move: next(values) for move in tried[index]}
            favourite, moves = favourites[index], offers[index]
            yield (
                [cue(glances[index]) for cue in cues],
                [np.nan if move is None else value[move] - value[favourite] for move in moves],
                [-1 if move is None else move for move in moves],
            )
            strays = self.rng.random() < self.strays
            playout.play(favourite if strays else self.book.choose(playout.position).move)

    def _play_by_book(self, tables: list[_Seated]) -> None:
        while tables := self._at_own_choice(tables):
            for each in tables:
                playout = each.playout
                playout.play(self.book.choose(playout.position).move)

    def _favourites(self, playouts: list[Playout]) -> list[int]:
        questions = Questions()
        for playout in playouts:
            questions.add(playout.fork(playout.position))
        moves = questions.all_moves()
        return [moves[row] for row in questions.answer(self.policy.scores(questions))]

    def _values(self, tables: list[_Seated], tried: list[Any]) -> list[float]:
        trials = []
        for each, moves in zip(tables, tried, strict=True):
            start = each.playout
            for move in moves:
                playout = start.fork(start.position)
                playout.play(move)
                trials.append((playout, each.judge, start.position.turn))
        if self.sticks:
            self._play_by_book(
                [_Seated(playout, judge, self.game.side(seat)) for playout, judge, seat in trials]
            )
        going = [playout for playout, _, _ in trials]
        for _ in range(self.horizon):
            if not (going := self._advance(going)):
                break
        waiting = set(unfinished(going, self.plain))
        foretold: dict[Playout, float] = {}
        groups: dict[tuple[int, int], list[Playout]] = {}
        for playout, _, seat in trials:
            if playout in waiting:
                groups.setdefault((seat, playout.position.players), []).append(playout)
        for (seat, _), group in groups.items():
            networks = self.coach.networks()
            assert networks
            foretold |= zip(group, networks.forecasts(group, seat)[::KEPT], strict=True)
        return [
            foretold[playout] if playout in waiting else judge.value(playout.position, seat)
            for playout, judge, seat in trials
        ]
