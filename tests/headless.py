"""Runs activities with no screen, and a coach that answers only when it is told to."""

import pickle
from random import Random

from tutor.activities.adviser import Adviser
from tutor.activities.context import Context
from tutor.activities.intents import Do
from tutor.activities.requests import Go, Outbox
from tutor.advice.desk import Asker
from tutor.course.library import shipped
from tutor.rules.records import from_keys

# Seat 0 is Headwind. Leading the 4 lets Seat 3 out; the 3 and then the 4 escapes.
ENDING = {"game": "dasanjia", "hands": ["4 3", "", "", "9", "", "K"], "out": [1, 2, 4], "lead": 0}
SETTINGS = {"pace": "instant", "forced": "ask", "warn": "off", "counter": "on", "tally": "strokes"}


def ending(*moves):
    return from_keys(ENDING | {"moves": list(moves)})


class PatientCoach:
    runs_apart = False

    def __init__(self):
        self.waiting = {}
        self.asked = []  # every job's function
        self.progress = None  # the latest job's
        self.working = False

    def ask(self, job, answered, failed=None, *, progress=None, patient=False):
        number = len(self.asked)
        self.asked.append(job.func)
        self.progress = progress
        self.waiting[number] = job, answered, failed
        return lambda: self.waiting.pop(number, None)

    def answer(self):
        """Does every job, those that the answers lead to among them."""
        while self.waiting:
            self.answer_one()

    def answer_one(self):
        job, answered, failed = self.waiting.pop(next(iter(self.waiting)))
        self.working = True
        try:
            answer = _piped(_piped(job)(Asker(bool, lambda share: None)))
        except Exception as error:
            if failed is None:
                raise
            failed(error)
            return
        finally:
            self.working = False
        answered(answer)


def _piped(thing):
    """As it would reach another process."""
    return pickle.loads(pickle.dumps(thing))


def new_context(store, **settings):
    return Context(store, SETTINGS | settings, shipped(), Random(1), PatientCoach(), Adviser(), Outbox())


def settle(activity):
    """Lets the coach answer and the clock run, until the learner is awaited."""
    activity.context.coach.answer()
    while activity.current.delay() is not None:
        activity.send(Do.GO_ON)
        activity.context.coach.answer()


def do(activity, *intents):
    for intent in intents:
        activity.send(intent)
        settle(activity)


def places_asked(activity):
    return [request.place for request in activity.outbox.take() if isinstance(request, Go)]


def a_year_later(store):
    later = store.clock() + 365 * 86400
    store.clock = lambda: later
