"""Reasons in 第一张."""

from collections.abc import Iterator
from typing import Any

from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.page_one.rules.position import DRAW, PageOnePosition
from tutor.rules.bits import lowest, size
from tutor.rules.suits import JOKER, suit_name, suit_of
from tutor.rules.view import View


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-page-one.{key}", **facts)


class PageOneReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.position, PageOnePosition)
        self.position = position = view.position
        around = [(self.seat + step) % position.players for step in range(1, position.players)]
        self.later = [seat for seat in around if not position.trick[seat]]
        self.threat = next((seat for seat in self.later if position.has_called(seat)), None)
        self.out = position.in_play & ~(self.hand | position.aside | position.played)  # held, or in the stock

    def _higher(self, card: int) -> int:
        return size(self.out & suit_of(card) & -card)

    def _tops(self, card: int) -> bool:
        return card > self.position.best

    def _possible(self, seat: int) -> int:
        position = self.position
        return position.may_hold(seat) & ~self.hand if position.hidden(seat) else position.hands[seat]

    def _fits(self, seat: int, card: int) -> int:
        """How many of the cards that a seat might hold could follow a lead. Any can follow the joker."""
        return size(self._possible(seat) & (-1 if card == JOKER else suit_of(card) | JOKER))

    def _top(self) -> dict[str, Any]:
        position = self.position
        return {"best": self.names(position.best), "owner": Seat(position.owner)}

    def cue(self) -> Note:
        position = self.position
        if size(self.hand) == 1:
            return _note("cue.last")
        if not position.suit and self.threat is not None:
            return _note("cue.threat", seat=Seat(self.threat))
        if position.may_draw():
            return _note("cue.void", suit=suit_name(position.suit))
        if size(self.hand) == 2:
            return _note("cue.two")
        if not position.suit:
            return _note("cue.set-suit" if position.played else "cue.lead", count=size(self.hand))
        case = "owner" if position.has_called(position.owner) else "follow"
        return _note(f"cue.{case}", later=len(self.later), **self._top())

    def account(self, move: int) -> Note:
        position, card = self.position, self.position.spends(move)
        facts: dict[str, Any] = {"cards": self.names(card), "rest": self.names(self.hand & ~card)}
        if move & DRAW:
            return _note("draw.keep" if self.hand & JOKER else "draw.must", suit=suit_name(position.suit))
        if card == self.hand:
            return _note("go-out.play", **facts)
        if position.forgets_call(move):
            return _note("call.forgotten", **facts)
        if card == JOKER:
            return _note("joker.then-out" if size(self.hand) == 2 else "joker.play", **facts)
        facts |= {"suit": suit_name(card), "higher": self._higher(card)}
        if not position.suit and self.threat is not None:
            possible, fits = size(self._possible(self.threat)), self._fits(self.threat, card)
            return _note("block.play", seat=Seat(self.threat), possible=possible, fits=fits, **facts)
        if not self._tops(card):
            return _note("shed.under", **self._top(), **facts)
        if not self.later:
            return _note("win.last", **self._top(), **facts)
        if 2 * self._higher(card) < size(self.out & suit_of(card)) or not self._higher(card):
            return _note("win.try", **facts)
        return _note("shed.low", **facts)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        position = self.position
        card, other = position.spends(better), position.spends(worse)
        facts: dict[str, Any] = {"cards": self.names(card), "other": self.names(other)}
        if card == self.hand or (card == JOKER and size(self.hand) == 2 and not position.forgets_call(worse)):
            yield self.account(better)
        if position.forgets_call(worse) and not position.forgets_call(better):
            yield self.account(worse)
        if card and not position.suit and self.threat is not None:
            few, many = self._fits(self.threat, card), self._fits(self.threat, other)
            if few < many:
                possible = size(self._possible(self.threat))
                yield _note(
                    "block.edge", seat=Seat(self.threat), possible=possible, few=few, many=many, **facts
                )
        if (
            position.played
            and self._tops(card)
            and not self._tops(other)
            and position.has_called(position.owner)
        ):
            yield _note("win.stops", **self._top(), **facts)
        if worse & DRAW:
            yield _note("joker.saves", suit=suit_name(position.suit))
        elif other == JOKER and card != JOKER:
            yield _note("joker.keep")
        elif card and card != other:
            yield from self._between(card, other, facts)

    def _between(self, card: int, other: int, facts: dict[str, Any]) -> Iterator[Note]:
        """Between two cards, of which the worse is not the joker."""
        position = self.position
        if position.played and self._tops(card) and not self._tops(other):
            yield _note("win.edge", **self._top(), **facts)
        if card == JOKER:
            yield _note("joker.sure", **facts)
            return
        kept = size(self.hand & suit_of(card)) - 1
        if kept and self.hand & suit_of(other) == other and size(self.hand) > 2:
            yield _note("cover.edge", suit=suit_name(other), own_suit=suit_name(card), **facts)
        ours, theirs = self._higher(card), self._higher(other)
        if ours < theirs and self._tops(card) and self.later:
            yield _note("win.likelier", few=ours, many=theirs, **facts)
        if ours > theirs or (ours == theirs and lowest(card) % 13 < lowest(other) % 13):
            yield _note("shed.edge", higher=theirs, suit=suit_name(other), **facts)


REASONS = PageOneReasons
