"""四J at a real table."""

from tutor.tricks.real_table import RealTrickGame

REAL_GAME = RealTrickGame()
