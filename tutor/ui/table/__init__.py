"""The card table: what is on it, how it is drawn, and how cards are picked from it."""
