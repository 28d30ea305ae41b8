"""Reads what people and programs write: cards, TOML and arguments. A fault gets an error that names it."""
