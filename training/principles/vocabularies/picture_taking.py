"""What a 拿画牌 player might look at, and the kinds of move that he might have in mind."""

from training.principles.vocabularies.tricks import TRUMP_CUES, TRUMP_GROUPS, TRUMP_KINDS, TRUMP_ORDERS, kinds
from tutor.games.picture_taking.playbook import PictureGlance
from tutor.rules.suits import JOKER, KINGS, PICTURES, SPADES

GLANCE = PictureGlance
CUES = {
    **TRUMP_CUES,
    "top is king": lambda g: g.top & KINGS != 0,
    "top beats trumps": lambda g: g.top & (SPADES | JOKER) != 0,
}
GROUPS = {
    **TRUMP_GROUPS,
    "winning picture below spades": lambda g: g.winners & PICTURES & ~g.over_trumps,
    "below spades": lambda g: ~g.over_trumps,
    "beatable and not rich": lambda g: g.those(g.above) & ~g.rich,
}
KINDS = {**TRUMP_KINDS, **kinds(TRUMP_ORDERS, GROUPS)}
DEFAULTS = ("cheapest card",)
