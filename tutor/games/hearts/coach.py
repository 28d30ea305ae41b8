"""The coach's parts for 红心."""

from functools import partial
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.game_coach import GameCoach
from tutor.coach.players import Player
from tutor.games.hearts.bot import choose
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS
from tutor.tricks.coach import Unscathed, cheaper
from tutor.tricks.rules.position import TrickPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrickPosition)
        return choose(position, moves, count)


COACH = GameCoach(
    name="hearts",
    unit="counters",
    outcome="no-heart",
    slight=0.15,
    mistake=0.8,
    big_mistake=2.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=ALL_CARDS),
    judge=Unscathed,
)
