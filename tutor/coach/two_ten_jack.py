"""The coach's parts for 2、10、J."""

from functools import partial
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.kit import Kit
from tutor.coach.plain.two_ten_jack import choose
from tutor.coach.players import InCredit, Player
from tutor.coach.tricks import TABLES, TrickPolicy, cheaper
from tutor.games.position import Position
from tutor.games.suits import SPADES
from tutor.games.tricks.trumps import TrumpPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrumpPosition)
        return choose(position, moves, count)


KIT = Kit(
    name="two-ten-jack",
    unit="points",
    outcome="plus-score",
    slight=0.8,
    mistake=4.0,
    big_mistake=10.0,
    plain=Plain,
    learner=TrickPolicy,
    tables=TABLES,
    cheaper=partial(cheaper, unwanted=SPADES),
    judge=InCredit,
)
