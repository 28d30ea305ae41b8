"""2、10、J on the table."""

from tutor.tricks.layout import TrumpLayout

LAYOUT = TrumpLayout()
