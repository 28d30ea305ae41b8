"""Big mistakes from coached play that have come due."""

from contextlib import suppress
from typing import NamedTuple

from tutor.errors import TutorError
from tutor.progress.store import Store
from tutor.progress.store.repeats import Repeat
from tutor.rules.deal import Deal
from tutor.rules.records import loads

AT_A_TIME = 5


class Mistake(NamedTuple):
    repeat: Repeat
    deal: Deal  # just before the move


def due_mistakes(store: Store) -> list[Mistake]:
    """Any whose record no longer replays to that seat's turn is forgotten."""
    mistakes = []
    for repeat in store.due_repeats(AT_A_TIME, "mistake"):
        with suppress(TutorError):
            deal = loads(repeat.item)
            if deal.to_move == repeat.seat and not deal.position.unseen:
                mistakes.append(Mistake(repeat, deal))
                continue
        store.drop_repeat(repeat)
    return mistakes
