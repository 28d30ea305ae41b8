"""Reasons in 2、10、J, where the reversal can turn all the usual ones round."""

from collections.abc import Iterable, Sequence

from tutor.coach.evaluation import Event
from tutor.core.notes import Note, Seat
from tutor.games.two_ten_jack.bot import collector
from tutor.games.two_ten_jack.playbook import TwoTenJackGlance
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import MINUS_CARDS
from tutor.tricks.reasons import bad, ending, good
from tutor.tricks.trump_reasons import TrumpReasons

REVERSALS = ("reverses", "reversed-by")


class TwoTenJackReasons(TrumpReasons[TwoTenJackGlance]):
    def name_for(self, move: int) -> str:
        glance, card = self.glance, self.position.spends(move)
        is_bid = card & glance.winners and (glance.stake | card) & MINUS_CARDS
        if is_bid and not self.view.unscored and collector(glance.position) != NOBODY:
            return "reversal"
        return super().name_for(move)

    def outcomes(self, end: Position) -> Iterable[Event]:
        assert isinstance(end, TwoTenJackPosition)
        if self.view.unscored:
            return
        reverser, score = end.reverser(), end.score(self.seat)
        if reverser != self.glance.position.reverser():
            if reverser == self.seat and score > 0:
                yield ending(good("reverses", 2.0))
            elif reverser != self.seat and score < 0:
                yield ending(bad("reversed-by", 2.0, seat=reverser))
        if score > 0:
            yield ending(good("plus-score", 1.0))

    def special(self, events: Sequence[Event]) -> Note | None:
        position = self.glance.position
        if position.reverser() != NOBODY:
            return self.sight("reversed")
        for event in events:
            if event.name in REVERSALS:
                seat = self.seat if event.good else event.seat
                if taken := position.taken[seat] & MINUS_CARDS:
                    return self.sight("collector", seat=Seat(seat), count=size(taken))
        return super().special(events)


REASONS = TwoTenJackReasons
