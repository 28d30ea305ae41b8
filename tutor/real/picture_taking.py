"""拿画牌 at a real table."""

from tutor.real.tricks import TrumpPart

PART = TrumpPart()
