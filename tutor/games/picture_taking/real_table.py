"""拿画牌 at a real table."""

from tutor.tricks.real_table import RealTrumpGame

REAL_GAME = RealTrumpGame()
