"""What a 红心 player might look at, and the kinds of move that he might have in mind."""

from training.principles.decisions import Cue
from training.principles.vocabularies.tricks import PENALTY_CUES, PENALTY_ORDERS, Among, Order, kinds
from tutor.games.hearts.playbook import HeartsGlance
from tutor.rules.suits import HEARTS, HONOURS, SEVENS, TWOS, suit_of
from tutor.tricks.glance import rank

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
    "young suit": lambda g: g.led & g.young != 0,
    "three of suit": lambda g: (g.hand & g.led).bit_count() >= 3,
}
GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "heart": lambda g: HEARTS,
    "heart over 6": lambda g: HEARTS & ~SMALL,
    **{f"heart to {n}": lambda g, n=n: HEARTS & (TWOS << n - 1) - TWOS for n in (5, 8)},
    "non-heart over 8": lambda g: ~HEARTS & ~((SEVENS << 2) - TWOS),
    "young non-heart": lambda g: g.young & ~HEARTS,
    "young": lambda g: g.young,
    "over 6": lambda g: ~SMALL,
    "non-exit": lambda g: ~g.exits,
    "over two at most": lambda g: g.those(lambda card: g.below(card) <= 2 and g.out & suit_of(card) & -card),
    "low for its suit": lambda g: g.those(
        lambda card: 2 * g.below(card) < (g.out & suit_of(card)).bit_count()
    ),
    "beatable non-heart": lambda g: ~HEARTS & g.those(lambda card: g.out & suit_of(card) & -card),
    "beatable to 9": lambda g: ~HONOURS & g.those(lambda card: g.out & suit_of(card) & -card),
    "to 8": lambda g: (SEVENS << 2) - TWOS,
    "non-heart": lambda g: ~HEARTS,
    "fresh non-heart": lambda g: g.fresh & ~HEARTS,
    "small": lambda g: SMALL,
    "exit": lambda g: g.exits,
    "beatable": lambda g: g.those(lambda card: g.out & suit_of(card) & -card),
    "in a live suit": lambda g: g.suits(lambda suit: g.out & suit),
    "in a suit nobody lacks": lambda g: ~g.lacked,
    "unguarded": lambda g: g.suits(lambda suit: not g.hand & suit & SMALL),
}
ORDERS: dict[str, Order] = {
    **{name: order for name, order in PENALTY_ORDERS.items() if not name.startswith("longest")},
    "barest suit's highest": lambda g, cards: g.least(cards, lambda card: (-g.floor(card), -rank(card))),
    "fewest below": lambda g, cards: g.least(cards, lambda card: (g.below(card), -rank(card))),
}
KINDS = kinds(ORDERS, GROUPS)
DEFAULTS = ("lowest card",)
