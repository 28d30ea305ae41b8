"""Reasons in 拿画牌."""

from tutor.coach.reasons.trumps import TrumpReasons

REASONS = TrumpReasons
