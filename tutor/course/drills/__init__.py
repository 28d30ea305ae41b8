"""Positions mined from play, each with answers that the coach has proved. See docs/maintainers/drills.md."""
