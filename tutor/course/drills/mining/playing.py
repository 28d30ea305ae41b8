"""Deals that the policy plays to their ends. It plays many at once, which is some ten times cheaper."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import librt.random

from tutor.coach.game_coach import GameCoach, coach_for
from tutor.coach.network.playouts import Diary, Playout, Questions, playout_at
from tutor.course.drills.drill import LEARNER
from tutor.rules.deal import Deal

BATCH = 24  # deals


class Played(NamedTuple):
    start: Deal
    moves: list[int]


def playout_of(deal: Deal) -> Playout:
    """The deal's own cards, with what the table remembers of its moves."""
    features = coach_for(deal.game.name).features()
    return playout_at(deal.view(LEARNER), features).fork(deal.position)


def finish(coach: GameCoach, playouts: list[Playout], seed: int | None = None) -> list[list[int]]:
    """The moves that take each playout to its end. Given a seed, the players vary their play."""
    diaries = [Diary() for _ in playouts]
    for playout, diary in zip(playouts, diaries, strict=True):
        playout.diary = diary
    policy, plain = coach.policy(), coach.plain()
    whim = None if seed is None else librt.random.Random(seed)
    while playouts:
        questions = Questions()
        questions.ask_all(playouts, plain)
        if playouts := questions.playouts:
            questions.answer(policy.scores(questions), whim)
    return [diary.moves for diary in diaries]


class Series:
    """Endless deals between good players who vary their play. Each depends on its number and the seed."""

    def __init__(self, fresh_deal: Callable[[Random], Deal], seed: str) -> None:
        self.fresh_deal = fresh_deal
        self.seed = seed
        self._batch: dict[int, Played] = {}

    def played(self, number: int) -> Played:
        if number not in self._batch:
            first = number - number % BATCH
            rng = Random(f"{self.seed}/from/{first}")
            starts = [self.fresh_deal(rng) for _ in range(BATCH)]
            coach = coach_for(starts[0].game.name)
            lines = finish(coach, list(map(playout_of, starts)), rng.getrandbits(30))
            self._batch = dict(enumerate(map(Played, starts, lines, strict=True), first))
        return self._batch[number]
