"""The plain 打三家 player, in the form that the search takes."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Player
from tutor.games.dasanjia.bot import choose
from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.rules.position import Position


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, DasanjiaPosition)
        return choose(position, moves, count)
