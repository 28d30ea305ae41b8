"""拿画牌 on the table."""

from tutor.tricks.layout import TrumpLayout

LAYOUT = TrumpLayout()
