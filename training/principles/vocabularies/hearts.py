"""What a 红心 player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import PENALTY_CUES, PENALTY_ORDERS, Among, Order, kinds
from tutor.games.hearts.playbook import HeartsGlance
from tutor.rules.suits import HEARTS, HONOURS, SEVENS, TWOS

GLANCE = HeartsGlance
SMALL = SEVENS - TWOS  # from the 2 to the 6
CUES: dict[str, Cue] = {
    **PENALTY_CUES,
    "hearts led": lambda g: g.led == HEARTS,
    "clear": lambda g: g.is_clear(g.seat),
    "taker is clear": lambda g: not g.leads and g.is_clear(g.position.winning()),
    "has high heart": lambda g: g.hand & HEARTS & HONOURS != 0,
    "three of suit": lambda g: (g.hand & g.led).bit_count() >= 3,
}
GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "heart": lambda g: HEARTS,
    "heart that is hard to duck": lambda g: HEARTS & g.hard_to_duck,
    "hard to duck": lambda g: g.hard_to_duck,
    "small": lambda g: SMALL,
    "risky": lambda g: g.risky,
    "risky singleton": lambda g: g.risky & g.singletons,
    "beatable": lambda g: g.beatable,
    "fresh non-heart": lambda g: g.fresh & ~HEARTS,
    "plentiful": lambda g: g.plentiful,
    "plentiful and not lacked": lambda g: g.plentiful & ~g.lacked,
}
ORDERS: dict[str, Order] = {**PENALTY_ORDERS, "hardest to duck": lambda g, cards: g.hardest_to_duck(cards)}
KINDS = kinds(ORDERS, GROUPS)
DEFAULTS = ("highest card",)
