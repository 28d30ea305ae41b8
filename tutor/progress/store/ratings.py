"""The learner's rating at each drill theme."""

import sqlite3
from typing import NamedTuple

from tutor.progress.profiles import Profiles


class Rating(NamedTuple):
    rating: float
    tries: int  # how many times it has been set


class RatingStore(Profiles):
    def ratings(self) -> dict[str, Rating]:
        """The current rating of each theme that has one."""
        rows = self.read("SELECT theme, rating, tries FROM ratings WHERE profile = ?")
        return {theme: Rating(rating, tries) for theme, rating, tries in rows}

    def set_rating(self, theme: str, rating: float) -> None:
        """Sets a theme's rating, which the caller works out, and adds it to the theme's history."""
        now = self.clock()

        def change(db: sqlite3.Connection, profile: int) -> None:
            db.execute(
                "INSERT INTO ratings VALUES (?1, ?2, ?3, 1)"
                " ON CONFLICT (profile, theme) DO UPDATE SET rating = ?3, tries = tries + 1",
                (profile, theme, rating),
            )
            db.execute("INSERT INTO rating_history VALUES (NULL, ?, ?, ?, ?)", (profile, theme, now, rating))

        self.write(change)

    def rating_history(self, theme: str, limit: int = 200) -> list[tuple[float, float]]:
        """The latest times and ratings, oldest first."""
        query = (
            "SELECT time, rating FROM rating_history WHERE profile = ? AND theme = ? ORDER BY id DESC LIMIT ?"
        )
        return self.read(query, theme, limit)[::-1]
