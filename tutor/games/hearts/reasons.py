"""Reasons in 红心, where high cards are the dangerous ones and a void is a way out."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.coach.evaluation import Event
from tutor.core.notes import Note, Seat
from tutor.games.hearts.playbook import HeartsGlance
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.suits import HEARTS, HONOURS, suit_of, top
from tutor.tricks.glance import SUITS
from tutor.tricks.penalty_reasons import PenaltyReasons
from tutor.tricks.playouts import Trick
from tutor.tricks.reasons import bad, ending, good

MANY = 4  # hearts: a whole trick of them


class HeartsReasons(PenaltyReasons[HeartsGlance]):
    PENALTY = "penalty.heart"

    def takers(self, card: int) -> int:
        return self.glance.above(card)

    def in_this_trick(self, trick: Trick) -> Iterator[Event]:
        yield from super().in_this_trick(trick)
        if trick.taker != self.seat and trick.card & HEARTS and self.glance.is_clear(trick.taker):
            is_in_the_running = self.glance.is_clear(self.seat) and not self.view.unscored
            if is_in_the_running:
                yield good("spoils", 0.7, seat=trick.taker)
        for suit in SUITS:
            highest = top(self.hand & suit)
            if highest & HONOURS & ~trick.card and self.glance.out & suit & (highest - 1):
                yield bad("keeps-high", 0.1, highest)

    def in_sequel(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        yield from super().in_sequel(now, later)
        suit = suit_of(now.card)
        if any(trick.led == suit and trick.card & (HONOURS | HEARTS) & ~suit for trick in later):
            if self.hand & suit == now.card:
                yield good("voids", 0.6, now.card)
            elif self.glance.length(now.card) == 2 and not now.led & suit:
                yield good("shortens", 0.2, now.card)

    def outcomes(self, end: Position) -> Iterable[Event]:
        taken = self.still_taken(end)
        if not taken:
            is_clear = self.glance.is_clear(self.seat) and not self.view.unscored
            yield ending(good("clear" if is_clear else "no-more", 1.0))
        if taken >= MANY:
            yield ending(bad("many-hearts", 0.7))

    def fits(self, principle: str, best: int, other: int, events: Sequence[Event]) -> bool:
        """A high card that is already beaten is a duck, and runs no early risk."""
        return not (principle == "early" and best & self.glance.under)

    def behind(self, event: Event) -> Note | None:
        glance, card = self.glance, event.cards
        match event.name:
            case "takes-stake":
                return self.sight("stake")
            case "dumped-on" if card & glance.lacked:
                return self.sight("void-behind", card)
            case "dumped-on" if not card & glance.fresh:
                return self.sight("running-out", card, count=size(glance.out & suit_of(card)))
            case "takes-own":
                return self.sight("heart-trick")
            case "spoils":
                return self.sight("rival", seat=Seat(event.seat))
            case "voids":
                return self.sight("last-of-suit", card)
            case "kept-takes" | "keeps-high":
                return self._danger(card)
            case "kept-exits" | "kept-ducks" if self.takers(card):
                return self.sight("low-guard", card)
            case "stuck-on-lead":
                return self.sight("taker-leads")
        return None

    def _danger(self, card: int) -> Note | None:
        glance = self.glance
        if not self.takers(card):
            return self.sight("master", card)
        if glance.leads and card & glance.hard_to_duck:
            return self.sight("beatable-now", card)
        if card & glance.singletons:
            return self.sight("bare", card)
        lower = glance.below(card).bit_count()
        return self.sight("high", card, count=lower) if lower else None


REASONS = HeartsReasons
