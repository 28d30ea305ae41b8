"""Setting up a match: players, seating, level and house rules."""

from collections.abc import Sequence
from typing import Any

from tutor.activities import places
from tutor.activities.cycling import cycle_from
from tutor.activities.learner import Learner
from tutor.activities.match import SEATINGS, form
from tutor.coach.bots import LEVELS
from tutor.coach.levels import level_for
from tutor.rules.match import Match
from tutor.rules.registry import find_game

AUTO = "auto"  # the level that suits the learner's recent results


class MatchSetup:
    def __init__(self, learner: Learner, game: str) -> None:
        self.learner = learner
        self.game = find_game(game)
        self.options = self._options()
        self._key = f"table/{game}"
        self._latest: Match | None = None
        self.unfinished: places.Play | None = None
        if saved := learner.store.match(game):
            self._latest, table = saved
            if not self._latest.verdict:
                self.unfinished = places.Play(self._latest, table)
        # Matches that a second copy of the app left unfinished.
        self.others = [
            places.Play(match, table)
            for match, table in learner.store.other_matches(game)
            if not match.verdict
        ]

    def _options(self) -> dict[str, Sequence[Any]]:
        """The values of each choice, its default first."""
        players = self.game.players
        usual = players.index(self.game.usual_players)
        has_partners = len(self.game.side(0)) > 1
        return {
            "players": [*players[usual:], *players[:usual]],
            "seating": SEATINGS if has_partners else SEATINGS[:1],
            "level": (AUTO, *LEVELS),
            **self.game.house_rules,
        }

    def chosen(self) -> dict[str, Any]:
        saved = self.learner.store.get(self._key, {})
        chosen = {name: values[0] for name, values in self.options.items()}
        return chosen | {name: saved[name] for name in chosen if saved.get(name) in self.options[name]}

    def open_choices(self) -> dict[str, Any]:
        """Those that are worth asking about."""
        chosen = self.chosen()
        if chosen["seating"] == "two":  # two people leave no seat for a bot
            del chosen["level"]
        return {name: value for name, value in chosen.items() if len(self.options[name]) > 1}

    @property
    def suited_level(self) -> str:
        return level_for(form(self.learner.store, self.game.name))

    def turn(self, name: str, step: int) -> None:
        value = cycle_from(self.chosen()[name], self.options[name], step)
        self.learner.store.update(self._key, {}, lambda saved: saved | {name: value})

    def start(self) -> places.Play:
        table = self.chosen()
        if table["level"] == AUTO:
            table["level"] = self.suited_level
        rules = {name: table.pop(name) for name in self.game.house_rules}
        players = table.pop("players")
        match = Match.start(self.game.name, self.learner.new_seed(), players, rules)
        return places.Play(match, table, self._latest)
