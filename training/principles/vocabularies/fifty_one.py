"""What a 51 player might look at, and the kinds of move that he might have in mind."""

from collections.abc import Callable
from functools import partial

from training.principles.decisions import Cue, Kind
from tutor.games.fifty_one.playbook.glance import FiftyOneGlance as Glance
from tutor.games.fifty_one.playbook.glance import best_suit, highs, suited
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP_ALL, SWEEP, swap
from tutor.games.fifty_one.rules.values import PERFECT, points
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, highest_rank, top

GLANCE = Glance


def taking(g: Glance, card: int) -> int | None:
    """Takes a card, and keeps the hand's suit."""
    return swap(g.spare(g.suit), card) if card and not g.now else None


def denying(g: Glance) -> int | None:
    seats = sorted(g.rivals, key=lambda seat: -points(g.taken(seat)))
    return taking(g, next((card for seat in seats if (card := top(g.table & g.wanted(seat)))), 0))


def at_least(measure: Callable[[Glance], int], least: int, g: Glance) -> bool:
    return measure(g) >= least


MEASURES: dict[str, tuple[Callable[[Glance], int], tuple[int, ...]]] = {
    "score": (lambda g: g.now, (1, 30, 35, 38, 40, 42, 44, 45, 46, 47, 48, 49)),
    "reach": (lambda g: g.reach, (1, 30, 35, 40, 43, 45, 48)),
    "raise by": (lambda g: g.reach - g.now, (2, 3, 5, 7)),
    "length": (lambda g: size(g.own), (3, 4)),
    "high cards": (lambda g: highs(g.hand), (2, 3, 4)),
    "offered": (lambda g: points(top(g.table & (g.suit | JOKER))), (1, 4, 5, 6, 7, 8, 9, 10)),
    "circuit": (lambda g: g.position.round, (2, 3, 4, 5, 6, 7, 9)),
    "players": (lambda g: g.position.players, (4, 5, 6)),
    "most taken": (lambda g: max(size(g.taken(seat)) for seat in g.rivals), (2, 3, 4, 5)),
    "most points taken": (lambda g: max(points(g.taken(seat)) for seat in g.rivals), (20, 25, 30, 35, 40)),
    "table's high cards": (lambda g: highs(g.table), (2, 3, 4)),
    "table's lead in high cards": (lambda g: highs(g.table) - highs(g.hand), (1, 2)),
    "table's lead": (lambda g: points(suited(g.table)) - points(g.own), (1, 5, 10)),
}
CUES: dict[str, Cue] = {
    "free": lambda g: g.is_free,
    "last turn": lambda g: g.is_last_turn,
    "joker on table": lambda g: bool(g.table & JOKER),
    "adds high": lambda g: g.adds_high,
    "suit shared": lambda g: g.sharer != NOBODY,
    "next's suit on table": lambda g: bool(g.table & g.wanted(g.rivals[0])),
    **{
        f"{name} >= {least}": partial(at_least, measure, least)
        for name, (measure, limits) in MEASURES.items()
        for least in limits
    },
}
KINDS: dict[str, Kind] = {
    "stop": lambda g: g.raising if g.reach == PERFECT else None,
    "raise": lambda g: g.raising,
    "build": lambda g: g.building,
    "own suit": lambda g: g.towards(g.suit),
    "table's suit": lambda g: g.towards(best_suit(g.table)),
    "deny": denying,
    "deny next": lambda g: taking(g, top(g.table & g.wanted(g.rivals[0]))),
    "take highest": lambda g: taking(g, highest_rank(g.table)),
    "all": lambda g: g.if_legal(SWAP_ALL),
    "sweep": lambda g: g.if_legal(SWEEP),
    "call": lambda g: g.if_legal(CALL),
    "last turn": lambda g: (g.raising or PASS) if g.is_last_turn else None,
}
DEFAULTS = ("build",)
