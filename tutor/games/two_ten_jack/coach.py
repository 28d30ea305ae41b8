"""The coach's parts for 2、10、J."""

from functools import partial
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.game_coach import GameCoach
from tutor.coach.players import InCredit, Player
from tutor.games.two_ten_jack.bot import choose
from tutor.rules.position import Position
from tutor.rules.suits import SPADES
from tutor.tricks.coach import cheaper
from tutor.tricks.rules.trumps import TrumpPosition


@final
class Plain(Player):
    def choose(self, position: Position, moves: vec[i64], count: i64) -> i64:
        assert isinstance(position, TrumpPosition)
        return choose(position, moves, count)


COACH = GameCoach(
    name="two-ten-jack",
    unit="points",
    outcome="plus-score",
    slight=0.8,
    mistake=4.0,
    big_mistake=10.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=SPADES),
    judge=InCredit,
)
