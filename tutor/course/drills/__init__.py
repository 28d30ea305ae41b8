"""Positions mined from play, each with answers that the coach has proved. See docs/drills.md."""
