"""Self-play. Whenever the policy tries a move other than its first choice, both are played out on the
same cards, and the difference between the two results is the lesson."""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import LONGEST_DEAL, Judge, Player
from tutor.coach.policy import ROW, TABLE, Policy
from tutor.rules.bits import bit, zeros
from tutor.rules.position import MOST_MOVES, NOBODY, Position

MIXED: Final = 0.3  # the share of deals with plain players in some seats, as at a learner's table
CAUTION: Final = 30.0  # keeps the first steps of a rarely used weight small


@final
class Company(Player):
    """The learner in every seat but those in the mask `guests`."""

    def __init__(self, learner: Player, guest: Player) -> None:
        super().__init__()
        self.learner = learner
        self.guest = guest
        self.guests: i64 = 0

    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        player = self.guest if self.guests >> position.turn & 1 else self.learner
        return player.choose(position, moves, count)


@final
class Trainer:
    def __init__(self, policy: Policy, plain: Player, rng: Random, unit: float) -> None:
        self.policy = policy
        self.plain = plain
        self.company = Company(policy, plain)
        self.rng = rng
        self.unit = unit  # a telling difference between two results, in the game's own unit
        self.rate = 1.0
        self.softness = 0.02  # the gain, in units, for which a move's score rises by one
        self.moves = zeros(MOST_MOVES)
        self.squares = vec[float]([CAUTION] * len(policy.weights))
        self.slopes = vec[float]([0.0] * len(policy.weights))

    def imitate(self, opening: Position) -> None:
        """Learns to play one deal as the plain player does, which gives self-play a sensible start."""
        policy, moves = self.policy, self.moves
        position = opening.copy()
        if not position.deal_unseen(self.rng):
            return
        while position.turn != NOBODY:
            count = position.legal(moves)
            move = self.plain.move(position)
            policy.soften(count, policy.rate(position, moves, count), 1.0)
            self._learn(count, position.moves().index(move), 1.0)
            position.play(move)

    def practise(self, opening: Position, judge: Judge) -> None:
        """Learns from one deal. `opening` has every hand hidden, so each call deals afresh."""
        policy, moves = self.policy, self.moves
        position = opening.copy()
        if not position.deal_unseen(self.rng):
            return
        company = self.company
        company.guests = 0
        if self.rng.random() < MIXED:
            company.guests = self.rng.randrange(bit(position.players))
        # How the deal ends if everyone makes their first choice from here on.
        end = position.copy()
        company.finish(end)
        for _ in range(LONGEST_DEAL):
            if position.turn == NOBODY:
                return
            if company.guests >> position.turn & 1:
                position.play(company.move(position))
                continue
            count = position.legal(moves)
            tried: i64 = 0
            if count > 1:
                best = policy.rate(position, moves, count)
                policy.soften(count, best, 1.0)
                tried = policy.draw(count, self.rng)
                if tried != best:
                    seat = position.turn
                    expected = judge.value(end, seat)
                    end.copy_from(position)
                    end.play(moves[tried])
                    company.finish(end)
                    gain = (judge.value(end, seat) - expected) / self.unit
                    policy.rate(position, moves, count)
                    surprise = gain - self.softness * (policy.scores[tried] - policy.scores[best])
                    self._learn(count, tried, surprise)
            position.play(moves[tried])

    def _learn(self, count: i64, tried: i64, surprise: float) -> None:
        """One AdaGrad step up the slope of the tried move's log odds."""
        policy, slopes, squares = self.policy, self.slopes, self.squares
        rows, weights, odds = policy.rows, policy.weights, policy.odds
        for column in range(policy.width):
            table = (policy.first + column) * TABLE
            slopes[table + rows[tried * ROW + column]] = 1.0
            for index in range(count):
                entry = table + rows[index * ROW + column]
                slopes[entry] = slopes[entry] - odds[index]
            for index in range(count):
                entry = table + rows[index * ROW + column]
                slope = slopes[entry] * surprise
                slopes[entry] = 0.0
                if slope != 0.0:
                    squares[entry] = squares[entry] + slope * slope
                    weights[entry] = weights[entry] + self.rate * slope / math.sqrt(squares[entry])
