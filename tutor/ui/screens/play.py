"""The screen of a match."""

from typing import Any

from tutor.activities import places
from tutor.rules.match import Match
from tutor.ui.activities.match import PlayingMatch
from tutor.ui.screens.stage import Stage


class PlayScreen(Stage):
    HELP = "help.play"
    activity: PlayingMatch

    def __init__(self, match: Match, table: dict[str, Any], replaces: Match | None = None) -> None:
        """`replaces` is the saved match that a new one gives up."""
        super().__init__()
        with self.store.together():
            self.activity = PlayingMatch(self, match, table, replaces)
            self.app.learner.remember(places.SavedMatch(match.game.name), match.game.name)

    @property
    def game(self) -> str:
        return self.activity.match.game.name

    def heading(self) -> str:
        game = self.words(f"common.game.{self.game}")
        return self.words("match.heading", game=game, deal=len(self.activity.match.deals))
