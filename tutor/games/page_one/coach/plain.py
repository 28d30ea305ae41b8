"""The plain player, as playouts use it."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.players import Player
from tutor.games.page_one.bot import choose
from tutor.games.page_one.rules.position import PageOnePosition
from tutor.rules.position import Position


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, PageOnePosition)
        return choose(position, moves, count)
