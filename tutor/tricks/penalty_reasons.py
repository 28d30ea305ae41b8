"""Reasons in the trick games where every scoring card is a penalty."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from tutor.coach.evaluation import Event
from tutor.core.notes import Note
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import suit_of
from tutor.tricks.glance import TrickGlance
from tutor.tricks.playouts import Trick
from tutor.tricks.reasons import TrickReasons, bad, good, note
from tutor.tricks.rules.position import TrickPosition


class PenaltyReasons[G: TrickGlance](TrickReasons[G]):
    PENALTY: str  # the key of what the penalty cards are called

    @abstractmethod
    def takers(self, card: int) -> int:
        """The cards of its suit in other hands that would take a trick from a card."""

    def facts(self) -> dict[str, Any]:
        return super().facts() | {"penalty": note(self.PENALTY)}

    def cue(self) -> Note:
        glance, position = self.glance, self.position
        if not (position.unplayed() | position.table) & self.scoring:
            case = "all-gone"
        elif glance.leads:
            case = "lead-penalty"
        elif glance.is_void:
            case = "void"
        else:
            case = "stake" if glance.stake else "clean"
        return note(f"cue.{case}", **self.facts())

    def name_for(self, move: int) -> str:
        glance = self.glance
        if move & glance.under:
            return "unload" if move & self.scoring else "discard" if glance.is_void else "duck"
        takers = self.takers(move).bit_count()
        if glance.is_last or not (takers or glance.is_void):
            return "swallow" if glance.stake or move & self.scoring else "clean"
        is_likely = 2 * takers < size(glance.out & suit_of(move))
        if is_likely and (glance.leads or glance.under):
            return "early"
        return "exit" if glance.leads else "pass-on"

    def in_this_trick(self, trick: Trick) -> Iterator[Event]:
        stake, own = self.glance.stake, trick.card & self.scoring
        if trick.taker != self.seat:
            return
        if stake:
            yield bad("takes-stake", 2.0, stake)
        elif own:
            yield bad("takes-own", 2.0, own)
        elif trick.cards & self.scoring:
            yield bad("dumped-on", 2.0, trick.card)

    def in_sequel(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        if now.taker != self.seat:
            return
        for trick in later:
            if trick.led or trick.taker != self.seat:
                break
            if trick.cards & self.scoring:
                yield bad("stuck-on-lead", 1.3)

    def of_kept_card(self, trick: Trick) -> Iterator[Event]:
        is_costly = trick.cards & self.scoring
        if trick.taker == self.seat:
            if is_costly:
                yield bad("kept-takes", 1.0, trick.card)
        elif not trick.led and self.position.unplayed() & self.scoring:
            yield good("kept-exits", 0.35, trick.card)
        elif is_costly & ~trick.card and trick.card & trick.led:
            yield good("kept-ducks", 0.45, trick.card)

    def still_taken(self, end: Position) -> int:
        """How many more penalty cards the mover has taken by the end."""
        assert isinstance(end, TrickPosition)
        return size(end.taken[self.seat] & ~self.position.taken[self.seat] & self.scoring)
