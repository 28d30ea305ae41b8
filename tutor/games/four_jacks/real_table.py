"""四J at a real table."""

from tutor.tricks.real_table import TrickPart

REAL_GAME = TrickPart()
