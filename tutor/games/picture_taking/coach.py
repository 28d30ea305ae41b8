"""The coach's parts for 拿画牌."""

from functools import partial
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.game_coach import GameCoach
from tutor.coach.players import Player
from tutor.games.picture_taking.bot import choose
from tutor.rules.position import Position
from tutor.tricks.coach import cheaper
from tutor.tricks.rules.trumps import TrumpPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrumpPosition)
        return choose(position, moves, count)


COACH = GameCoach(
    name="picture-taking",
    unit="points",
    outcome="top-score",
    slight=1.0,
    mistake=5.0,
    big_mistake=12.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=0),
)
