"""Stepping through a deal, finished or not, with the coach's grades."""

from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.asides import AboutPartner, Asides
from tutor.activities.coach import Cancel, cause_of
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent, Leap, Play
from tutor.activities.replay import Timeline
from tutor.activities.requests import Go, Signal, TryAgain
from tutor.advice.reviews import Grader, Task
from tutor.coach.citing import principle_at
from tutor.coach.review import Review
from tutor.coach.story import Line, story
from tutor.coach.teamwork import partners_steps
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.rules.deal import Deal


class Phase(Enum):
    GRADING = auto()


class Graded(NamedTuple):
    review: Review
    story: list[Line]


class Refused(NamedTuple):
    cause: Note


class Reviewing(Activity):
    def __init__(self, context: Context, deal: Deal, seats: tuple[int, ...]) -> None:
        super().__init__(context)
        self.deal = deal
        self._cancels: list[Cancel] = []
        self._begin(seats)

    @property
    def review(self) -> Review | None:
        return self.state.review if isinstance(self.state, Graded) else None

    @property
    def take_away(self) -> str | None:
        """The principle that the story ends with."""
        lines = self.state.story if isinstance(self.state, Graded) else []
        return next((line.principle for line in lines if line.principle), None)

    @property
    def principle(self) -> str | None:
        if decision := self.grader.decisions.get(self.timeline.made):
            return principle_at(decision.view, decision.evaluation, decision.move)
        return self.asides.principle or self.take_away

    @property
    def can_retry(self) -> bool:
        # The bots cannot play hands that a record leaves out.
        return self.table.deal.to_move is not None and not self.table.deal.position.unseen

    @property
    def can_change_seat(self) -> bool:
        """Only once the deal is over, when the other hands are no secret."""
        return self.deal.to_move is None and not self.deal.setup.unseen

    def handle(self, intent: Intent) -> None:
        shown = self.table.deal
        if intent not in (Do.WHY_PARTNER, Do.OPEN_HANDS):
            self.asides.close()
        match intent:
            case Do.WHY_PARTNER:
                self._to_partners_move()
            case Do.DRILL if self.take_away:
                self.outbox.put(Go(places.PrincipleDrills(self.deal.game.name, self.take_away)))
            case Leap(way):
                self._to_decision(way)
            case Do.NEXT_FAULT if self.review:
                self._to_fault(self.review)
            case Do.NEXT_SEAT if self.can_change_seat:
                self._begin(tuple((seat + 1) % self.deal.players for seat in self.table.seats))
            case Do.RETRY if self.can_retry:
                self.outbox.put(TryAgain(shown, shown))
            case Play(move) if self.can_retry and move in shown.codes:
                self.outbox.put(TryAgain(shown, shown.play(move)))
            case _:
                self.timeline.handle(intent)

    # Grading.

    def _begin(self, seats: tuple[int, ...]) -> None:
        self._stop_grading()
        self.state: Phase | Graded | Refused = Phase.GRADING
        self.timeline = Timeline(self.context, self.deal, seats)
        self.timeline.turn_to(self.timeline.last)  # where the summary is
        self.table = self.timeline.table
        self.asides = Asides(self.context, self.table)
        self.grader = Grader(self.deal, seats, self.context.adviser)
        try:
            self._cancels = [self._ask(task) for task in self.grader.tasks()]
        except TutorError as error:
            self._refuse(error)

    def _ask(self, task: Task) -> Cancel:
        take, hear = partial(self._take, task), partial(self._hear, task)
        return self.context.coach.ask(task.job, take, self._refuse, progress=hear, patient=True)

    def _hear(self, task: Task, share: float) -> None:
        task.hear(share)
        self.outbox.put(Signal.REDRAW)

    def _take(self, task: Task, answer: Any) -> None:
        task.take(answer)
        self._cancels += map(self._ask, self.grader.further_tasks())
        if review := self.grader.review():
            self.state = Graded(review, story(review))
        self.outbox.put(Signal.REDRAW)

    def _refuse(self, error: Exception) -> None:
        self._stop_grading()
        self.state = Refused(cause_of(error))
        self.outbox.put(Signal.REDRAW)

    def _stop_grading(self) -> None:
        while self._cancels:
            self._cancels.pop()()

    # Getting about.

    def _to_decision(self, way: int) -> None:
        """The next of the learner's decisions, round and round by way of the summary."""
        stops = [*(choice.step for choice in self.grader.choices), self.timeline.last]
        stop = self.timeline.next_stop(stops, way)
        if stop is None:
            stop = stops[::way][0]
        self.timeline.turn_to(stop)

    def _to_partners_move(self) -> None:
        """Asks about the one on the table, or else the one before, round and round."""
        steps = partners_steps(self.deal.view(*self.table.seats))
        if not steps:
            return
        step = self.timeline.made
        if step not in steps or isinstance(self.asides.question, AboutPartner):
            earlier = self.timeline.next_stop(steps, -1)
            step = steps[-1] if earlier is None else earlier
        self.timeline.turn_to(step)
        self.asides.ask_about(self.deal, step)

    def _to_fault(self, review: Review) -> None:
        """The worst first, and the summary after the least bad."""
        stops = [*(decision.step for decision in review.worst()), self.timeline.last]
        place = 0
        if self.timeline.made in stops:
            place = (stops.index(self.timeline.made) + 1) % len(stops)
        self.timeline.turn_to(stops[place])
