"""What the coach is asked besides hints: the plan for the hand, and why a partner played as he did."""

from functools import partial
from typing import NamedTuple

from tutor.activities.coach import Cancel, cause_of
from tutor.activities.context import Context
from tutor.activities.requests import Signal
from tutor.activities.table import Table
from tutor.advice import jobs
from tutor.advice.desk import Job
from tutor.advice.plans import why_no_plan
from tutor.advice.reviews import last_move
from tutor.coach.citing import principle_named
from tutor.coach.plans import Plan, has_plans
from tutor.coach.teamwork import partners_of, partners_steps
from tutor.core.notes import Note
from tutor.rules.deal import Deal


class ForPlan(NamedTuple):
    seat: int


class AboutPartner(NamedTuple):
    step: int  # how many moves came before his
    seat: int
    move: int
    own_view: bool  # whether the answer comes from his hand, and is no guess


type Answer = Plan | tuple[Note, ...]


class Asides:
    """A part of an activity with a table. It holds one question at a time."""

    def __init__(self, context: Context, table: Table) -> None:
        self.context = context
        self.table = table
        self.question: ForPlan | AboutPartner | None = None
        self.answer: Answer | None = None
        self.refusal: Note | None = None  # why there is no answer
        self._cancel: Cancel | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.question or self.refusal)

    @property
    def offers_plan(self) -> bool:
        return has_plans(self.table.deal.game.name) and self.table.deal.to_move is not None

    @property
    def offers_partner(self) -> bool:
        return bool(partners_of(self.table.deal.view(*self.table.seats)))

    @property
    def principle(self) -> str | None:
        notes = self.answer if isinstance(self.answer, tuple) else ()
        return principle_named(self.table.deal.game.name, notes) if notes else None

    def close(self) -> None:
        if self._cancel:
            self._cancel()
        self.question = self.answer = self.refusal = self._cancel = None

    def toggle_plan(self) -> None:
        was_open = isinstance(self.question, ForPlan)
        self.close()
        if was_open:
            return
        deal, seats = self.table.deal, self.table.seats
        holding = (seat for seat in (self.table.holder, *seats) if deal.position.counts[seat])
        seat = next(holding, self.table.holder)
        self.question = ForPlan(seat)
        self.refusal = why_no_plan(deal, seat)
        if not self.refusal:
            point = jobs.Viewpoint.of(deal, seats)
            known = self.context.adviser.recall(point) if deal.to_move == seat else None
            self._ask(partial(jobs.plan, point, seat, known.best if known else None))

    def ask_about_partner(self) -> None:
        """About the latest move of a partner's; asked again, about the one before, until there is none."""
        deal, asked = self.table.deal, self.question
        steps = partners_steps(deal.view(*self.table.seats))
        earlier = [step for step in steps if not isinstance(asked, AboutPartner) or step < asked.step]
        was_refused = self.refusal and not asked
        self.close()
        if earlier:
            self.ask_about(deal, earlier[-1])
        elif not steps and not was_refused:
            self.refusal = Note("team.no-move")

    def ask_about(self, deal: Deal, step: int) -> None:
        """With all that the learner knows of `deal`. Only its end lays a partner's hand open."""
        self.close()
        before, after = deal.history()[step : step + 2]
        seat = before.position.turn
        if deal.to_move is None and not before.position.hidden(seat):
            move = last_move(after)
            self.question = AboutPartner(step, seat, move, own_view=True)
            self._ask(partial(jobs.own_reason, jobs.Viewpoint.of(before), move))
        else:
            seen = after.view(*self.table.seats).move
            assert seen is not None
            self.question = AboutPartner(step, seat, seen, own_view=False)
            self._ask(partial(jobs.likely_reason, jobs.Viewpoint.of(deal, self.table.seats), step))

    def _ask(self, job: Job[Answer]) -> None:
        self._cancel = self.context.coach.ask(job, self._answered, self._failed)

    def _answered(self, answer: Answer) -> None:
        self.answer = answer
        self.context.outbox.put(Signal.REDRAW)

    def _failed(self, error: Exception) -> None:
        self.refusal = cause_of(error)
        self.context.outbox.put(Signal.REDRAW)
