"""Reasons in 2、10、J, where the reversal can turn all the usual ones round."""

from collections.abc import Iterator

from tutor.core.notes import Note, Seat
from tutor.games.two_ten_jack.bot import collector
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import MINUS_CARDS
from tutor.tricks.reasons import note
from tutor.tricks.trump_reasons import TrumpReasons


class TwoTenJackReasons(TrumpReasons):
    ALL_MUST_FOLLOW = ("two-ten-jack.same-two",)

    def _reversal(self, move: int) -> Note | None:
        """A bid for a minus card, when one player has all that have been taken and lacks only a few."""
        position, seat, standing = self.position, collector(self.position), self.standing(move)
        cards = (position.table | self.card(move)) & MINUS_CARDS
        if seat == NOBODY or self.view.unscored or not cards or standing.grip < 0.5:
            return None
        facts = {"seat": Seat(seat), "count": size(position.taken[seat] & MINUS_CARDS), "fate": standing.note}
        return note(
            "reversal.chase" if seat == self.seat else "reversal.stop", stake=self.names(cards), **facts
        )

    def account(self, move: int) -> Note:
        return self._reversal(move) or super().account(move)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        if (reversal := self._reversal(better)) and not self._reversal(worse):
            yield reversal
        yield from super().edges(better, worse)


REASONS = TwoTenJackReasons
