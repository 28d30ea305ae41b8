"""The coach's parts for 51."""

from tutor.coach.evaluation import Lapse
from tutor.coach.game_coach import GameCoach
from tutor.coach.race import Race
from tutor.games.fifty_one.coach.features import FiftyOneFeatures
from tutor.games.fifty_one.coach.judge import Winner
from tutor.games.fifty_one.coach.plain import Plain
from tutor.games.fifty_one.rules.game import A_WIN
from tutor.games.fifty_one.rules.position import SWAP, FiftyOnePosition, given_by, taken_by
from tutor.games.fifty_one.rules.values import PERFECT, value
from tutor.rules.position import Position
from tutor.rules.suits import JOKER, suit_of


def cheaper(position: Position, move: int, other: int) -> bool:
    """Of two swaps between the same suits, the one that gives lower, or takes higher or the joker."""
    if not move & other & SWAP or move == other:
        return False
    given, taken, other_given, other_taken = given_by(move), taken_by(move), given_by(other), taken_by(other)
    alike = suit_of(given) == suit_of(other_given) and (
        taken == JOKER or suit_of(taken) == suit_of(other_taken)
    )
    return alike and given <= other_given and taken >= other_taken


def lapses(position: Position) -> dict[int, Lapse]:
    """Where a swap makes 51, every move that does not."""
    assert isinstance(position, FiftyOnePosition)
    moves = position.moves()
    others = [move for move in moves if value(position.hand_after(move)) < PERFECT]
    return {move: "missed-win" for move in others if len(others) < len(moves)}


def _gain(end: Position, seat: int) -> int:
    assert isinstance(end, FiftyOnePosition)
    return A_WIN * end.has_won(seat) + end.score(seat)


COACH: GameCoach = GameCoach(
    name="fifty-one",
    unit="wins",
    outcome="win",
    slight=0.02,
    mistake=0.08,
    big_mistake=0.2,
    plain=Plain,
    cheaper=cheaper,
    judge=Winner,
    lapses=lapses,
    features=FiftyOneFeatures,
    horizon=16,
    work=12_000,
    patience=2.0,
    race=Race(reach=A_WIN + PERFECT, gain=_gain),
)
