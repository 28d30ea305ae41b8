"""The deals that the learner has played."""

import json
from contextlib import suppress
from typing import NamedTuple

from tutor.progress.profiles import Profiles
from tutor.rules.match import Match
from tutor.rules.records import dumps


class SavedDeal(NamedTuple):
    id: int
    time: float  # seconds since 1970
    game: str
    record: str  # TOML
    seats: tuple[int, ...]  # the learner's
    scores: tuple[int, ...]


class HistoryStore(Profiles):
    def keep_deal(self, match: Match, seats: tuple[int, ...], by: str = "") -> None:
        """Keeps the deal on the table. It replaces the same deal of the same match, as after an undo.

        Only what was kept `by` the same screen, or else the same copy of the app, is replaced.
        """
        record = dumps(match.deal)
        game = match.game.name
        seed = str(match.seed)
        number = len(match.deals)
        with self.together():
            # The very same record is kept once, whoever kept it before.
            self.run(
                "DELETE FROM deals WHERE profile = ?1 AND game = ?2 AND seed BETWEEN ?3 AND ?3 || '/~'"
                " AND number = ?4 AND record = ?5",
                *(game, seed, number, record),
            )
            self.run(
                "REPLACE INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(self.clock(), game, f"{seed}/{by or self.copy}", number),
                *(record, json.dumps(seats), json.dumps(match.deal.scores or ())),
            )

    def deals(self, limit: int = 50, offset: int = 0) -> list[SavedDeal]:
        """The latest first."""
        kept = []
        for id, time, game, record, seats, scores in self.read(
            "SELECT id, time, game, record, seats, scores FROM deals"
            " WHERE profile = ? ORDER BY id DESC LIMIT ? OFFSET ?",
            *(limit, offset),
        ):
            with suppress(TypeError, ValueError):
                kept.append(
                    SavedDeal(id, time, game, record, tuple(json.loads(seats)), tuple(json.loads(scores)))
                )
        return kept
