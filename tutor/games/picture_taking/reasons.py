"""Reasons in 拿画牌, where a whole K, Q and J counts for more than its parts."""

from collections.abc import Iterable

from tutor.coach.evaluation import Event
from tutor.games.picture_taking.playbook import PictureGlance
from tutor.games.picture_taking.rules.position import in_sets
from tutor.rules.position import Position
from tutor.tricks.glance import SUITS
from tutor.tricks.reasons import ending, good
from tutor.tricks.rules.position import TrickPosition
from tutor.tricks.trump_reasons import TrumpReasons


class PictureReasons(TrumpReasons[PictureGlance]):
    def outcomes(self, end: Position) -> Iterable[Event]:
        assert isinstance(end, TrickPosition)
        made = in_sets(end.taken[self.seat]) & ~in_sets(self.position.taken[self.seat])
        for suit in SUITS:
            if made & suit:
                yield ending(good("set", 1.5, made & suit))
        if not self.view.unscored and end.score(self.seat) == max(map(end.score, range(end.players))):
            yield ending(good("top-score", 1.0))


REASONS = PictureReasons
