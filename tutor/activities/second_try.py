"""A deal played again against the bots, from its start or from a point in its review. No match is touched."""

from tutor.activities.activity import Activity
from tutor.activities.bots import Bots
from tutor.activities.coached import CoachedDeal, Phase
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent
from tutor.activities.requests import Signal
from tutor.activities.table import Table
from tutor.rules.deal import Deal
from tutor.rules.match import Match


class SecondTry(Activity):
    def __init__(
        self,
        context: Context,
        start: Deal,
        original: Deal,
        seats: tuple[int, ...],
        level: str,
        joins_history: bool = False,
    ) -> None:
        super().__init__(context)
        self.start = start
        self.original = original
        self.joins_history = joins_history
        self._seed = context.rng.getrandbits(48) if joins_history else 0  # tells the tries apart there
        self.table = Table(context, start, seats)
        self.play = CoachedDeal(context, self.table, Bots(context, seats, level, 0), self._keep, start)
        self.play.go_to(start)

    @property
    def current(self) -> CoachedDeal:
        return self.play

    def handle(self, intent: Intent) -> None:
        match intent:
            case Do.RETRY:
                self._seed += 1
                self.play.go_to(self.start)
            case Do.ONWARD if self.play.state is Phase.OVER:
                self.outbox.put(Signal.LEAVE)
            case _:
                self.play.handle(intent)

    def _keep(self, deal: Deal) -> None:
        if self.joins_history and deal.to_move is None:
            self.context.store.keep_deal(Match(self._seed, (deal,)), self.table.seats)
