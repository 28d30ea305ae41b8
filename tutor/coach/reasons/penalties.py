"""Reasons in the trick games where every scoring card is a penalty."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from tutor.coach.reasons.tricks import TrickReasons, note
from tutor.games.bits import size
from tutor.games.tricks.suits import suit_name, suit_of
from tutor.notes import Note, Seat


class PenaltyReasons(TrickReasons):
    PENALTY: str  # the key of what the penalty cards are called

    @abstractmethod
    def ducks_under(self, card: int) -> int:
        """The cards that can follow `card` and leave the trick to it."""

    def danger(self, card: int) -> float:
        """The share of its suit, in other hands, that would leave a trick to this card."""
        out: int = self.out & suit_of(card)
        return (out & self.ducks_under(card)).bit_count() / out.bit_count() if out else 0

    def _risk(self, card: int) -> Note:
        out: int = self.out & suit_of(card)
        under = size(out & self.ducks_under(card))
        return note(
            "risk" if out else "no-risk",
            cards=self.names(card),
            suit=suit_name(card),
            out=size(out),
            under=under,
        )

    def cue(self) -> Note:
        position = self.position
        facts = self.scene() | {"penalty": note(self.PENALTY), "loose": size(self.out & position.scoring())}
        if not (position.unplayed() | position.table) & position.scoring():
            return note("cue.all-gone", **facts)
        if not position.led:
            return note("cue.lead-penalty", **facts)
        if not self.hand & position.led:
            return note("cue.void", **facts)
        return note("cue.stake" if self.stake else "cue.clean", **facts)

    def account(self, move: int) -> Note:
        standing, scoring = self.standing(move), self.position.scoring()
        cost = (self.position.table | move) & scoring
        facts = {"fate": standing.note, "cards": self.names(move), "stake": self.names(cost)}
        if standing.fate == "loses":
            if move & scoring:
                return note("unload.play", **facts)
            following = move & self.position.led or not self.position.led
            return note("duck.play" if following else "discard.play", **facts)
        if standing.fate == "takes":
            if cost:
                return note("swallow.play", **facts)
            return note("clean.open" if self.later else "clean.last", penalty=note(self.PENALTY), **facts)
        if standing.grip > 0.5:
            return note("early.stake" if cost else "early.play", **facts)
        return note("pass-on.play" if self.position.led else "exit.play", **facts)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        position, facts = self.position, self.pair(better, worse)
        ours, theirs, scoring = self.standing(better), self.standing(worse), position.scoring()
        safer = ours.grip < theirs.grip
        topic = self.account(better).rule.partition(".")[2]
        if safer and (cost := (position.table | worse) & scoring):
            yield note(
                f"{topic}.avoids" if topic in ("duck", "exit", "pass-on") else "duck.avoids",
                **facts | {"stake": self.names(cost)},
            )
        if better & scoring and not worse & scoring and ours.fate == "loses":
            yield note("unload.edge", **facts)
        if worse & scoring and not better & scoring and theirs.fate == "takes":
            yield note("swallow.own", **facts)
        if safer and self.out & scoring:
            void = self.void_after(position.led or suit_of(worse))
            if void is not None and self.could_play(void, 0) & scoring:
                suit = suit_name(position.led or worse)
                yield note(
                    "duck.void-behind", seat=Seat(void), suit=suit, penalty=note(self.PENALTY), **facts
                )
        yield from self._shedding(better, worse, facts)
        if safer:
            yield note(f"{topic}.safer" if topic in ("duck", "exit", "pass-on") else "duck.safer", **facts)
        elif ours.fate == "takes" and theirs.fate != "takes":
            yield note("clean.lead", **facts)
        if size(self.hand & suit_of(better)) < size(self.hand & suit_of(worse)):
            left = size(self.hand & suit_of(better)) - 1
            yield note("discard.shorter", suit=suit_name(better), left=left, **facts)

    def _shedding(self, better: int, worse: int, facts: dict[str, Any]) -> Iterator[Note]:
        """What the hand is the better for losing."""
        ours, theirs = self.standing(better), self.standing(worse)
        riskier = self.danger(better) > self.danger(worse)
        risks = {"risk": self._risk(better), "other_risk": self._risk(worse)}
        if riskier and ours.grip >= theirs.grip:
            yield note("discard.danger", **risks, **facts)
        if self.empties_suit(better) and not self.empties_suit(worse):
            yield note("discard.void", suit=suit_name(better), **facts)
        if riskier and ours.grip < theirs.grip:
            yield note("discard.danger", **risks, **facts)
