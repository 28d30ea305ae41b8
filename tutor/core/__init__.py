"""Cards, notes and paths: the plain data that every other package uses."""
