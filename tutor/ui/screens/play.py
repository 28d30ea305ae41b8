"""The screens on which a deal is played with the coach at hand: a match, and a second try."""

from typing import Any

from tutor.activities import places
from tutor.activities.match import PlayingMatch, form
from tutor.activities.second_try import SecondTry
from tutor.coach.advice import nudge
from tutor.coach.levels import level_for
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.ui.panels.coached import CoachedPanel
from tutor.ui.panels.panel import Panel
from tutor.ui.screens.stage import Stage


class CoachedScreen(Stage):
    HELP = "help.play"
    activity: PlayingMatch | SecondTry
    _warmed_up = False

    @property
    def game(self) -> str:
        return self.activity.table.deal.game.name

    def panel(self) -> Panel:
        return CoachedPanel(self.activity, self.look())

    def fill(self) -> None:
        super().fill()
        hints = self.activity.play.hints
        if hints and hints.thinking and not self._warmed_up:
            # The very first nudge has a catalogue to load, best done before it is asked for.
            self._warmed_up = True
            self.call_after_refresh(lambda: self.words.say(nudge(hints.view)))


class PlayScreen(CoachedScreen):
    activity: PlayingMatch

    def __init__(self, match: Match, table: dict[str, Any], replaces: Match | None = None) -> None:
        super().__init__()
        with self.store.together():
            self.activity = PlayingMatch(self.context, match, table, replaces)
            self.app.learner.remember(places.SavedMatch(self.game), self.game)

    def heading(self) -> str:
        game = self.words(f"common.game.{self.game}")
        return self.words("match.heading", game=game, deal=len(self.activity.match.deals))


class AgainScreen(CoachedScreen):
    """A saved deal from its start, in any seat."""

    def __init__(self, deal: Deal, seat: int) -> None:
        super().__init__()
        level = level_for(form(self.store, deal.game.name))
        self.activity = SecondTry(self.context, deal.history()[0], deal, (seat,), level, joins_history=True)

    def heading(self) -> str:
        return self.game_heading("history.again")


class RetryScreen(CoachedScreen):
    """From a point in a review."""

    HELP = "review.retry-help"

    def __init__(self, start: Deal, now: Deal, original: Deal, seats: tuple[int, ...], level: str) -> None:
        super().__init__()
        self.activity = SecondTry(self.context, start, original, seats, level)
        if now is not start:
            self.activity.play.go_to(now)

    def heading(self) -> str:
        return self.words("review.retry-heading")
