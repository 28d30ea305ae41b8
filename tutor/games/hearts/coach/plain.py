"""The plain player, as playouts use it."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Player
from tutor.games.hearts.bot import choose
from tutor.rules.position import Position
from tutor.tricks.rules.position import TrickPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrickPosition)
        return choose(position, moves, count)
