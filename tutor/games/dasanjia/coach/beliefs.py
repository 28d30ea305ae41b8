"""What 打三家's plays and passes say of a hand, in which suits mean nothing."""

from typing import Final, final

from mypy_extensions import i64

from tutor.coach.evidence import Evidence
from tutor.coach.policy import Policy
from tutor.games.dasanjia.rules.position import GIVING, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.sets import ALL_CARDS, rank_counts
from tutor.rules.position import Position
from tutor.rules.view import View

SHARPNESS: Final = 0.7


def _is_about_cards(position: Position) -> bool:
    assert isinstance(position, DasanjiaPosition)
    return position.phase in (PLAYING, GIVING)


@final
class RankEvidence(Evidence):
    def __init__(self, view: View, policy: Policy) -> None:
        super().__init__(view, policy, SHARPNESS)
        self.choices = [[each for each in made if _is_about_cards(each.position)] for made in self.choices]

    def hand_key(self, cards: i64) -> i64:
        return rank_counts(cards)

    def move_key(self, move: i64) -> i64:
        return rank_counts(move & ALL_CARDS)
