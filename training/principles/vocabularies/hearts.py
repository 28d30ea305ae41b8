"""What a 红心 player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import PENALTY_CUES, PENALTY_ORDERS, Among, kinds
from tutor.games.hearts.playbook import HeartsGlance
from tutor.rules.suits import HEARTS, HONOURS, SEVENS, TWOS, suit_of

GLANCE = HeartsGlance
SMALL = SEVENS - TWOS  # from the 2 to the 6
CUES: dict[str, Cue] = {
    **PENALTY_CUES,
    "hearts led": lambda g: g.led == HEARTS,
    "clear": lambda g: g.is_clear(g.seat),
    "taker is clear": lambda g: not g.leads and g.is_clear(g.position.winning()),
    "has small card": lambda g: g.hand & SMALL & ~g.led != 0,
    "has exit": lambda g: g.exits & ~g.led != 0,
    "hearts fresh": lambda g: g.fresh & HEARTS != 0,
    "has high heart": lambda g: g.hand & HEARTS & HONOURS != 0,
    "three of suit": lambda g: (g.hand & g.led).bit_count() >= 3,
}
GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "heart": lambda g: HEARTS,
    "high heart": lambda g: HEARTS & HONOURS,
    "heart over 6": lambda g: HEARTS & ~SMALL,
    "small heart": lambda g: HEARTS & SMALL,
    "non-heart": lambda g: ~HEARTS,
    "fresh non-heart": lambda g: g.fresh & ~HEARTS,
    "honour": lambda g: HONOURS,
    "small": lambda g: SMALL,
    "exit": lambda g: g.exits,
    "heart exit": lambda g: g.exits & HEARTS,
    "beatable": lambda g: g.those(lambda card: g.out & suit_of(card) & -card),
    "in a live suit": lambda g: g.suits(lambda suit: g.out & suit),
    "in a suit nobody lacks": lambda g: ~g.lacked,
    "unguarded": lambda g: g.suits(lambda suit: not g.hand & suit & SMALL),
    "non-heart singleton": lambda g: g.those(lambda card: g.length(card) == 1) & ~HEARTS,
}
KINDS = kinds(PENALTY_ORDERS, GROUPS)
DEFAULTS = ("lowest card",)
