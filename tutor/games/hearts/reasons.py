"""Reasons in 红心, where high cards are the dangerous ones and a void is a way out."""

from collections.abc import Iterator

from tutor.core.notes import Note
from tutor.rules.bits import size
from tutor.rules.suits import suit_name, suit_of
from tutor.tricks.penalty_reasons import PenaltyReasons
from tutor.tricks.reasons import note

PLAINLY = 0.2  # a gap in danger that outweighs the shape of the hand


class HeartsReasons(PenaltyReasons):
    PENALTY = "penalty.heart"

    def _under(self, card: int) -> tuple[int, int]:
        """How many of its suit in other hands are lower than a card, and how many there are."""
        out = self.out & suit_of(card)
        return size(out & (card - 1)), size(out)

    def _risk(self, card: int) -> Note:
        under, out = self._under(card)
        return note(
            "risk" if out else "no-risk", cards=self.names(card), suit=suit_name(card), out=out, under=under
        )

    def shedding(self, better: int, worse: int) -> Iterator[Note]:
        facts = self.pair(better, worse) | {"suit": suit_name(better)}
        (ours, our_out), (theirs, their_out) = self._under(better), self._under(worse)
        gap = ours / max(our_out, 1) - theirs / max(their_out, 1)
        if better & suit_of(worse):
            if gap > 0:
                yield note("discard.higher", out=our_out, under=ours, other_under=theirs, **facts)
            return
        danger = note("discard.danger", risk=self._risk(better), other_risk=self._risk(worse), **facts)
        if gap >= PLAINLY:
            yield danger
        if self.empties_suit(better) and not self.empties_suit(worse):
            yield note("discard.void", **facts)
        held = size(self.hand & suit_of(better))
        if 1 < held < min(4, size(self.hand & suit_of(worse))):
            yield note("discard.shorter", left=held - 1, **facts)
        if 0 < gap < PLAINLY:
            yield danger


REASONS = HeartsReasons
