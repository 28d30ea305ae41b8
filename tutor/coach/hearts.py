"""The coach's parts for 红心."""

from functools import partial
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.kit import Kit
from tutor.coach.plain.hearts import choose
from tutor.coach.players import Player
from tutor.coach.tricks import TABLES, TrickPolicy, Unscathed, cheaper
from tutor.games.position import Position
from tutor.games.suits import ALL_CARDS
from tutor.games.tricks.position import TrickPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrickPosition)
        return choose(position, moves, count)


KIT = Kit(
    name="hearts",
    unit="counters",
    outcome="no-heart",
    slight=0.15,
    mistake=0.8,
    big_mistake=2.0,
    plain=Plain,
    learner=TrickPolicy,
    tables=TABLES,
    cheaper=partial(cheaper, unwanted=ALL_CARDS),
    judge=Unscathed,
)
