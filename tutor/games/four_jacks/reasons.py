"""Reasons in 四J, where low cards take tricks and a void is a danger."""

from collections.abc import Iterable, Iterator

from tutor.coach.evaluation import Event
from tutor.core.notes import Note
from tutor.games.four_jacks.playbook import ABOVE_JACK, BELOW_JACK, FourJacksGlance
from tutor.rules.position import Position
from tutor.rules.suits import JACKS, bottom, suit_of
from tutor.tricks.glance import SUITS
from tutor.tricks.penalty_reasons import PenaltyReasons
from tutor.tricks.playouts import Trick
from tutor.tricks.reasons import bad, ending, good


class FourJacksReasons(PenaltyReasons[FourJacksGlance]):
    PENALTY = "penalty.jack"

    def takers(self, card: int) -> int:
        return self.glance.below(card)

    def in_this_trick(self, trick: Trick) -> Iterator[Event]:
        yield from super().in_this_trick(trick)
        if trick.taker != self.seat and trick.card & JACKS:
            yield good("unloads", 0.9, trick.card)
        for suit in SUITS:
            if lowest := bottom(self.hand & suit) & BELOW_JACK & ~trick.card:
                yield bad("keeps-low", 0.2, lowest)

    def in_sequel(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        yield from super().in_sequel(now, later)
        suit = suit_of(now.card)
        costly = (trick for trick in later if trick.taker == self.seat and trick.cards & JACKS)
        if self.hand & suit == now.card and any(trick.led == suit for trick in costly):
            yield bad("caught-void", 1.2, now.card)
        leads_next = now.taker == self.seat and later and not later[0].led
        if leads_next and later[0].card & JACKS and later[0].taker != self.seat:
            yield good("leads-jack", 0.9, later[0].card)

    def of_kept_card(self, trick: Trick) -> Iterator[Event]:
        if not trick.card & JACKS:
            yield from super().of_kept_card(trick)
            is_off_suit = trick.led and not trick.card & trick.led
            if is_off_suit and trick.card & ABOVE_JACK and trick.cards & JACKS and trick.taker != self.seat:
                yield good("kept-ducks", 0.45, trick.card)
        elif trick.taker == self.seat:
            yield bad("kept-comes-home", 1.8, trick.card)
        else:
            yield good("kept-unloads", 0.2, trick.card)

    def outcomes(self, end: Position) -> Iterable[Event]:
        taken = self.still_taken(end)
        if not taken:
            yield ending(good("no-more", 1.0))
        if taken > 1:
            yield ending(bad("many-jacks", 0.7))

    def behind(self, event: Event) -> Note | None:
        glance, card = self.glance, event.cards
        match event.name:
            case "takes-stake":
                return self.sight("stake")
            case "dumped-on" if glance.out & (jack := (glance.led or suit_of(card)) & JACKS):
                return self.sight("jack-out", jack)
            case "dumped-on" if glance.later:
                return self.sight("jacks-out")
            case "takes-own":
                return self.sight("jack-off-suit" if glance.is_void else "jack-may-be-lowest", card)
            case "unloads" if card & glance.lacked:
                return self.sight("void-takes", card)
            case "unloads" if card & glance.safe & ~glance.under:
                return self.sight("outnumbered", card)
            case "kept-takes" | "keeps-low" if glance.leads and card & glance.jackless:
                return self.sight("jackless", card)
            case "unloads" | "kept-comes-home":
                return self.sight("own-jack", card)
            case "caught-void":
                return self.sight("last-cover", card)
            case "kept-takes" | "keeps-low" if card & BELOW_JACK:
                return self.sight("low" if self.takers(card) else "lowest", card)
            case "kept-ducks" | "kept-exits" if not card & BELOW_JACK:
                return self.sight("high-guard", card)
            case "kept-exits" if glance.above(card).bit_count() < self.position.active() - 1:
                return self.sight("outnumbered", card)
            case "kept-ducks" | "kept-exits" if glance.below(card):
                return self.sight("covered", card)
            case "stuck-on-lead" | "leads-jack":
                return self.sight("taker-leads")
        return None


REASONS = FourJacksReasons
