"""Setting up a match: players, seating, level and house rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.activities import places
from tutor.coach.bots import LEVELS
from tutor.coach.levels import level_for
from tutor.rules.match import Match
from tutor.rules.registry import find_game
from tutor.table import layout_for
from tutor.ui.activities.match import SEATINGS, form
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry


class NewMatchScreen(ChoiceScreen):
    HELP = "help.new-match"

    def __init__(self, game: str) -> None:
        super().__init__()
        self.rules = find_game(game)
        players = self.rules.players
        usual = players.index(self.rules.usual_players)
        self.values: dict[str, Sequence[Any]] = {
            "players": [*players[usual:], *players[:usual]],
            "seating": SEATINGS if len(self.rules.side(0)) > 1 else SEATINGS[:1],
            "level": ("auto", *LEVELS),
            **self.rules.house_rules,
        }
        saved = self.store.match(game)
        self.unfinished = saved if saved and not saved[0].verdict else None
        self.latest = saved[0] if saved else None
        self.others = [other for other in self.store.other_matches(game) if not other[0].verdict]

    @property
    def game(self) -> str:
        return self.rules.name

    def heading(self) -> str:
        return self.words("match.setup", game=self.words(f"common.game.{self.game}"))

    def introduction(self) -> str:
        return self.words(layout_for(self.game).caution(self.chosen()["players"]) or self.HELP)

    def chosen(self) -> dict[str, Any]:
        saved = self.store.get(f"table/{self.game}", {})
        return {
            name: saved[name] if saved.get(name) in values else values[0]
            for name, values in self.values.items()
        }

    def actions(self) -> list[Entry]:
        words = self.words
        others = [self._resuming("store.other.match", *other) for other in self.others]
        if not self.unfinished:
            return [Entry(words("match.start"), self.start), *others]
        resume = self._resuming("match.resume", *self.unfinished)
        return [resume, Entry(words("match.start-over"), self.start), *others]

    def _resuming(self, label: str, match: Match, table: dict[str, Any]) -> Entry:
        words = self.words(label, deal=len(match.deals), moves=len(match.deal.history()) - 1)
        return Entry(words, lambda: self.app.go(places.Play(match, table), replace=True))

    def choices(self) -> list[Choice]:
        return [
            Choice(*self._in_words(name, value), partial(self._change, name))
            for name, value in self.chosen().items()
            if len(self.values[name]) > 1 and (name != "level" or self.chosen()["seating"] != "two")
        ]

    def _in_words(self, name: str, value: Any) -> tuple[str, str]:
        if name in self.rules.house_rules:
            rule, setting = map(self.words.say, self.rules.describe_rule(name, value))
            return rule, setting
        if name == "level":
            suited = self.words(f"coach.level.{self._suited_level()}")
            return self.words("match.level"), self.words(f"coach.level.{value}", level=suited)
        chosen = str(value) if name == "players" else self.words(f"match.{name}.{value}")
        return self.words(f"match.{name}"), chosen

    def _suited_level(self) -> str:
        return level_for(form(self.store, self.game))

    def _change(self, name: str, step: int) -> None:
        values = self.values[name]
        value = values[(values.index(self.chosen()[name]) + step) % len(values)]
        self.store.update(f"table/{self.game}", {}, lambda saved: saved | {name: value})

    def start(self) -> None:
        table = self.chosen()
        if table["level"] == "auto":
            table["level"] = self._suited_level()
        rules = {name: table.pop(name) for name in self.rules.house_rules}
        match = Match.start(self.game, self.app.rng.getrandbits(48), table.pop("players"), rules)
        self.app.go(places.Play(match, table, self.latest), replace=True)
