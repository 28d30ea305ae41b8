"""What a 打三家 player would say of a position, and of how it went on."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.coach.tactics import names_for
from tutor.games.dasanjia.happenings import Happenings
from tutor.games.dasanjia.playbook.glance import QUEEN, DasanjiaGlance
from tutor.games.dasanjia.pointing import Pointer
from tutor.games.dasanjia.rules.position import (
    GIVING,
    LEAD,
    NAMING,
    PASS,
    PLAYING,
    SHOULDERING,
    DasanjiaPosition,
)
from tutor.games.dasanjia.rules.sets import rank_of
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.view import View

SIDE_EFFECT = 0.3


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-dasanjia.{key}", **facts)


class DasanjiaReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.table = Reading(view)
        self.position = self.table.position
        self.glance = DasanjiaGlance(view.position)
        self.happenings = Happenings(self.glance)

    def cue(self) -> Note:
        table, position = self.table, self.position
        if position.phase == GIVING:
            side = "partner" if table.is_partner(self.glance.payer) else "opponent"
            return _note(f"cue.give-{side}", seat=Seat(self.glance.payer))
        if position.phase == NAMING:
            return _note("cue.name", cards=self.names(ranks_in(self.hand)[0]))
        ward = position.headwind() if position.phase == SHOULDERING else table.ward()
        if ward is not None:
            marks = position.house.marks
            return _note("cue.ting", own=marks[self.seat], seat=Seat(ward), marks=marks[ward])
        if position.headwind() == self.seat:
            return _note("cue.headwind", plays=len(ranks_in(self.hand)), more=4 - position.finished)
        for seat in table.others:
            if position.top_count <= table.count(seat) <= max(2, position.top_count):
                side = "partner" if table.is_partner(seat) else "next" if seat == table.next else "opponent"
                return _note(f"cue.short-{side}", seat=Seat(seat), left=table.count(seat))
        if position.top:
            side = "partner" if table.is_partner(position.owner) else "opponent"
            return _note(f"cue.top-{side}", top=self.names(position.top), owner=Seat(position.owner))
        return _note(
            "cue.lead", plays=len(ranks_in(self.hand)), seat=Seat(table.next), left=table.count(table.next)
        )

    def tactic(self, move: int) -> str:
        is_play = move in self.table.plays and self.position.phase == PLAYING
        if is_play and len(ranks_in(self.hand & ~move)) == 1 and self.table.is_unbeatable(move):
            return f"advice-dasanjia.{'escape' if self.position.headwind() == self.seat else 'control'}"
        return f"advice-dasanjia.{names_for(self.table, move)[0]}"

    def events(self, layout: Position, moves: Sequence[int]) -> Iterable[Event]:
        assert isinstance(layout, DasanjiaPosition)
        return self.happenings.on_the_way(layout, moves)

    def outcomes(self, end: Position) -> Iterable[Event]:
        assert isinstance(end, DasanjiaPosition)
        return self.happenings.at_the_end(end)

    def weight(self, event: Event, best: int, other: int) -> float:
        """What becomes of a card is the reason only if it is the card in question."""
        played, rejected = self.position.spends(best), self.position.spends(other)
        big = self.glance.big
        match event.name:
            case "stuck":
                is_raised = self.glance.follows and 0 < rejected < played
                is_hard_to_shed = rank_of(played) <= QUEEN or size(played) > 1
                applies = event.cards == played and is_hard_to_shed and not (is_raised or rejected & big)
            case "regains":
                applies = rank_of(event.cards) == rank_of(rejected)
            case "overtaken":
                applies = not played & big or rank_of(played) > rank_of(rejected)
            case "breaks":
                applies = not (played and self.glance.splits(played))
            case _:
                # Beside a big card spent too soon, who slips a card in is a side effect.
                is_side_effect = (
                    event.name.endswith(("slips", "forced-high")) and rejected & big and not played & big
                )
                return event.weight * (SIDE_EFFECT if is_side_effect and self.glance.follows else 1)
        return event.weight if applies else 0

    def alike(self, move: int, other: int) -> bool:
        big = self.glance.big
        return size(move) == size(other) and bool(move & big) == bool(other & big)

    def tell(self, event: Event, how: Note) -> Note:
        return Note(event.key, who=self.glance.who(event.seat), cards=self.names(event.cards), how=how)

    def doing(self, move: int) -> Note:
        if self.position.phase == NAMING:
            leader = move ^ LEAD
            return _note("naming.self" if leader == self.seat else "naming.partner", seat=Seat(leader))
        return super().doing(move)

    def going_out(self) -> int | None:
        return self.glance.going_out()

    def if_out(self) -> Note:
        after = self.position.copy()
        assert isinstance(after, DasanjiaPosition)
        after.play(self.hand)
        if after.is_swept():
            return _note("if-out.sweep")
        if after.finished < 4 and self.glance.is_opponent(after.headwind()):
            # Where 顶风 lands is then no reason to wait, though what becomes of the lead may be.
            while after.top:
                after.play(PASS)
            return _note("if-out.lead", who=self.glance.who(after.turn))
        case = (
            "ends"
            if after.finished == 4
            else "stays"
            if after.headwind() == self.glance.headwind
            else "moves"
        )
        return _note(f"if-out.{case}", who=self.glance.who(after.headwind()))

    def point(self, best: int, other: int, events: Sequence[Event]) -> Note | None:
        return Pointer(self.glance, best, other, events).point()

    def fits(self, principle: str, best: int, other: int, events: Sequence[Event]) -> bool:
        return Pointer(self.glance, best, other, events).fits(principle)


REASONS = DasanjiaReasons
