"""拿画牌 on the table."""

from tutor.ui.layouts.tricks import TrumpLayout

LAYOUT = TrumpLayout()
