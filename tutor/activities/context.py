"""All that an activity needs from outside."""

from random import Random
from typing import NamedTuple

from tutor.activities.adviser import Adviser
from tutor.activities.coach import Coach
from tutor.activities.requests import Outbox
from tutor.course.library import Library
from tutor.progress.store import Store
from tutor.table.layout import Settings


class Context(NamedTuple):
    store: Store
    settings: Settings
    library: Library
    rng: Random
    coach: Coach
    adviser: Adviser
    outbox: Outbox
