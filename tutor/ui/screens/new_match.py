"""The choices before a match."""

from functools import partial
from typing import Any

from tutor.activities import places
from tutor.activities.menus.new_match import MatchSetup
from tutor.table import layout_for
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.widgets.menu import Entry


class NewMatchScreen(ChoiceScreen):
    HELP = "help.new-match"

    def __init__(self, game: str) -> None:
        super().__init__()
        self.setup = MatchSetup(self.app.learner, game)

    @property
    def game(self) -> str:
        return self.setup.game.name

    def heading(self) -> str:
        return self.words("match.setup", game=self.words(f"common.game.{self.game}"))

    def introduction(self) -> str:
        caution = layout_for(self.game).caution(self.setup.chosen()["players"])
        return self.words(caution or self.HELP)

    def actions(self) -> list[Entry]:
        others = [self._resuming("store.other.match", other) for other in self.setup.others]
        if not self.setup.unfinished:
            return [Entry(self.words("match.start"), self._start), *others]
        resume = self._resuming("match.resume", self.setup.unfinished)
        return [resume, Entry(self.words("match.start-over"), self._start), *others]

    def _resuming(self, key: str, play: places.Play) -> Entry:
        label = self.words(key, deal=len(play.match.deals), moves=len(play.match.deal.history()) - 1)
        return Entry(label, partial(self.app.go, play, replace=True))

    def _start(self) -> None:
        self.app.go(self.setup.start(), replace=True)

    def choices(self) -> list[Choice]:
        return [
            Choice(*self._in_words(name, value), partial(self.setup.turn, name))
            for name, value in self.setup.open_choices().items()
        ]

    def _in_words(self, name: str, value: Any) -> tuple[str, str]:
        words = self.words
        if name in self.setup.game.house_rules:
            rule, setting = self.setup.game.describe_rule(name, value)
            return words.say(rule), words.say(setting)
        label = words(f"match.{name}")
        if name == "level":
            return label, words(f"coach.level.{value}", level=words(f"coach.level.{self.setup.suited_level}"))
        if name == "players":
            return label, str(value)
        return label, words(f"match.{name}.{value}")
