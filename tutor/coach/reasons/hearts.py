"""Reasons in 红心."""

from tutor.coach.reasons.penalties import PenaltyReasons


class HeartsReasons(PenaltyReasons):
    PENALTY = "penalty.heart"

    def ducks_under(self, card: int) -> int:
        return card - 1


REASONS = HeartsReasons
