"""What a 四J player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import PENALTY_CUES, PENALTY_ORDERS, Among, kinds
from tutor.games.four_jacks.playbook import BELOW_JACK, FourJacksGlance
from tutor.rules.suits import JACKS, SEVENS, suit_of

GLANCE = FourJacksGlance
CUES: dict[str, Cue] = {
    **PENALTY_CUES,
    "suit's jack is out": lambda g: g.out & g.led & JACKS != 0,
    "holds jack": lambda g: g.hand & JACKS != 0,
    "two jacks out": lambda g: (g.out & JACKS).bit_count() >= 2,
    "two of suit": lambda g: (g.hand & g.led).bit_count() == 2,
    "holds a void": lambda g: g.suits(lambda suit: not g.hand & suit) != 0,
}
GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "losing jack": lambda g: g.under & JACKS,
    "jack": lambda g: JACKS,
    "jack over a lower card": lambda g: JACKS & g.those(lambda card: g.out & suit_of(card) & (card - 1)),
    "non-jack": lambda g: ~JACKS,
    "low card": lambda g: BELOW_JACK,
    "over 8": lambda g: ~(SEVENS | SEVENS << 1),
    "high card": lambda g: ~BELOW_JACK & ~JACKS,
    "in a lacked suit": lambda g: g.lacked,
    "in a short suit": lambda g: g.scarce,
    "jack in a short suit": lambda g: g.scarce & JACKS,
    "in a fresh suit": lambda g: g.fresh,
    "in a played suit": lambda g: ~g.fresh,
    "in a suit without its jack out": lambda g: g.suits(lambda suit: not g.out & suit & JACKS),
    "in a suit with its jack out": lambda g: g.suits(lambda suit: g.out & suit & JACKS),
    "not the lowest left": lambda g: g.those(lambda card: g.out & suit_of(card) & (card - 1)),
    "non-singleton": lambda g: g.those(lambda card: g.length(card) > 1),
}
KINDS = kinds(PENALTY_ORDERS, GROUPS)
DEFAULTS = ("highest card",)
