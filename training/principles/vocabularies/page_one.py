"""What a 第一张 player might look at, and the kinds of move that he might have in mind."""

from collections.abc import Callable
from functools import partial

from training.principles.decisions import Cue, Kind
from tutor.games.page_one.playbook.glance import SUITS, highest_of, lowest_of
from tutor.games.page_one.playbook.glance import PageOneGlance as Glance
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import ACES, JACKS, JOKER, KINGS, QUEENS, top

GLANCE = Glance
HIGH = JACKS | QUEENS | KINGS | ACES


def fewest(g: Glance) -> int:
    return min(map(g.left, g.others))


def rival_cards(g: Glance) -> int:
    return g.left(g.rival) if g.later else 99


def owner_cards(g: Glance) -> int:
    return 99 if g.position.owner == NOBODY else g.left(g.position.owner)


def suits_held(g: Glance) -> int:
    return sum(bool(g.hand & suit) for suit in SUITS)


def bosses(g: Glance) -> int:
    """Each suit's best card, where no card still out beats it."""
    return sum(card for suit in SUITS if (card := top(g.winners & suit)) and not g.higher(card))


def shortest(g: Glance) -> int:
    least = min((size(g.cards & suit) for suit in SUITS if g.cards & suit), default=0)
    return sum(g.cards & suit for suit in SUITS if size(g.cards & suit) == least)


def lacked(g: Glance) -> int:
    return g.cards & g.lacks(g.rival) if g.later else 0


def lacked_by_any(g: Glance) -> int:
    return next((cards for seat in sorted(g.later, key=g.left) if (cards := g.cards & g.lacks(seat))), 0)


def at_most(measure: Callable[[Glance], int], most: int, g: Glance) -> bool:
    return measure(g) <= most


MEASURES: dict[str, tuple[Callable[[Glance], int], tuple[int, ...]]] = {
    "cards": (lambda g: g.count, (2, 3, 4, 5, 6, 8)),
    "fewest": (fewest, (1, 2, 3)),
    "rival": (rival_cards, (1, 2, 3)),
    "owner": (owner_cards, (1, 2, 3)),
    "later": (lambda g: len(g.later), (0, 1, 2)),
    "suits": (suits_held, (1, 2, 3)),
    "high cards": (lambda g: size(g.hand & (HIGH | JOKER)), (0, 1, 2)),
    "low cards": (lambda g: size(g.hand & ~(HIGH | JOKER)), (1, 2)),
}
CUES: dict[str, Cue] = {
    "names suit": lambda g: g.names_suit,
    "leads": lambda g: not g.position.played,
    "void": lambda g: g.position.may_draw(),
    "has joker": lambda g: bool(g.hand & JOKER),
    "can beat": lambda g: bool(g.winners),
    "can beat high": lambda g: bool(g.winners & HIGH),
    "has king or better": lambda g: bool(g.hand & (KINGS | ACES | JOKER)),
    "has boss": lambda g: bool(bosses(g)),
    "ahead": lambda g: g.count <= fewest(g),
    "next has one": lambda g: bool(g.later) and g.left(g.later[0]) == 1,
    **{
        f"{name} <= {most}": partial(at_most, measure, most)
        for name, (measure, limits) in MEASURES.items()
        for most in limits
    },
}


def picked(end: Callable[[int], int], among: Callable[[Glance], int], g: Glance) -> int | None:
    return g.play(end(among(g)))


AMONG: dict[str, Callable[[Glance], int]] = {
    "playable": lambda g: g.playable,
    "card": lambda g: g.cards,
    "winner": lambda g: g.winners,
    "winner or joker": lambda g: g.winners | g.playable & JOKER,
    "boss": bosses,
    "of longest": lambda g: g.longest if g.names_suit else 0,
    "of shortest": lambda g: shortest(g) if g.names_suit else 0,
    "of most seen": lambda g: g.most_seen if g.names_suit else 0,
    "that rival lacks": lambda g: lacked(g) if g.names_suit else 0,
    "that any lacks": lambda g: lacked_by_any(g) if g.names_suit else 0,
}
KINDS: dict[str, Kind] = {
    "joker": lambda g: g.play(g.playable & JOKER),
    "second highest": lambda g: g.play(highest_of(g.playable ^ highest_of(g.playable))),
    "draw": Glance.draw,
    "lowest or draw": lambda g: g.play(lowest_of(g.playable)) or g.draw(),
    **{
        f"{end.__name__.removesuffix('_of')} {name}": partial(picked, end, among)
        for name, among in AMONG.items()
        for end in (lowest_of, highest_of)
    },
}
DEFAULTS = ("lowest or draw",)
