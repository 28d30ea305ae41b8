"""拿画牌 at a real table."""

from tutor.tricks.real_table import TrumpPart

REAL_GAME = TrumpPart()
