"""The things that can happen in the rest of a deal of 51, as the mover would remember them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.evaluation import Event
from tutor.games.fifty_one.playbook.glance import HIGH, FiftyOneGlance, best_suit, highs, strength, suited
from tutor.games.fifty_one.rules.position import CALL, SWEEP, FiftyOnePosition
from tutor.games.fifty_one.rules.values import PERFECT, points, value
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, top

HIGH_HAND = 48
DECISIVE = ("stop", "call-holds", "call-beaten", "calls-next", "feeds-stop", "win")


class Turn(NamedTuple):
    seat: int
    before: int  # the hand
    after: int
    swept: bool
    called: bool

    @property
    def gained(self) -> int:
        """The best card that it took for its suit, if the hand is the better for it."""
        is_better = strength(suited(self.after)) > strength(suited(self.before))
        return top(suited(self.after) & ~self.before) if is_better else 0


def _event(name: str, good: bool, weight: float, seat: int = NOBODY, cards: int = 0) -> Event:
    return Event(f"advice-fifty-one.event.{name}", good, seat, cards, weight, settles=int(name in DECISIVE))


def turns_of(layout: FiftyOnePosition, moves: Sequence[int]) -> list[Turn]:
    """A sweep and the swap that follows it are one turn."""
    turns, swept = [], False
    for move in moves:
        seat = layout.turn
        before = layout.hands[seat]
        layout.play(move)
        if not move & SWEEP:
            turns.append(Turn(seat, before, layout.hands[seat], swept, move == CALL))
        swept = bool(move & SWEEP)
    return turns


class Happenings:
    def __init__(self, glance: FiftyOneGlance) -> None:
        self.glance = glance
        self.seat = glance.seat

    def on_the_way(self, layout: FiftyOnePosition, moves: Sequence[int]) -> Iterator[Event]:
        own, *later = turns_of(layout, moves)
        yield from self._sweep(own) if own.swept else self._swap(own)
        yield from self._left_on_table(own, later[: layout.players - 1])
        if layout.turn != NOBODY or self.glance.is_last_turn or not later:
            return
        if own.called:
            yield from self._call(layout)
        else:
            yield from self._race(layout, later)

    def _swap(self, turn: Turn) -> Iterator[Event]:
        glance, score, cards = self.glance, value(turn.after), suited(turn.after)
        gain = highs(turn.after) - highs(turn.before)
        if score == PERFECT:
            yield _event("stop", True, 9)
        elif score == glance.reach > glance.now:
            yield _event("raises" if glance.now else "completes", True, 1.0, cards=cards)
        elif score < glance.now:
            yield _event("lowers" if score else "breaks", False, 0.9 if score else 1.2, cards=cards)
        elif glance.is_last_turn:
            if not score:
                yield _event("stays-mixed", False, 0.5)
        elif gain > 0:
            yield _event("builds", True, 0.8, cards=cards & HIGH)
        elif gain < 0:
            yield _event("sets-back", False, 0.9, cards=glance.own & HIGH & ~turn.after)
        elif not score:
            yield self._small_change(cards)

    def _small_change(self, cards: int) -> Event:
        """A mixed hand has as many high cards in its best suit as before."""
        more = points(cards) - points(self.glance.own)
        if more > 0:
            return _event("lengthens", True, 0.25, cards=cards)
        return _event("shortens", False, 0.5, cards=self.glance.own) if more else _event("idles", False, 0.2)

    def _sweep(self, turn: Turn) -> Iterator[Event]:
        glance, score = self.glance, value(turn.after)
        offered = max(highs(glance.table), highs(glance.hand), glance.built)
        if score < glance.now:
            yield _event("forced-down", False, 1.5)
        elif highs(turn.after) > offered:
            yield _event("finds", True, 1.5)
        elif score > glance.reach:
            yield _event("finds-higher", True, 1.0)
        elif highs(turn.after) < offered or score < glance.reach:
            yield _event("misses", False, 0.9)

    def _left_on_table(self, own: Turn, circuit: list[Turn]) -> Iterator[Event]:
        """What the others make of the cards that the mover saw and did not keep."""
        left = 0 if own.swept else (self.glance.table | own.before) & ~own.after
        for turn in circuit:
            if turn.swept:
                return
            card = turn.gained & left
            left &= ~turn.after
            if card == JOKER:
                yield _event("joker-goes", False, 1.6)
            elif card and value(turn.after) == PERFECT:
                yield _event("feeds-stop", False, 3.5, turn.seat, card)
            elif card and value(turn.after):
                yield _event("feeds-hand", False, 1.6, turn.seat, card)
            elif card:
                yield _event("feeds", False, 0.9 if card & HIGH else 0.4, turn.seat, card)

    def _call(self, end: FiftyOnePosition) -> Iterator[Event]:
        if end.has_won(self.seat):
            yield _event("call-holds", True, 1.0)
            return
        yield _event("call-beaten", False, 1.5)

    def _race(self, end: FiftyOnePosition, later: list[Turn]) -> Iterator[Event]:
        """How the deal comes to its end, when the mover plays on."""
        score, own = end.value(self.seat), [turn for turn in later if turn.seat == self.seat]
        if not end.has_won(self.seat):
            if not score and not self.glance.now:
                yield _event("caught-mixed", False, 1.2)
            elif self.glance.now >= self.glance.reach > 0 and self.glance.is_free:
                yield _event("overtaken", False, 1.5)
        elif own and own[0].called:
            yield _event("calls-next", True, 1.8)
        elif score >= HIGH_HAND > self.glance.reach:
            yield _event("grows", True, 1.2, cards=best_suit(end.hands[self.seat]))

    def at_the_end(self, end: FiftyOnePosition) -> Iterator[Event]:
        if end.has_won(self.seat):
            yield _event("win", True, 1.0)
