"""What a 51 player might look at, and the kinds of move that he might have in mind."""

from collections.abc import Callable
from functools import partial

from training.principles.decisions import Cue, Kind
from tutor.games.fifty_one.playbook.glance import FiftyOneGlance as Glance
from tutor.games.fifty_one.playbook.glance import richest_suit, suited
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP_ALL, SWEEP, swap, taken_by
from tutor.games.fifty_one.rules.values import PERFECT, points
from tutor.rules.bits import size
from tutor.rules.suits import JOKER, highest_rank, top

GLANCE = Glance


def if_legal(move: int, g: Glance) -> int | None:
    return move if move in g.moves else None


def raised(g: Glance) -> int:
    return g.value_after(g.raising) if g.raising else 0


def keeping(g: Glance) -> int:
    return max(g.swaps, key=g.points_after)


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
    "raised": (raised, (1, 30, 35, 40, 43, 45, 48)),
    "raise by": (lambda g: raised(g) - g.now, (2, 3, 5, 7)),
    "length": (lambda g: size(g.own), (3, 4)),
    "points": (lambda g: points(g.own), (20, 25, 30, 35)),
    "offered": (lambda g: points(top(g.table & (g.suit | JOKER))), (1, 4, 5, 6, 7, 8, 9, 10)),
    "building takes": (lambda g: points(taken_by(g.building)) if g.building else 0, (4, 5, 6, 7, 8, 9, 10)),
    "building adds": (lambda g: g.points_after(keeping(g)) - points(g.own), (1, 3, 4, 5, 6, 7, 8, 10)),
    "circuit": (lambda g: g.position.round, (2, 3, 4, 5, 6, 7, 9)),
    "players": (lambda g: g.position.players, (4, 5, 6)),
    "most taken": (lambda g: max(size(g.taken(seat)) for seat in g.rivals), (2, 3, 4, 5)),
    "most points taken": (lambda g: max(points(g.taken(seat)) for seat in g.rivals), (20, 25, 30, 35, 40)),
    "table's length": (lambda g: size(suited(g.table)), (3, 4)),
    "table's lead": (lambda g: points(suited(g.table)) - points(g.own), (1, 5, 10)),
}
CUES: dict[str, Cue] = {
    "free": lambda g: g.is_free,
    "last turn": lambda g: g.is_last_turn,
    "joker on table": lambda g: bool(g.table & JOKER),
    "outdone": lambda g: any(g.reach(seat) > g.now for seat in g.rivals),
    "suit shared": lambda g: any(g.wanted(seat) == g.suit and size(g.taken(seat)) > 1 for seat in g.rivals),
    "next's suit on table": lambda g: bool(g.table & g.wanted(g.rivals[0])),
    **{
        f"{name} >= {least}": partial(at_least, measure, least)
        for name, (measure, limits) in MEASURES.items()
        for least in limits
    },
}
KINDS: dict[str, Kind] = {
    "stop": lambda g: g.raising if raised(g) == PERFECT else None,
    "raise": lambda g: g.raising,
    "build": lambda g: g.building,
    "own suit": lambda g: g.towards(g.suit),
    "table's suit": lambda g: g.towards(richest_suit(g.table)),
    "keep": keeping,
    "deny": denying,
    "deny next": lambda g: taking(g, top(g.table & g.wanted(g.rivals[0]))),
    "take highest": lambda g: taking(g, top(highest_rank(g.table))),
    "all": partial(if_legal, SWAP_ALL),
    "sweep": partial(if_legal, SWEEP),
    "call": partial(if_legal, CALL),
    "last turn": lambda g: (g.raising or PASS) if g.is_last_turn else None,
}
DEFAULTS = ("keep",)
