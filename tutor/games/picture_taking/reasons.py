"""Reasons in 拿画牌."""

from tutor.tricks.trump_reasons import TrumpReasons

REASONS = TrumpReasons
