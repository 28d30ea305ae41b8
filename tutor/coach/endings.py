"""Solves an ending over every way in which the unseen cards can lie.

Nobody sees a hidden card. Each other seat plays by the policy's odds for its own hand. The mover makes
one choice for all the layouts that still look alike to him, and he makes the best.
"""

import math
from collections.abc import Callable
from itertools import combinations
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.beliefs import Beliefs
from tutor.coach.network.playouts import Playout, Questions
from tutor.coach.players import Judge, Player
from tutor.coach.results import KEPT, VALUE, judged
from tutor.rules.bits import indexes, size, zeros
from tutor.rules.position import MOST_MOVES, Position

MOST_WAYS: Final = 1700  # of dealing the unseen cards, before those that are alike are merged
UNLIKELY: Final = 0.12  # another seat's moves with less chance than this are left out
HASH_PRIME: Final = (1 << 55) - 55


@final
class Plan:
    """One of the mover's moves, at one point in the play as he sees it, and all that can follow."""

    def __init__(self) -> None:
        self.ends = vec[float]([0.0] * KEPT)  # the weighted results of lines that need no more choices
        self.choices: dict[int, dict[int, Plan]] = {}  # by what he has seen since, then by his move

    def results(self) -> list[float]:
        totals = [self.ends[kept] for kept in range(KEPT)]
        for plans in self.choices.values():
            best = [-math.inf]
            for plan in plans.values():
                results = plan.results()
                if results[VALUE] > best[VALUE] + 1e-12:
                    best = results
            for kept in range(KEPT):
                totals[kept] += best[kept]
        return totals


@final
class Line:
    """One layout, some way into the play."""

    def __init__(self, playout: Playout, weight: float, plan: Plan, seen: int) -> None:
        self.playout = playout
        self.weight = weight
        self.plan = plan
        self.seen = seen  # a hash of the moves since the mover's last choice

    def play(self, move: i64) -> None:
        shown = self.playout.features.likeness(self.playout.position.as_seen(move))
        self.seen = hash((self.seen, shown)) % HASH_PRIME
        self.playout.play(move)

    def branch(self, move: i64, share: float, plan: Plan) -> Line:
        playout = self.playout.fork(self.playout.position)
        line = Line(playout, self.weight * share, plan, self.seen)
        line.play(move)
        return line


def every_layout(beliefs: Beliefs) -> list[tuple[Position, float]]:
    """Each distinct layout with its chance; none if there are too many, or a stock."""
    known = beliefs.known
    hidden: list[int] = [known.hidden(seat) for seat in range(known.players)]
    if sum(hidden) != size(known.unseen) or known.stock_cards():
        return []
    if math.factorial(sum(hidden)) > MOST_WAYS * math.prod([math.factorial(count) for count in hidden]):
        return []
    layouts: dict[tuple[int, ...], Position] = {}
    weights: dict[tuple[int, ...], float] = {}
    for hands in _ways_to_deal(known, 0, known.unseen):
        key = tuple([beliefs.features.likeness(cards) for cards in hands])
        if key not in layouts:
            layout = known.copy()
            for seat in range(known.players):
                layout.reveal(seat, hands[seat])
            if not layout.deal_unseen(beliefs.rng):
                continue
            layouts[key] = layout
        weights[key] = weights.get(key, 0.0) + beliefs.likelihood(layouts[key])
    total = sum(weights.values())
    return [(layouts[key], weights[key] / total) for key in layouts]


def _ways_to_deal(known: Position, seat: i64, unseen: i64) -> list[list[int]]:
    if seat == known.players:
        return [[]]
    cards = [1 << index for index in indexes(unseen & ~known.barred[seat])]
    ways: list[list[int]] = []
    for chosen in combinations(cards, known.hidden(seat)):
        hand = sum(chosen)
        for others in _ways_to_deal(known, seat + 1, unseen & ~hand):
            ways.append([hand] + others)  # noqa: RUF005
    return ways


@final
class Ending:
    def __init__(self, start: Playout, beliefs: Beliefs, judge: Judge, plain: Player) -> None:
        self.seat = start.position.turn
        self.beliefs = beliefs
        self.judge = judge
        self.plain = plain
        self.moves = zeros(MOST_MOVES)
        self.plans = {move: Plan() for move in start.position.moves()}
        self.layouts = every_layout(beliefs)
        self.lines: list[Line] = []
        for layout, weight in self.layouts:
            root = Line(start.fork(layout), weight, Plan(), 0)
            for move, plan in self.plans.items():
                self.lines.append(root.branch(move, 1.0, plan))
        self.work: i64 = 0

    def step(self, scores_for: Callable[[Questions], list[float]]) -> None:
        """Takes every line past its next choice. The ending is solved once no lines are left."""
        questions = Questions()
        asked: list[Line] = []
        onward: list[Line] = []
        self.work += len(self.lines)
        for line in self.lines:
            count = self._reach_choice(line)
            if not count:
                self._finish(line)
            elif line.playout.position.turn == self.seat:
                plans = line.plan.choices.setdefault(line.seen, {})
                for index in range(count):
                    move = self.moves[index]
                    plan = plans.setdefault(self.beliefs.features.likeness(move), Plan())
                    onward.append(line.branch(move, 1.0, plan))
            else:
                questions.add(line.playout)
                asked.append(line)
        if asked:
            scores, moves = scores_for(questions), questions.all_moves()
            first = 0
            for number in range(len(asked)):
                end = first + questions.counts[number]
                onward += self._replies(asked[number], moves[first:end], scores[first:end])
                first = end
        self.lines = onward

    def _reach_choice(self, line: Line) -> i64:
        playout = line.playout
        while not playout.is_over():
            count = playout.features.sensible(playout.position, self.moves)
            if count > 1:
                return count
            line.play(self.moves[0])
        return 0

    def _finish(self, line: Line) -> None:
        results = judged(self.judge, line.playout.position, self.seat)
        for kept in range(KEPT):
            line.plan.ends[kept] = line.plan.ends[kept] + line.weight * results[kept]

    def _replies(self, line: Line, moves: list[int], scores: list[float]) -> list[Line]:
        position = line.playout.position
        beginner, plain = self.beliefs.beginners[position.turn], self.plain.move(position)
        highest = max(scores)
        odds = [math.exp(score - highest) for score in scores]
        scale = (1 - beginner) / sum(odds)
        shares = [odds[at] * scale + (beginner if moves[at] == plain else 0.0) for at in range(len(moves))]
        least = min(UNLIKELY, max(shares))
        likely = [at for at in range(len(moves)) if shares[at] >= least]
        if len(likely) == 1:
            line.play(moves[likely[0]])
            return [line]
        total = sum([shares[at] for at in likely])
        return [line.branch(moves[at], shares[at] / total, line.plan) for at in likely]
