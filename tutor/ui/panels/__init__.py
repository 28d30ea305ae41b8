"""Each activity as it is drawn: its table, its text and its keys. A panel only reads."""
