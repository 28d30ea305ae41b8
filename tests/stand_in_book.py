"""A playbook of two principles for 打三家, so that tests need not change with the real one."""

from pathlib import Path

from tutor.coach.playbook import Glance, Playbook, Principle
from tutor.coach.worths import Worth
from tutor.core.notes import Note
from tutor.core.paths import find_assets
from tutor.words.catalogue import has_key

WORTHS = {"block": Worth(uses=0.4, gain=0.62, error=0.05), "cheap": Worth(uses=3.0, gain=0.01, error=0.02)}


class StandIn(Playbook):
    def name(self, id):
        return Note(f"stand-in.{id}")

    def part(self, id, part):
        return Note(f"stand-in.{id}.{part}")

    def situation(self, id, position):
        return self.part(id, "here")


def one_card_left(glance):
    return any(glance.position.counts[seat] == 1 for seat in range(6) if seat != glance.seat)


BOOK = StandIn(
    "dasanjia",
    Glance,
    (
        Principle("block", (one_card_left,), lambda glance: max(glance.moves)),
        Principle("cheap", (), lambda glance: glance.moves[0]),
    ),
)


def is_its_key(key):
    return key.startswith("stand-in.") and has_key(key)


def with_its_words(name):
    own = Path(__file__).parent / "stand_in" / name
    return find_assets(name) + [own] * own.exists()
