"""The coach's parts for 第一张."""

from tutor.coach.evaluation import Lapse
from tutor.coach.game_coach import GameCoach
from tutor.coach.players import InCredit
from tutor.coach.race import Race
from tutor.games.page_one.coach.features import PageOneFeatures
from tutor.games.page_one.coach.plain import Plain
from tutor.games.page_one.rules.position import PageOnePosition
from tutor.rules.position import Position
from tutor.rules.suits import suit_of


def cheaper(position: Position, move: int, other: int) -> bool:
    """The lower of two cards of a suit, if the trick must go the same way after either."""
    assert isinstance(position, PageOnePosition)
    seat, low, high = position.turn, position.spends(move), position.spends(other)
    if not 0 < low < high or (move ^ other) & ~suit_of(low):
        return False
    if low < position.best:
        return high < position.best
    out = position.in_play & ~(position.hands[seat] | position.aside | position.played)
    return position.trick[position.left_of(seat)] != 0 or not out & high - low


def lapses(position: Position) -> dict[int, Lapse]:
    """Leaving out the call is a foul, even where taking up the cards would happen to pay."""
    assert isinstance(position, PageOnePosition)
    return {move: "foul" for move in position.moves() if position.forgets_call(move)}


COACH: GameCoach = GameCoach(
    name="page-one",
    unit="wins",
    outcome="win",
    slight=0.015,
    mistake=0.07,
    big_mistake=0.18,
    plain=Plain,
    cheaper=cheaper,
    judge=InCredit,
    lapses=lapses,
    features=PageOneFeatures,
    horizon=8,
    work=18_000,
    race=Race(reach=1),
)
