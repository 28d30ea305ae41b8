"""A match against the bots, or between two people who take turns at the keyboard."""

import os
from enum import StrEnum, auto
from typing import Any

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.bots import Bots
from tutor.activities.coached import CoachedDeal, Phase
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent
from tutor.activities.requests import Explain, Go
from tutor.activities.table import Table
from tutor.coach import levels
from tutor.coach.bots import LEVELS
from tutor.core.notes import Note
from tutor.progress.store import Store
from tutor.rules.deal import Deal
from tutor.rules.match import Match


class Seating(StrEnum):
    """Who sits at the table."""

    SEAT = auto()  # one person, in one seat
    SIDE = auto()  # one person, with a whole side
    TWO = auto()  # two people, with a side each


SEATINGS = tuple(seating.value for seating in Seating)


def form(store: Store, game: str) -> float:
    return float(store.get(f"form/{game}", levels.START))


class PlayingMatch(Activity):
    def __init__(
        self, context: Context, match: Match, options: dict[str, Any], replaces: Match | None = None
    ) -> None:
        """`options` are saved with the match: its `seating` and `level`, and whether hands are `open`.

        `replaces` is the saved match that a new one gives up.
        """
        super().__init__(context)
        self.match = match
        self.options = options
        self.level: str = options["level"] if options.get("level") in LEVELS else LEVELS[0]
        self._saved = replaces or match
        self._keeper = os.urandom(4).hex()  # tells this window's deals from another's in the history
        seating = options.get("seating", Seating.SEAT)
        seats = (0,) if seating == Seating.SEAT else match.game.side(0)
        bots = None if seating == Seating.TWO else Bots(context, seats, self.level, match.seed)
        self.table = Table(context, match.deal, seats, bool(options.get("open")))
        self.play = CoachedDeal(context, self.table, bots, self._save)
        self.play.go_to(match.deal, covered=bots is None)

    @property
    def current(self) -> CoachedDeal:
        return self.play

    def ending(self) -> list[Note]:
        """What follows from a finished deal: the end of the match, or what the next deal brings."""
        if self.play.state is not Phase.OVER:
            return []
        if verdict := self.match.verdict:
            return [verdict]
        return self.match.game.aftermath(self.match.deal.position)

    def handle(self, intent: Intent) -> None:
        match intent:
            case _ if self.play.state is Phase.COVERED:
                self.play.handle(intent)  # nothing may show a hand to the wrong person
            case Do.ONWARD if self.match.verdict:
                self.outbox.put(Go(places.NewMatch(self.match.game.name), replace=True))
            case Do.ONWARD if self.play.state is Phase.OVER:
                self.match = self.match.next_deal()
                self.play.go_to(self.match.deal)
            case Do.WHY:
                views = [self.table.view_of(deal) for deal in self.match.deals[-2:]]
                self.outbox.put(Explain(views, self.ending()))
            case Do.REVIEW:
                self.outbox.put(Go(places.Review(self.table.deal, self.table.seats, self.level)))
            case Do.SCORES:
                self.outbox.put(Go(places.MatchScores(self.match, self.table.you)))
            case _:
                self.play.handle(intent)

    def _save(self, deal: Deal) -> None:
        self.match = self.match.with_deal(deal)
        self.options["open"] = self.table.open
        store = self.context.store
        with store.together():
            if deal.to_move is None:
                store.keep_deal(self.match, self.table.seats, self._keeper)
                self._move_form()
            store.save_match(self.match, self.options, self._saved)
        self._saved = self.match

    def _move_form(self) -> None:
        """Once for each deal, however often its end is undone."""
        number = len(self.match.deals)
        if self.play.bots and not self.table.open and self.options.get("rated") != number:
            end = self.table.view()
            self.context.store.update(
                f"form/{end.game.name}", levels.START, lambda old: levels.form_after(float(old), end)
            )
        self.options["rated"] = number
