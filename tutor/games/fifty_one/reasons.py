"""What a 51 player would say of a position, and of how it went on."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.fifty_one.happenings import Happenings
from tutor.games.fifty_one.playbook.glance import FiftyOneGlance, highs, holding, strength, suited
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP, SWEEP, FiftyOnePosition, taken_by
from tutor.games.fifty_one.rules.values import PERFECT, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import suit_of
from tutor.rules.view import View

FAR_OFF = 2  # high cards of a suit, seen in a hand that is probably not yet worth much


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-fifty-one.{key}", **facts)


class FiftyOneReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.glance = FiftyOneGlance(view.position)
        self.position = self.glance.position
        self.happenings = Happenings(self.glance)

    def cue(self) -> Note:
        glance, position = self.glance, self.position
        if glance.is_last_turn:
            return _note("cue.last", seat=Seat(position.caller), total=glance.now)
        if 0 < glance.now < position.call_from and glance.is_free:
            return _note("cue.short", least=position.call_from, total=glance.now)
        if glance.now:
            return _note("cue.made" if glance.is_free else "cue.must-swap", total=glance.now)
        return _note("cue.building", **holding(glance.own))

    def tactic(self, move: int) -> str:
        return f"advice-fifty-one.{self._tactic(move)}"

    def _tactic(self, move: int) -> str:
        glance, after = self.glance, self.position.hand_after(move)
        if move & (CALL | PASS | SWEEP):
            return "call" if move & CALL else "stand" if move & PASS else "sweep"
        if value(after) == PERFECT:
            return "stop"
        if value(after) > glance.now:
            return "raise" if glance.now else "complete"
        if glance.now:
            return "give-way"
        cards = suited(after)
        if not glance.is_last_turn and (size(cards) > size(glance.own) or points(cards) > points(glance.own)):
            return "collect"
        collectors = (seat for seat in glance.rivals if size(glance.taken(seat)) >= 2)
        return "deny" if any(after & ~self.hand & glance.wanted(seat) for seat in collectors) else "wait"

    def events(self, layout: Position, moves: Sequence[int]) -> Iterable[Event]:
        assert isinstance(layout, FiftyOnePosition)
        return self.happenings.on_the_way(layout, moves)

    def outcomes(self, end: Position) -> Iterable[Event]:
        assert isinstance(end, FiftyOnePosition)
        return self.happenings.at_the_end(end)

    def tell(self, event: Event, how: Note) -> Note:
        facts = holding(event.cards) if event.cards else {}
        return Note(event.key, seat=Seat(event.seat), how=how, **facts)

    def weight(self, event: Event, best: int, other: int) -> float:
        """Points or high cards are no reason, unless the better move leaves more of them."""
        glance = self.glance
        better, worse = self.position.hand_after(best), self.position.hand_after(other)
        scores_more = value(better) > value(worse)
        has_more_highs = highs(better) > highs(worse)
        match event.name:
            case "completes" | "raises" | "lowers" | "breaks":
                counts = scores_more
            case "builds" | "sets-back":
                counts = has_more_highs
            case "lengthens" | "shortens" | "idles":
                counts = strength(suited(better)) > strength(suited(worse))
            case "misses":
                counts = value(better) == glance.reach > glance.now or has_more_highs
            case "forced-down":
                counts = value(better) >= glance.now
            case _:
                counts = True
        return event.weight if counts else 0

    def alike(self, move: int, other: int) -> bool:
        return taken_by(move) == taken_by(other) if move & other & SWAP else move == other

    def special(self, events: Sequence[Event]) -> Note | None:
        glance, shown = self.glance, self.position.shown
        nearest = max(glance.rivals, key=lambda seat: strength(glance.taken(seat)))
        for event in events:
            if event.seat != NOBODY and (cards := shown[event.seat] & suit_of(event.cards)):
                return _note("special.collector", seat=Seat(event.seat), **holding(cards))
            if event.name == "call-beaten" and highs(shown[nearest]) > 1:
                return _note("special.collector", seat=Seat(nearest), **holding(glance.taken(nearest)))
            if event.name == "call-holds" and highs(shown[nearest]) <= FAR_OFF:
                return _note("special.far-off", count=highs(shown[nearest]))
            if event.name == "builds":
                return _note("special.high-cards")
            if event.name == "finds" and not glance.adds_high:
                return _note("special.poor-table")
            if event.name in ("sets-back", "shortens", "idles"):
                return _note("special.own", **holding(glance.own))
        return None


REASONS = FiftyOneReasons
