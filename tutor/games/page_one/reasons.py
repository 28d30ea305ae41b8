"""What a 第一张 player would say of a position, and of how it went on."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.page_one.happenings import HIGH_CARDS, Happenings
from tutor.games.page_one.playbook.glance import PageOneGlance
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.rules.bits import size
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import JOKER, suit_name, suit_of
from tutor.rules.view import View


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
        facts = {"cards": self.names(event.cards), "suit": suit_name(event.cards)} if event.cards else {}
        return Note(event.key, seat=Seat(event.seat), how=how, **facts)

    def alike(self, move: int, other: int) -> bool:
        """Near the end, each card has a part of its own."""
        cards, glance = move | other, self.glance
        if move == other or glance.count <= 3 or cards & ~suit_of(move):
            return move == other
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
                return _note("special.short", seat=Seat(event.seat), left=self.glance.left(event.seat))
        return None


REASONS = PageOneReasons
