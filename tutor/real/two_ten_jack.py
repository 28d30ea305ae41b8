"""2、10、J at a real table."""

from tutor.real.tricks import TrumpPart

PART = TrumpPart()
