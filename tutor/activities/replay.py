"""Stepping through a deal that has been played."""

from collections.abc import Sequence

from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent, Leap, Step, TurnTo
from tutor.activities.table import Table
from tutor.rules.deal import Deal


class Timeline:
    """A place in a deal's history, laid on a table. A part of a replay and of a review."""

    def __init__(self, context: Context, deal: Deal, seats: tuple[int, ...]) -> None:
        self.deals = deal.history()
        self.last = len(self.deals) - 1
        self.table = Table(context, deal, seats)
        self.turn_to(0)

    def turn_to(self, made: int) -> None:
        self.made = min(max(made, 0), self.last)
        self.table.holder = self.table.seats[0]
        self.table.lay(self.deals[self.made], my_turn=False)

    def next_stop(self, stops: Sequence[int], way: int) -> int | None:
        """The nearest of some places, which are in order, in that direction."""
        return next((stop for stop in stops[::way] if (stop - self.made) * way > 0), None)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Step(way):
                self.turn_to(self.made + way)
            case TurnTo(made):
                self.turn_to(made)
            case Do.TO_START:
                self.turn_to(0)
            case Do.TO_END:
                self.turn_to(self.last)
            case Do.OPEN_HANDS:
                self.table.open = not self.table.open
            case _:
                self.table.handle(intent)


class Replaying(Activity):
    def __init__(self, context: Context, deal: Deal, seat: int) -> None:
        super().__init__(context)
        self.timeline = Timeline(context, deal, (seat,))
        self.table = self.timeline.table

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Leap):
            self.timeline.handle(intent)
        elif (stop := self.timeline.next_stop(self._round_starts(), intent.way)) is not None:
            self.timeline.turn_to(stop)

    def _round_starts(self) -> list[int]:
        """With the deal's two ends."""
        rounds = [deal.position.round for deal in self.timeline.deals]
        starts = [made for made in range(1, len(rounds)) if rounds[made] != rounds[made - 1]]
        return [0, *starts, self.timeline.last]
