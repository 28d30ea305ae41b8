"""How well one thing is remembered, and when it should come back. FSRS does the scheduling."""

import json
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

lazy from fsrs import Card, Rating, Scheduler, State

DAY = 86_400.0
SOON = timedelta(minutes=10)  # a miss comes back before the learner leaves; a right answer waits for days
RECENT = 8  # answers that count towards mastery
SURE = 3  # right answers that it takes to rule out luck
LASTING = 21.0  # days of stability at which a skill is fully known


class Memory(NamedTuple):
    asked: int = 0
    correct: int = 0
    recent: str = ""  # the latest answers, oldest first: "1" for right and "0" for wrong
    last: float = 0.0
    due: float = 0.0
    # FSRS's own state.
    state: int = 1
    stability: float = 0.0
    difficulty: float = 0.0

    @classmethod
    def read(cls, text: str) -> Memory:
        """Raises `ValueError` for anything that `write` could not have made."""
        match json.loads(text):
            case [
                int(),
                int(),
                str(recent),
                float(last),
                float(due),
                1 | 2 | 3,
                float(days),
                float(hard),
            ] as row:
                times_fit = 0 <= last <= due < 1e11
                answers_fit = recent and not recent.strip("01")
                fsrs_fits = 0 < days < 1e9 and 1 <= hard <= 10  # FSRS divides by one and bounds the other
                if times_fit and answers_fit and fsrs_fits:
                    return cls(*row)
        raise ValueError(text)

    def write(self) -> str:
        return json.dumps(self)

    def after(self, right: bool, now: float) -> Memory:
        rating = Rating.Good if right else Rating.Again
        card, _ = _scheduler().review_card(self._card(now), rating, _moment(now))
        assert card.stability and card.difficulty
        recent = (self.recent + str(int(right)))[-RECENT:]
        days = (card.due - _moment(now)).days
        due = start_of_day(now, days) if days else card.due.timestamp()
        schedule = (due, int(card.state), float(card.stability), float(card.difficulty))
        return Memory(self.asked + 1, self.correct + right, recent, float(now), *schedule)

    def is_due(self, now: float) -> bool:
        # An answer dated in the future means that the clock was set back, so its due date says nothing.
        if self.last > now + DAY:
            return True
        if self.due - self.last <= SOON.total_seconds() + 1:
            return bool(self.asked) and self.due <= now
        # By dates, since it may have been stored with an hour, or in another time zone.
        return self._days_ago(now) > 0 and _days_between(self.due, now) >= 0

    def _days_ago(self, now: float) -> int:
        return max(0, _days_between(self.last, now))

    def mastery(self, now: float) -> float:
        """From 0 to 1: recent accuracy, times the chance of recall now, times how long it has lasted."""
        if not self.asked:
            return 0.0
        accuracy = self.recent.count("1") / max(len(self.recent), SURE)
        recall = _scheduler().get_card_retrievability(self._card(now), _moment(now))
        # How long it has lasted weighs little, so that a skill learnt today can already count as solid.
        lasted = min(1.0, self.stability / LASTING)
        return accuracy * recall * (0.7 + 0.3 * lasted)

    def _card(self, now: float) -> Card:
        if not self.asked:
            return Card(0, due=_moment(now))
        state = State(self.state)
        step = None if state is State.Review else 0
        # FSRS counts spans of 24 hours, by which yesterday evening would be today.
        last = _moment(now) - timedelta(self._days_ago(now))
        return Card(0, state, step, self.stability, self.difficulty, _moment(self.due), last)


def start_of_day(now: float, days_on: int = 0) -> float:
    """The learner's midnight, which a change of the clocks may put 23 or 25 hours from the last."""
    return datetime.combine(date.fromtimestamp(now) + timedelta(days_on), time()).timestamp()


def _days_between(earlier: float, later: float) -> int:
    return (date.fromtimestamp(later) - date.fromtimestamp(earlier)).days


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@cache
def _scheduler() -> Scheduler:
    soon = [SOON]
    return Scheduler(learning_steps=soon, relearning_steps=soon, maximum_interval=365, enable_fuzzing=False)
