"""What the four trick games share, laid out as a game's package is."""
