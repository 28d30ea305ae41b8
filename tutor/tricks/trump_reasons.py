"""Reasons in 拿画牌 and 2、10、J: what a trick is worth, what its winner draws, and what it costs."""

from collections.abc import Iterator

from tutor.coach.evaluation import Event
from tutor.core.notes import Note, Seat
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER
from tutor.tricks.glance import each
from tutor.tricks.playouts import Trick
from tutor.tricks.reasons import TrickReasons, bad, good, note
from tutor.tricks.rules.position import CALL, DOWN
from tutor.tricks.trump_glance import TrumpGlance

WORTH_TELLING = 5  # points


class TrumpReasons[G: TrumpGlance](TrickReasons[G]):
    def cue(self) -> Note:
        glance = self.glance
        case = "shown" if glance.top else "hidden" if self.position.stock_size() else "none"
        draw = note(f"draw.{case}", top=self.names(glance.top))
        case = "lead-trumps" if glance.leads else "worth" if glance.stake else "empty"
        return note(f"cue.{case}", draw=draw, **self.facts())

    def name_for(self, move: int) -> str:
        glance, card = self.glance, self.position.spends(move)
        if move & (DOWN | CALL):
            return "down" if move & DOWN else "call-joker"
        if card == JOKER and glance.leads:
            return "call-trumps"
        if card & glance.winners:
            if points := glance.points(glance.stake | card):
                return "cash" if points > 0 else "swallow"
            return "for-draw" if self._is_prize(glance.top) else "win"
        if card & glance.minus:
            return "unload"
        if glance.points(glance.stake) < 0:
            return "duck"
        return "force" if card & glance.strong & ~glance.under else "spare"

    def _is_prize(self, card: int) -> bool:
        points = self.glance.points(card)
        return points >= 2 * WORTH_TELLING or (points >= 0 and bool(card & self.glance.strong))

    def _weight(self, cards: int) -> float:
        """Events count for more as more points hang on them."""
        return min(abs(self.glance.points(cards)), 20) / 10

    def weight(self, event: Event, best: int, other: int) -> float:
        """A loss is no reason if the best move suffers the same one at once."""
        glance, played = self.glance, self.position.spends(best)
        is_lost_now = played & glance.plus and not played & glance.winners
        if is_lost_now and event.name == "kept-lost" and event.cards == played:
            return 0
        if is_lost_now and event.name == "gives" and glance.points(played) >= glance.points(event.cards):
            return 0
        if event.name == "overtaken" and played & glance.strong and not played & glance.winners:
            return 0
        return super().weight(event, best, other)

    def in_this_trick(self, trick: Trick) -> Iterator[Event]:
        glance, card = self.glance, trick.card
        yield from self._taken(trick) if trick.taker == self.seat else self._lost(trick)
        if card & glance.strong and not card & glance.minus:
            yield bad("spends", 0.08, card)
        if glance.leads and trick.cards & JOKER & ~card and trick.taker == self.seat:
            yield good("draws-joker", 0.8)

    def _taken(self, trick: Trick) -> Iterator[Event]:
        glance, card = self.glance, trick.card
        haul, added = glance.points(trick.cards), trick.cards & ~self.position.table & ~card & self.scoring
        if haul > 0:
            if glance.points(glance.stake) > 0:
                yield good("wins-stake", 0.3 + 1.2 * self._weight(glance.stake), glance.stake)
            if card & glance.plus:
                yield good("banks", 0.1 + self._weight(card), card)
            if glance.points(added) >= WORTH_TELLING:
                yield good("catches-some", 1.0)
            for seat in glance.later:
                for caught in each(added & glance.forced(seat, card) & glance.asked(card)):
                    if glance.points(caught) >= WORTH_TELLING:
                        yield good("catches", 0.7 + self._weight(caught), caught, seat)
        elif haul < 0:
            if glance.points(glance.stake) < 0:
                yield bad("takes-stake", 1.0 + self._weight(glance.stake), glance.stake)
            elif card & glance.minus:
                yield bad("takes-own", 1.0 + self._weight(card), card)
            else:
                yield bad("minus-added", 2.0, card)
        if self._is_prize(glance.top):
            yield good("draws", 0.6, glance.top)
        elif glance.points(glance.top) < 0:
            yield bad("draws-minus", 0.6, glance.top)

    def _lost(self, trick: Trick) -> Iterator[Event]:
        glance, card = self.glance, trick.card
        if card & glance.plus:
            yield bad("gives", 0.1 + self._weight(card), card)
        elif card & glance.minus:
            yield good("unloads", 0.3 + 0.6 * self._weight(card), card)
        elif card & glance.strong & ~glance.under:
            yield bad("overtaken", 0.5, card)

    def in_sequel(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        if not later:
            return
        if now.taker == self.position.left_of(self.seat):
            yield good("plays-last", 0.3, seat=now.taker)
        if now.taker != self.seat:
            return
        haul = self.glance.points(later[0].cards)
        if later[0].taker == self.seat and haul >= WORTH_TELLING:
            yield good("lead-pays", 0.55)
        elif abs(self.glance.points(now.cards)) < WORTH_TELLING:
            yield bad("must-lead", 0.25)

    def of_kept_card(self, trick: Trick) -> Iterator[Event]:
        glance, card = self.glance, trick.card
        own, haul = glance.points(card), glance.points(trick.cards)
        if trick.taker != self.seat:
            if own >= WORTH_TELLING:
                yield bad("kept-lost", 0.6 * self._weight(card), card)
            elif own < 0:
                yield good("kept-unloads", 0.2, card)
            elif haul <= -WORTH_TELLING and (card == JOKER or card & trick.led):
                yield good("kept-dodges", 0.6, card)
        elif haul <= -WORTH_TELLING:
            yield bad("kept-comes-home" if own < 0 else "kept-takes-minus", 1.3, card)
        elif haul >= WORTH_TELLING:
            yield good("kept-banks" if own >= WORTH_TELLING else "kept-wins", 0.9, card)

    def _weakest_answer(self, seat: int, card: int) -> int:
        return min(each(self.glance.answers(seat, card)), key=self.glance.strength)

    def behind(self, event: Event) -> Note | None:
        glance, card = self.glance, event.cards
        match event.name:
            case "wins-stake" | "takes-stake":
                return self.sight("points")
            case "draws" | "draws-minus":
                return self.sight("draw")
            case "catches":
                return self.sight("seen", card, seat=Seat(event.seat))
            case "gives" if card & glance.under:
                return self.sight("beaten", card)
            case "gives" | "overtaken" if (seat := glance.beater(card)) != NOBODY:
                return self.sight(
                    "answer", card, seat=Seat(seat), answer=self.names(self._weakest_answer(seat, card))
                )
            case "gives" | "overtaken" if any(map(self.position.hidden, glance.later)):
                return self.sight("unseen", card)
            case "gives" | "overtaken" | "minus-added" if glance.later:
                return self.sight("to-come")
            case "banks" if card & glance.winners:
                return self.sight("last" if glance.is_last else "unanswered", card)
            case "kept-lost":
                return self.sight(
                    "doomed" if card & glance.under else "exposed", card, points=glance.points(card)
                )
            case "kept-banks":
                return self.sight("can-wait", card)
            case "kept-takes-minus":
                return self.sight("magnet", card)
            case "kept-dodges":
                return self.sight("pass" if card == JOKER else "dodger", card)
            case "unloads" | "takes-own" | "kept-comes-home":
                return self.sight("counts", card, points=glance.points(card))
            case "kept-wins" | "spends" if not glance.stake and not glance.leads:
                return self.sight("empty")
            case "kept-wins" | "spends" if card & glance.strong:
                return self.sight("strong", card)
            case "must-lead" | "lead-pays" | "plays-last":
                return self.sight("taker-leads")
        return None
