"""Reasons in the trick games where every scoring card is a penalty."""

from abc import abstractmethod
from collections.abc import Iterator

from tutor.core.notes import Note, Seat
from tutor.rules.bits import size
from tutor.rules.suits import suit_name, suit_of
from tutor.tricks.reasons import TrickReasons, note


class PenaltyReasons(TrickReasons):
    PENALTY: str  # the key of what the penalty cards are called

    @abstractmethod
    def shedding(self, better: int, worse: int) -> Iterator[Note]:
        """Why the hand is the better for losing one card rather than the other."""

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
        if standing.grip > 0.5 and self.has_safer(move):
            return note("early.stake" if cost else "early.play", **facts)
        return note("pass-on.play" if self.position.led else "exit.play", **facts)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        position, facts = self.position, self.pair(better, worse)
        ours, theirs, scoring = self.standing(better), self.standing(worse), position.scoring()
        safer = ours.grip < theirs.grip
        if safer and self.stake:
            yield note("duck.avoids", fate=ours.note, **facts)
        if better & scoring and not worse & scoring and ours.fate == "loses":
            yield note("unload.edge", fate=ours.note, **facts)
        if worse & scoring and (safer or (not better & scoring and theirs.grip > 0.3)):
            yield note("swallow.own" if theirs.fate == "takes" else "swallow.own-risk", **facts)
        suit = position.led or suit_of(worse)
        void = self.void_after(suit)
        if safer and void is not None and self.could_play(void, 0) & scoring:
            yield note(
                "duck.void-behind", seat=Seat(void), suit=suit_name(suit), penalty=note(self.PENALTY), **facts
            )
        ducks = [note("duck.safer", fate=ours.note, **facts)] if safer else []
        # Surely losing a trick that might well be taken counts for more than the shape of the hand.
        decisive = ours.fate == "loses" and theirs.grip > 0.5
        yield from ducks if decisive else []
        yield from self.shedding(better, worse)
        yield from [] if decisive else ducks
