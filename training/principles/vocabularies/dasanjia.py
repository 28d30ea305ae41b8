"""What a 打三家 player might look at, and the kinds of move that he might have in mind."""

from collections.abc import Callable
from functools import partial
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

from tutor.games.dasanjia.playbook import cues, plays
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import SHOULDERING, TAKE
from tutor.rules.bits import size

GLANCE = Glance


def _functions(module: ModuleType) -> dict[str, Callable[[Glance], Any]]:
    found = getmembers(module, isfunction)
    return {name: each for name, each in found if each.__module__ == module.__name__ and name[0] != "_"}


def _fewest(glance: Glance, seats: list[int]) -> int:
    return min((glance.counts[seat] for seat in seats), default=99)


def _at_least(measure: Callable[[Glance], int], least: int, glance: Glance) -> bool:
    return measure(glance) >= least


MEASURES: dict[str, tuple[Callable[[Glance], int], range]] = {
    "rank on the table": (lambda g: g.position.top_rank, range(4, 14)),
    "owner's cards": (lambda g: g.counts[g.position.owner], range(1, 6)),
    "next player's cards": (lambda g: g.counts[g.next], range(2, 5)),
    "shortest opponent": (lambda g: _fewest(g, g.opponents), range(2, 6)),
    "shortest partner": (lambda g: _fewest(g, g.partners), range(2, 6)),
    "players out": (lambda g: g.position.finished, range(1, 4)),
    "plays": (lambda g: len(g.sets), range(2, 7)),
    "big cards": (lambda g: size(g.big), range(1, 4)),
    "low plays": (lambda g: len(g.low), range(1, 5)),
    "lone cards": (lambda g: len(g.lone), range(1, 5)),
    "shortfall": (lambda g: g.shortfall, range(4)),
}
CUES = {name: cue for name, cue in _functions(cues).items() if cue is not cues.ward} | {
    f"{name} >= {least}": partial(_at_least, measure, least)
    for name, (measure, steps) in MEASURES.items()
    for least in steps
}
KINDS = _functions(plays) | {
    "go out": Glance.going_out,
    "take": lambda g: TAKE if g.position.phase == SHOULDERING else None,
}
DEFAULTS = ("go out", "cheapest_small", "let_go", "lowest", "after_tribute", "take")
