"""Reasons in 四J."""

from tutor.coach.reasons.penalties import PenaltyReasons


class FourJacksReasons(PenaltyReasons):
    PENALTY = "penalty.jack"

    def ducks_under(self, card: int) -> int:
        return -card


REASONS = FourJacksReasons
