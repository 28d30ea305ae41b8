"""四J at a real table."""

from tutor.real.tricks import TrickPart

PART = TrickPart()
