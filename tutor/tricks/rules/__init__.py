"""The engine that the four trick games share."""
