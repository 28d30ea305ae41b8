"""Reasons in 四J, where low cards take tricks and a void is a danger."""

from collections.abc import Iterator

from tutor.core.notes import Note
from tutor.rules.bits import size
from tutor.rules.suits import ranks_in, suit_name, suit_of
from tutor.tricks.penalty_reasons import PenaltyReasons
from tutor.tricks.reasons import each, note


class FourJacksReasons(PenaltyReasons):
    PENALTY = "penalty.jack"

    def _lower(self, card: int) -> int:
        """The cards of any suit in other hands that rank below a card, and so could take a trick from it."""
        return sum(ranks_in(other) < ranks_in(card) for other in each(self.out))

    def shedding(self, better: int, worse: int) -> Iterator[Note]:
        facts = self.pair(better, worse)
        few, many = self._lower(better), self._lower(worse)
        if few < many:
            yield note("discard.lower", out=size(self.out), few=few, many=many, **facts)
        suit = suit_of(worse)
        if self.hand & suit == worse and self.out & suit and self.hand & suit_of(better) != better:
            yield note("discard.cover", suit=suit_name(worse), **facts)


REASONS = FourJacksReasons
