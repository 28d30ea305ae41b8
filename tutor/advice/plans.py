"""`tutor.plan`: the plan for a hand, in words."""

from dataclasses import dataclass
from numbers import Integral

from tutor.advice import jobs
from tutor.advice.desk import Asker
from tutor.coach.beliefs import NoLayout
from tutor.coach.plans import has_plans
from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.notation.arguments import expect
from tutor.rules.deal import Deal, Move
from tutor.words import Words


@dataclass(frozen=True)
class HandPlan:
    seat: int
    winners: tuple[str, ...]  # sets of cards, written as moves are
    losers: tuple[str, ...]
    role: str
    move: Move | None  # the hint's, if it is the seat's turn
    then: Move | None  # the next hint's, if nobody beats `move`. None if somebody probably will
    order: tuple[str, ...]  # in which to lead the rest, roughly
    keep: tuple[str, ...]  # sets that serve better to beat others' than to be led
    text: str

    def __str__(self) -> str:
        return self.text


def why_no_plan(deal: Deal, seat: int) -> Note | None:
    if not has_plans(deal.game.name):
        return Note("team.no-plan.game", game=Note(f"common.game.{deal.game.name}"))
    if deal.to_move is None:
        return Note("advice.cannot.over")
    if not deal.position.counts[seat]:
        return Note("team.no-plan.out", seat=Seat(seat))
    if deal.position.hidden(seat):
        return Note("team.no-plan.unseen", seat=Seat(seat))
    return None


def plan(deal: Deal, seat: int | None, lang: str) -> HandPlan:
    if seat is None:
        seat = deal.to_move or 0
    expect("seat", seat, Integral)
    deal.check_seat(seat)
    seat = int(seat)
    if cause := why_no_plan(deal, seat):
        raise TutorError(cause)
    try:
        found = jobs.plan(jobs.Viewpoint.of(deal, [seat]), seat, None, Asker(bool, bool))
    except NoLayout:
        raise TutorError(Note("advice.cannot.no-layout")) from None
    words, write = Words(lang, seat), deal.game.write_move
    lines = [words.paragraph(found.aim), *map(words.say, (*found.cards, *found.steps))]
    return HandPlan(
        seat,
        winners=tuple(map(write, found.winners)),
        losers=tuple(map(write, found.losers)),
        role=found.role,
        move=None if found.move is None else Move(write(found.move)),
        then=None if found.then is None else Move(write(found.then)),
        order=tuple(map(write, found.order)),
        keep=tuple(map(write, found.keep)),
        text="\n".join(lines),
    )
