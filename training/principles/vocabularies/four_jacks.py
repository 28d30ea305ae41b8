"""What a 四J player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import PENALTY_CUES, PENALTY_ORDERS, Among, Order, kinds
from tutor.games.four_jacks.playbook import ABOVE_JACK, BELOW_JACK, EIGHTS, FourJacksGlance
from tutor.rules.suits import JACKS, SEVENS

GLANCE = FourJacksGlance
CUES: dict[str, Cue] = {
    **PENALTY_CUES,
    "suit's jack is out": lambda g: g.out & g.led & JACKS != 0,
    "jack out": lambda g: g.out & JACKS != 0,
    "holds jack": lambda g: g.hand & JACKS != 0,
    "two jacks out": lambda g: (g.out & JACKS).bit_count() >= 2,
    "two of suit": lambda g: (g.hand & g.led).bit_count() == 2,
    "holds a void": lambda g: g.suits(lambda suit: not g.hand & suit) != 0,
}
GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "losing jack": lambda g: g.under & JACKS,
    "safe card": lambda g: g.safe,
    "safe jack": lambda g: g.safe & JACKS,
    "card, jacks last": lambda g: g.jack_last,
    "low card": lambda g: BELOW_JACK,
    "7 or 8": lambda g: SEVENS | EIGHTS,
    "high card": lambda g: ABOVE_JACK,
    "high card without its jack out": lambda g: ABOVE_JACK & g.jackless,
    "in a lacked suit": lambda g: g.lacked,
    "non-singleton": lambda g: ~g.singletons,
}
ORDERS: dict[str, Order] = {**PENALTY_ORDERS, "aptest to take": lambda g, cards: g.aptest_to_take(cards)}
KINDS = kinds(ORDERS, GROUPS)
DEFAULTS = ("highest card",)
