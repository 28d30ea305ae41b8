"""The match in progress: one for each game, and any that it has displaced, as "game@state"."""

import json
import sqlite3
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from tutor.progress.profiles import Profiles
from tutor.progress.schema import digest
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.records import from_keys, to_keys


class MatchStore(Profiles):
    def save_match(self, match: Match, table: dict[str, Any], replaces: Match | None = None) -> None:
        """Saves a match with the screen's own JSON. Only the deals that have changed are written.

        `replaces` is the match as it was loaded or last saved. Any other stays among `matches`.
        """
        game = match.game.name
        layout = json.dumps(table)
        deals = [_as_json(deal) for deal in match.deals]
        outdated = [f"{game}@{_state(each)}" for each in (match, replaces or match)]

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, game)
            # A stored match that is neither of those is another copy's, so it is set aside first.
            for name, columns in (("match_deals", "number, keys"), ("matches", "seed, layout")):
                db.execute(
                    f"{_STORED} REPLACE INTO {name} SELECT profile, aside, {columns} FROM stored, {name}"
                    " WHERE aside NOT IN (?3, ?4) AND profile = ?1 AND game = ?2",
                    (*key, *outdated),
                )
                db.execute(f"DELETE FROM {name} WHERE profile = ? AND game IN (?, ?)", (profile, *outdated))
            db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", (*key, str(match.seed), layout))
            db.execute(
                "DELETE FROM match_deals WHERE profile = ? AND game = ? AND number >= ?", (*key, len(deals))
            )
            db.executemany(
                "INSERT INTO match_deals VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT (profile, game, number) DO UPDATE SET keys = ?4 WHERE keys != ?4",
                [(*key, *deal) for deal in enumerate(deals)],
            )

        self.write(change)

    def match(self, game: str) -> tuple[Match, dict[str, Any]] | None:
        """The match last saved, and its table. None if there is none, or it no longer replays."""
        rows = self.read(
            "SELECT seed, layout, keys FROM matches JOIN match_deals USING (profile, game)"
            " WHERE profile = ? AND game = ? ORDER BY number",
            game,
        )
        with suppress(IndexError, TypeError, ValueError):
            deals = tuple(from_keys(dict(json.loads(keys))) for *_, keys in rows)
            _written.update(zip(deals, (keys for *_, keys in rows), strict=True))
            return Match(int(rows[0][0]), deals), dict(json.loads(rows[0][1]))
        return None

    def other_matches(self, game: str) -> list[tuple[Match, dict[str, Any]]]:
        """Those that were being played beside it, in another copy of the app. The latest is first."""
        query = "SELECT game FROM matches WHERE profile = ? AND instr(game, ?) = 1 ORDER BY rowid DESC"
        return [saved for (name,) in self.read(query, f"{game}@") if (saved := self.match(name))]


# The name under which the stored match would be set aside; `_state` gives the same for a `Match`.
_STORED = """WITH stored AS MATERIALIZED (
    SELECT ?2 || '@' || digest(seed || (SELECT group_concat(keys, '') FROM (
        SELECT keys FROM match_deals WHERE profile = ?1 AND game = ?2 ORDER BY number))) AS aside
    FROM matches WHERE profile = ?1 AND game = ?2)"""
# A match is saved after every move, and only its last deal has changed.
_written: WeakKeyDictionary[Deal, str] = WeakKeyDictionary()


def _as_json(deal: Deal) -> str:
    if deal not in _written:
        _written[deal] = json.dumps(to_keys(deal))
    return _written[deal]


def _state(match: Match) -> str:
    return digest(f"{match.seed}{''.join(map(_as_json, match.deals))}")
