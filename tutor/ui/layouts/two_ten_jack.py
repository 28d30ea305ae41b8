"""2、10、J on the table."""

from tutor.ui.layouts.tricks import TrumpLayout

LAYOUT = TrumpLayout()
