"""Reasons in 拿画牌 and 2、10、J: what a trick is worth, what its winner draws, and what it costs."""

from collections.abc import Iterator
from typing import Any

from tutor.core.notes import Note, Seat
from tutor.rules.bits import lowest, size
from tutor.rules.suits import JOKER, suit_name, suit_of
from tutor.tricks.reasons import TrickReasons, note
from tutor.tricks.rules.position import CALL, DOWN
from tutor.tricks.rules.trumps import TrumpPosition


class TrumpReasons(TrickReasons):
    position: TrumpPosition

    def gain(self, cards: int) -> int:
        """What taking some cards would add to the mover's score."""
        after = self.position.copy()
        assert isinstance(after, TrumpPosition)
        after.taken[self.seat] |= cards
        return after.points(self.seat) - self.position.points(self.seat)

    def is_strong(self, card: int) -> bool:
        """Whether a card can win a trick of another suit, or is the joker."""
        position = self.position
        plain = position.plain_suits() & ~suit_of(card)
        return card == JOKER or position.contest(card | plain, plain)[0] == card

    def _strength(self, card: int) -> tuple[int, bool, int]:
        above_trumps = self.is_strong(card) and not card & self.position.trumps
        return self.is_strong(card) + (card == JOKER), above_trumps, lowest(card) % 13

    def _kind(self, card: int) -> Note:
        case = "joker" if card == JOKER else "trump" if card & self.position.trumps else "spade"
        return note(f"kind.{case}")

    def _haul(self, move: int) -> dict[str, Any]:
        cards = (self.position.table | self.card(move)) & self.position.scoring()
        return {"stake": self.names(cards), "points": self.gain(cards)}

    def _forces(self, move: int) -> bool:
        """Whether a strong card is played although a later player is known to have a stronger one."""
        return self.standing(move).note.key.endswith(".known") and self.is_strong(self.card(move))

    def cue(self) -> Note:
        position = self.position
        top = position.stock_top()
        draw = (
            note("draw.shown", top=self.names(top))
            if top
            else note("draw.hidden" if position.depth else "draw.none")
        )
        case = "lead-trumps" if not position.table else "worth" if self.stake else "empty"
        return note(f"cue.{case}", draw=draw, points=self.gain(self.stake), **self.scene())

    def account(self, move: int) -> Note:
        position, standing, card = self.position, self.standing(move), self.card(move)
        facts = {"fate": standing.note, "cards": self.names(card), "trumps": suit_name(position.trumps)}
        if move & DOWN:
            return note("down.play", **facts)
        if move & CALL:
            holder = next((seat for seat in self.later if position.hands[seat] & JOKER), None)
            if holder is not None:
                return note("call-joker.known", seat=Seat(holder), **facts)
            return note("call-joker.own" if self.hand & JOKER else "call-joker.play", **facts)
        if card == JOKER and not position.led:
            return note("call-trumps.play", **facts)
        haul, top = self._haul(move), position.stock_top()
        if standing.grip < 0.5:
            if self.gain(card) < 0:
                return note(
                    "unload.minus" if standing.fate == "loses" else "unload.float",
                    points=self.gain(card),
                    **facts,
                )
            if self.gain(self.stake) < 0:
                return note("duck.minus", stake=self.names(self.stake), points=self.gain(self.stake), **facts)
            if self._forces(move):
                return note("force.play", **facts)
            return note(
                "spare.points" if self.gain(card) else "spare.play", points=position.worth(card), **facts
            )
        if haul["points"]:
            return note("cash.play" if haul["points"] > 0 else "swallow.minus", **haul, **facts)
        if top and self.is_strong(top) and self.gain(top) >= 0:
            return note("for-draw.play", top=self.names(top), kind=self._kind(top), **facts)
        return note("win.even" if haul["stake"] else "win.play", **haul, **facts)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        facts = self.pair(better, worse)
        if self.card(better) == self.card(worse):
            yield self.account(better) if better & CALL else note("call-joker.not", **facts)
            return
        yield from self._points(better, worse, facts)
        yield from self._cards(better, worse, facts)

    def _points(self, better: int, worse: int, facts: dict[str, Any]) -> Iterator[Note]:
        """What each move means for the scores in this trick."""
        ours, theirs = self.standing(better), self.standing(worse)
        card, other = self.card(better), self.card(worse)
        won, missed = self._haul(better), self._haul(worse)
        if ours.grip > theirs.grip and ours.grip >= 0.5 and won["points"] > 0:
            yield note("cash.edge", fate=ours.note, **facts | won)
        if ours.grip < theirs.grip and missed["points"] < 0:
            yield note("duck.edge", fate=ours.note, **facts | missed)
        if ours.fate != "takes" and self.gain(card) < min(self.gain(other), 0):
            yield note("unload.more", fate=ours.note, points=self.gain(card), **facts)
        if theirs.fate != "takes" and self.gain(other) > max(self.gain(card), 0):
            case = "gift" if theirs.fate == "loses" else "risk"
            yield note(f"spare.{case}", points=self.position.worth(other), **facts)
        if ours.fate == theirs.fate == "takes" and won["points"] > missed["points"]:
            yield note("cash.more", other_points=missed["points"], **facts | won)

    def _cards(self, better: int, worse: int, facts: dict[str, Any]) -> Iterator[Note]:
        """What each move means for the hand afterwards."""
        ours, theirs, top = self.standing(better), self.standing(worse), self.position.stock_top()
        card, other = self.card(better), self.card(worse)
        facts |= {"top": self.names(top)}
        if top and ours.grip > theirs.grip and self.is_strong(top) and self.gain(top) >= 0:
            yield note("for-draw.edge", fate=ours.note, kind=self._kind(top), **facts)
        if top and ours.grip < theirs.grip and self.gain(top) < 0:
            yield note("for-draw.bad", points=self.gain(top), **facts)
        weaker = self._strength(card) < self._strength(other)
        if weaker and self.is_strong(other):
            yield note("spare.joker" if other == JOKER else "spare.strong", kind=self._kind(other), **facts)
        if top and ours.grip < theirs.grip and not self.is_strong(top):
            yield note("for-draw.poor", **facts)
        if 0 < ours.beaters < theirs.beaters and card & suit_of(other):
            yield note("win.fewer", few=ours.beaters, many=theirs.beaters, **facts)
        if ours.grip > theirs.grip and self._forces(better):
            yield note("force.play", fate=ours.note, **facts)
        if ours.fate == "takes" and theirs.fate != "takes":
            yield note("win.edge", fate=ours.note, **facts)
        if weaker and ours.grip == theirs.grip:
            yield note("spare.higher", **facts)
        if self.empties_suit(card) and not self.is_strong(card) and not self.empties_suit(other):
            yield note("discard.void", suit=suit_name(card), **facts)
        if ours.grip < theirs.grip and size(self.hand) > 1:
            yield note("spare.no-lead", **facts)
