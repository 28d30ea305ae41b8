"""What the trick games' vocabularies share. A kind of move is an order and the cards to choose among."""

from collections.abc import Callable, Mapping
from typing import Any

from training.principles.decisions import Cue, Kind
from tutor.rules.suits import ACES, HONOURS, JOKER, SPADES, suit_of

type Among = Callable[[Any], int]
type Order = Callable[[Any, int], int | None]


def kinds(orders: Mapping[str, Order], groups: Mapping[str, Among]) -> dict[str, Kind]:
    def kind(order: Order, among: Among) -> Kind:
        return lambda g: order(g, among(g))

    return {f"{how} {what}": kind(orders[how], groups[what]) for what in groups for how in orders}


TRICK_CUES: dict[str, Cue] = {
    "lead": lambda g: g.leads,
    "void": lambda g: g.is_void,
    "last": lambda g: g.is_last,
    "two to come": lambda g: len(g.later) >= 2,
    "stake": lambda g: g.stake != 0,
    "can lose": lambda g: g.under != 0,
    "void behind": lambda g: g.led & g.lacked != 0,
}
PENALTY_CUES: dict[str, Cue] = {
    **TRICK_CUES,
    "first round of suit": lambda g: g.led & g.fresh != 0,
    "somebody broke suit": lambda g: g.position.table & ~g.led != 0,
    **{
        f"over {count} cards": lambda g, count=count: g.hand.bit_count() > count
        for count in (2, 3, 4, 5, 6, 7, 8, 9)
    },
}
PENALTY_ORDERS: dict[str, Order] = {
    "lowest": lambda g, cards: g.lowest(cards),
    "highest": lambda g, cards: g.highest(cards),
    "shortest suit's lowest": lambda g, cards: g.lowest_of_shortest(cards),
    "shortest suit's highest": lambda g, cards: g.highest_of_shortest(cards),
    "longest suit's lowest": lambda g, cards: g.lowest_of_longest(cards),
    "longest suit's highest": lambda g, cards: g.highest_of_longest(cards),
}
TRUMP_CUES: dict[str, Cue] = {
    **TRICK_CUES,
    "plus on table": lambda g: g.points(g.stake) > 0,
    **{f"{least} on table": lambda g, least=least: g.points(g.stake) >= least for least in (5, 10, 20)},
    "stock": lambda g: g.position.stock_size() > 0,
    "top is strong": lambda g: g.top & g.strong != 0,
    "top is joker": lambda g: g.top == JOKER,
    "top is trump": lambda g: g.top & g.position.trumps != 0,
    "top is spade": lambda g: g.top & SPADES != 0,
    "top is high and strong": lambda g: g.top & g.strong & (HONOURS | JOKER) != 0,
    "top counts 5": lambda g: g.points(g.top) >= 5,
    "top counts 10": lambda g: g.points(g.top) >= 10,
    "trumps led": lambda g: g.led == g.position.trumps,
    "spades led": lambda g: g.led == SPADES,
    "joker gone": lambda g: not g.out & JOKER,
    "joker in hand": lambda g: g.hand & JOKER != 0,
    "left is winning": lambda g: g.position.winning() == g.position.left_of(g.seat),
}
TRUMP_ORDERS: dict[str, Order] = {
    "weakest": lambda g, cards: g.weakest(cards),
    "strongest": lambda g, cards: g.strongest(cards),
    "cheapest": lambda g, cards: g.cheapest(cards),
    "dearest": lambda g, cards: g.dearest(cards),
    "idlest": lambda g, cards: g.idlest(cards),
}
TRUMP_GROUPS: dict[str, Among] = {
    "card": lambda g: g.cards,
    "loser": lambda g: g.under,
    "header": lambda g: ~g.under,
    "winner": lambda g: g.winners,
    "winner but joker": lambda g: g.winners & ~JOKER,
    "plain winner": lambda g: g.winners & ~g.strong,
    "strong winner": lambda g: g.winners & g.strong,
    "plus winner": lambda g: g.winners & g.plus,
    "big winner": lambda g: g.winners & g.big,
    "blank winner": lambda g: g.winners & g.blank,
    "blank header": lambda g: ~g.under & g.blank & ~JOKER,
    "blank loser": lambda g: g.under & g.blank,
    "blank non-winner": lambda g: ~g.winners & g.blank,
    "rich winner": lambda g: g.winners & g.rich,
    "blank": lambda g: g.blank,
    "blank but joker": lambda g: g.blank & ~JOKER,
    "plain": lambda g: ~g.strong,
    "plain blank": lambda g: g.blank & ~g.strong,
    "blank trump": lambda g: g.blank & g.position.trumps,
    "blank spade": lambda g: g.blank & SPADES,
    "blank singleton": lambda g: g.blank & ~g.strong & g.those(lambda card: g.hand & suit_of(card) == card),
    "ace": lambda g: ACES,
}
TRUMP_KINDS: dict[str, Kind] = {"call": lambda g: g.call(), "joker": lambda g: g.weakest(JOKER)}
