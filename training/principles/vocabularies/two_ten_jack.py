"""What a 2、10、J player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import (
    TRUMP_CUES,
    TRUMP_GROUPS,
    TRUMP_KINDS,
    TRUMP_ORDERS,
    Among,
    kinds,
)
from tutor.games.two_ten_jack.playbook import TwoTenJackGlance
from tutor.rules.suits import MINUS_CARDS, SPADES

GLANCE = TwoTenJackGlance
CUES: dict[str, Cue] = {
    **TRUMP_CUES,
    "minus on table": lambda g: g.points(g.stake) < 0,
    "top is minus": lambda g: g.points(g.top) < 0,
    "minus cards out": lambda g: g.out & MINUS_CARDS != 0,
    "holds minus": lambda g: g.hand & MINUS_CARDS != 0,
}
GROUPS: dict[str, Among] = {
    **TRUMP_GROUPS,
    "minus": lambda g: g.minus,
    "minus loser": lambda g: g.minus & g.under,
    "minus non-winner": lambda g: g.minus & ~g.winners,
    "non-winner": lambda g: ~g.winners,
    "plain non-spade": lambda g: ~g.strong & ~SPADES,
    "plain non-minus": lambda g: ~g.strong & ~g.minus,
    "plain loser": lambda g: ~g.strong & g.under,
    "unthreatened": lambda g: g.unthreatened,
    "beaten in a minus trick": lambda g: g.beaten & g.poisoned,
    "sure": lambda g: g.sure,
    "sure and rich": lambda g: g.sure & g.rich,
    "certain loser": lambda g: g.losers,
    "plain certain loser": lambda g: g.losers & ~g.strong,
}
ORDERS = {**TRUMP_ORDERS, "most unwanted": lambda g, cards: g.most_unwanted(cards)}
KINDS = {**TRUMP_KINDS, **kinds(ORDERS, GROUPS)}
DEFAULTS = ("weakest card",)
