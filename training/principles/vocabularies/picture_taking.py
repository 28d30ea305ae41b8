"""What a 拿画牌 player might look at, and the kinds of move that he might have in mind."""

from training.principles.vocabularies.tricks import TRUMP_CUES, TRUMP_GROUPS, TRUMP_KINDS, TRUMP_ORDERS, kinds
from tutor.games.picture_taking.playbook import PictureGlance
from tutor.rules.suits import JOKER, KINGS, SPADES

GLANCE = PictureGlance
CUES = {
    **TRUMP_CUES,
    "top is king": lambda g: g.top & KINGS != 0,
    "top beats trumps": lambda g: g.top & (SPADES | JOKER) != 0,
}
KINDS = {**TRUMP_KINDS, **kinds(TRUMP_ORDERS, TRUMP_GROUPS)}
DEFAULTS = ("cheapest card",)
