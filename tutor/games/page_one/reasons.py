"""What a 第一张 player would say of a position, and of how it went on."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.page_one.happenings import HIGH_CARDS, Happenings
from tutor.games.page_one.playbook.glance import SUITS, PageOneGlance, lowest_of
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import JOKER, suit_name, suit_of
from tutor.rules.view import View

FOR_THE_LEAD = ("take-lead", "keep-lead", "lead-out", "run-out")
MOST_OF_A_SUIT = 7


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-page-one.{key}", **facts)


class PageOneReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.glance = glance = PageOneGlance(view.position)
        self.position = glance.position
        self.happenings = Happenings(glance)
        self.must_block = glance.names_suit and glance.is_threatened

    def cue(self) -> Note:
        glance, position = self.glance, self.position
        if glance.count == 1:
            return _note("cue.last")
        if self.must_block:
            return _note("cue.threat", seat=Seat(glance.rival))
        if position.may_draw():
            return _note("cue.void", suit=suit_name(position.suit))
        if glance.count == 2:
            return _note("cue.two")
        if glance.names_suit:
            return _note("cue.set-suit" if position.played else "cue.lead", count=glance.count)
        case = "owner" if position.has_called(position.owner) else "follow"
        top = {"best": self.names(position.best), "owner": Seat(position.owner)}
        return _note(f"cue.{case}", later=len(glance.later), **top)

    def tactic(self, move: int) -> str:
        return f"advice-page-one.{self._tactic(move)}"

    def _tactic(self, move: int) -> str:
        glance, card = self.glance, self.position.spends(move)
        if move & DRAW:
            return "draw"
        if card == self.hand:
            return "go-out"
        if self.position.forgets_call(move):
            return "call"
        if card == JOKER:
            return "joker"
        if self.must_block:
            return "block"
        higher = size(glance.higher(card))
        may_hold = not glance.later or not higher or 2 * higher < size(glance.out & suit_of(card))
        return "win" if card & glance.winners and may_hold else "shed"

    def events(self, layout: Position, moves: Sequence[int]) -> Iterable[Event]:
        assert isinstance(layout, PageOnePosition)
        return self.happenings.on_the_way(layout, moves)

    def outcomes(self, end: Position) -> Iterable[Event]:
        assert isinstance(end, PageOnePosition)
        return self.happenings.at_the_end(end)

    def tell(self, event: Event, how: Note) -> Note:
        suit = suit_name(event.cards) if event.cards & ~JOKER else ""
        return Note(event.key, seat=Seat(event.seat), cards=self.names(event.cards), suit=suit, how=how)

    def weight(self, event: Event, best: int, other: int) -> float:
        """An event is a reason only where the two cards differ in what brings it about."""
        better, worse, winners = self.position.spends(best), self.position.spends(other), self.glance.winners
        match event.name:
            case "regains" | "finishes":
                counts = event.cards == worse
            case "forces-draw":
                is_aimed = self.glance.left(event.seat) <= 3 or self.glance.lacks(event.seat) & event.cards
                counts = bool(is_aimed) and suit_of(better) != suit_of(worse)
            case "runs-short":
                counts = suit_of(better) != suit_of(worse)
            case "draws-next":
                counts = bool((better | worse) & (winners | JOKER))
            case _:
                counts = True
        return event.weight if counts else 0

    def alike(self, move: int, other: int) -> bool:
        glance, cards = self.glance, (move | other) & ~CALL
        if cards & ~suit_of(move):
            return move == other
        if self.must_block:
            return True  # the suit is the point
        if glance.count <= 3:
            return move == other  # each card has a part of its own
        return all(cards & kind in (0, cards) for kind in (glance.winners, HIGH_CARDS))

    def doing(self, move: int) -> Note:
        if self.position.forgets_call(move):
            return _note("doing.silent", cards=self.names(move))
        return super().doing(move & ~CALL)

    def special(self, events: Sequence[Event]) -> Note | None:
        for event in events:
            if event.name == "fouls":
                return _note("special.call")
            if event.seat != NOBODY:
                return self._of_rival(event)
            if event.name == "runs-short":
                return _note("special.few", suit=suit_name(event.cards), count=size(self.hand & event.cards))
            if event.name in FOR_THE_LEAD:
                return self._of_high_cards()
            if event.name in ("regains", "finishes") and self.glance.count > 2:
                return _note("special.early", count=self.glance.count)
        return None

    def _of_rival(self, event: Event) -> Note:
        glance, seat = self.glance, event.seat
        facts = {"seat": Seat(seat), "left": glance.left(seat)}
        if event.name in ("forces-draw", "out-on-it") and glance.names_suit:
            suits = event.cards or glance.cards
            if voids := tuple(suit_name(suit) for suit in SUITS if suit & suits & glance.lacks(seat)):
                return _note("special.void", suits=voids, **facts)
            if glance.seen(event.cards) >= MOST_OF_A_SUIT:
                return _note("special.seen", suit=suit_name(suits), count=glance.seen(suits), **facts)
        return _note("special.short", **facts)

    def _of_high_cards(self) -> Note | None:
        """Why the lead is worth a fight."""
        glance, high = self.glance, self.hand & HIGH_CARDS
        if glance.count == 2:
            low = lowest_of(self.hand)
            is_master = low & glance.winners and not glance.higher(low)
            return _note("special.master", cards=self.names(low), suit=suit_name(low)) if is_master else None
        if 2 * size(high) >= glance.count:
            return _note("special.strong", cards=self.names(high))
        return _note("special.close", count=glance.count) if glance.count <= 4 else None


REASONS = PageOneReasons
