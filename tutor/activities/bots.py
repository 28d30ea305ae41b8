"""The seats that the learner does not play."""

from collections.abc import Callable
from functools import partial

from tutor.activities.coach import Inquiry
from tutor.activities.context import Context
from tutor.advice import jobs
from tutor.coach.bots import LEVELS, bot_move
from tutor.coach.levels import PARTNERS
from tutor.rules.deal import Deal

PLAIN = LEVELS[0]  # the only level that needs no policy, and so no worker


class Bots:
    def __init__(self, context: Context, against: tuple[int, ...], level: str, seed: int) -> None:
        self.context = context
        self.against = against  # the learner's seats
        self.level = level
        self.seed = seed
        self._reply: Inquiry[int] | None = None

    @property
    def awaited(self) -> bool:
        return self._reply is not None and self._reply.awaited

    def consider(self, deal: Deal) -> None:
        """Forgets the last position, and starts on this one while the last move is being looked at."""
        if self._reply:
            self._reply.cancel()
        self._reply = None
        if deal.to_move in self.against or len(deal.codes) < 2 or self._level_at(deal) == PLAIN:
            return
        point = jobs.Viewpoint.of(deal, self._in_sight(deal))
        job = partial(jobs.bot_move, point, self._level_at(deal), self.seed)
        self._reply = Inquiry(self.context.coach, self.context.outbox, job)

    def move(self, deal: Deal, play: Callable[[int], None]) -> None:
        """Hands `play` the move for the position last considered, now or when the coach has it."""
        if self._reply:
            self._reply.then(play)
        elif len(deal.codes) == 1:
            play(*deal.codes.values())
        else:
            play(bot_move(deal.view(*self._in_sight(deal)), PLAIN, self.seed))

    def _in_sight(self, deal: Deal) -> tuple[int, ...]:
        """Where one person holds a side, so does the bot against him."""
        seat = deal.position.turn
        return (seat,) if len(self.against) == 1 else deal.game.side(seat)

    def _level_at(self, deal: Deal) -> str:
        is_partner = deal.to_move in deal.game.side(self.against[0])
        if is_partner and LEVELS.index(self.level) < LEVELS.index(PARTNERS):
            return PARTNERS
        return self.level
