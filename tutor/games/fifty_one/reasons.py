"""Reasons in 51."""

from collections.abc import Iterator
from typing import Any

from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.fifty_one.rules.position import (
    CALL,
    PASS,
    SWAP,
    SWAP_ALL,
    SWEEP,
    FiftyOnePosition,
    given_by,
    taken_by,
)
from tutor.games.fifty_one.rules.values import PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, SUITED, suit_at, suit_name
from tutor.rules.view import View


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-fifty-one.{key}", **facts)


def _start(cards: int) -> int:
    """The cards of the longest suit among some, or the highest such, with the joker."""
    suits = [cards & (suit_at(number) | JOKER) for number in range(4)]
    return max(suits, key=lambda suited: (size(suited), points(suited)))


def _suit(cards: int) -> int:
    return next(suit_at(number) for number in range(4) if cards & suit_at(number))


class FiftyOneReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.position, FiftyOnePosition)
        self.position = position = view.position
        self.now = value(self.hand)
        self.others = [(self.seat + step) % position.players for step in range(1, position.players)]
        self.later = (
            self.others[: self.others.index(position.caller)] if position.caller != NOBODY else self.others
        )

    def _holding(self, hand: int, prefix: str = "") -> dict[str, Any]:
        start = _start(hand)
        facts = {
            "suit": suit_name(start & SUITED),
            "count": size(start),
            "points": min(points(start), PERFECT),
        }
        return {prefix + name: fact for name, fact in (facts | {"total": value(hand)}).items()}

    def _wanted(self, seat: int) -> int:
        """The suit of which a seat is known to hold two cards or more."""
        known = _start(self.position.hands[seat] & SUITED)
        return _suit(known) if size(known) >= 2 else 0

    def _collector(self, cards: int) -> dict[str, Any] | None:
        """The first player still to move who is known to hold several of the suit of one of some cards."""
        for seat in self.later:
            if fitting := cards & self._wanted(seat):
                known = self.position.hands[seat] & self._wanted(seat)
                return {"seat": Seat(seat), "known": self.names(known), "cards": self.names(fitting)}
        return None

    def cue(self) -> Note:
        position, facts = self.position, self._holding(self.hand)
        if position.caller != NOBODY:
            return _note("cue.last", seat=Seat(position.caller), **facts)
        if 0 < self.now < position.call_from and position.is_free_turn():
            return _note("cue.short", least=position.call_from, **facts)
        if self.now:
            return _note("cue.made" if position.is_free_turn() else "cue.must-swap", **facts)
        return _note("cue.building", **facts)

    def account(self, move: int) -> Note:
        after = self.position.hand_after(move)
        facts = self._holding(after) | {"now": self.now}
        if move & CALL:
            return _note("call.play", others=len(self.others), **facts)
        if move & PASS:
            return _note("stand.made" if self.now else "stand.mixed", **facts)
        if move & SWEEP:
            if self.now:
                return _note("sweep.made", **facts)
            offered = self.position.table & (_suit(_start(self.hand)) | JOKER)
            return _note("sweep.some" if offered else "sweep.none", offered=self.names(offered), **facts)
        if value(after) == PERFECT:
            return _note("stop.play")
        if value(after) > self.now:
            return _note("raise.play" if self.now else "complete.play", **facts)
        if self.now:
            return _note("give-way.lower" if value(after) else "give-way.broken", **facts)
        before, last_turn = _start(self.hand), self.position.caller != NOBODY
        if not last_turn and (size(_start(after)), points(_start(after))) > (size(before), points(before)):
            return _note("collect.play", **facts)
        if collector := self._collector(after & ~self.hand):
            return _note("deny.play", **collector)
        return _note("wait.last" if last_turn else "wait.play", **facts)

    def _doing(self, move: int) -> Note:
        if move & SWAP:
            return _note("doing.swap", given=self.names(given_by(move)), cards=self.names(taken_by(move)))
        return _note(f"doing.{'all' if move & SWAP_ALL else 'call' if move & CALL else 'pass'}")

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        ours, theirs = self.position.hand_after(better), self.position.hand_after(worse)
        facts = self._holding(ours) | self._holding(theirs, "other_") | {"now": self.now}
        facts |= {"this": self._doing(better), "that": self._doing(worse)}
        if value(ours) == PERFECT:
            yield _note("stop.edge", **facts)
        if worse & CALL:
            for seat in self.others:
                if self.position.value(seat) > self.now:
                    yield _note("call.beaten", seat=Seat(seat), best=self.position.value(seat), **facts)
        if (better | worse) & SWEEP:
            yield from self._sweeping(better, worse, facts)
            return
        if value(ours) > value(theirs):
            yield _note("raise.edge" if self.now else "complete.edge", **facts)
        elif worse & CALL:
            yield _note("call.early", short=PERFECT - self.now, **facts)
        elif better & CALL:
            yield _note("call.now", **facts)
        elif self.position.caller == NOBODY:
            yield from self._building(_start(ours), _start(theirs), facts)
        yield from self._table(better, worse, facts)

    def _sweeping(self, better: int, worse: int, facts: dict[str, Any]) -> Iterator[Note]:
        if (better | worse) & CALL:
            yield _note(
                "call.not-sweep" if better & CALL else "call.early", short=PERFECT - self.now, **facts
            )
        elif better & SWEEP:
            yield _note("sweep.edge", **facts)
        elif points(_start(self.position.hand_after(better))) > points(_start(self.hand)):
            yield _note("collect.not-sweep", **facts)

    def _building(self, ours: int, theirs: int, facts: dict[str, Any]) -> Iterator[Note]:
        if ours & JOKER and not theirs & JOKER:
            yield _note("collect.joker", **facts)
        if size(ours) > size(theirs) or points(ours) > points(theirs):
            yield _note("collect.edge", **facts)

    def _table(self, better: int, worse: int, facts: dict[str, Any]) -> Iterator[Note]:
        """What the worse move leaves on the table for others, and the better does not."""
        if not self.later:
            return
        ours, theirs = (
            (self.hand | self.position.table) & ~self.position.hand_after(move) for move in (better, worse)
        )
        if theirs & ~ours & JOKER:
            yield _note("deny.joker", **facts)
        if collector := self._collector(theirs & ~ours):
            yield _note("deny.edge", **collector, **facts)
        if size(theirs & ~ours) == 1 and points(theirs & ~ours) > points(ours & ~theirs):
            yield _note(
                "deny.higher", cards=self.names(ours & ~theirs), other=self.names(theirs & ~ours), **facts
            )


REASONS = FiftyOneReasons
