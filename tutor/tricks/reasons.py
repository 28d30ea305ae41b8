"""What the trick games' reasons share: whether a card takes the trick, as far as the mover can tell."""

from typing import Any, Literal, NamedTuple

from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.rules.bits import indexes, size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, SUITED, suit_name, suit_of
from tutor.rules.view import View
from tutor.tricks.rules.position import DOWN, TrickPosition


class Standing(NamedTuple):
    """`takes` and `loses` are certain, however the unseen cards lie."""

    fate: Literal["takes", "open", "loses"]
    note: Note
    grip: float  # for comparing cards: 1 if it takes the trick, 0 if it loses, and between while open
    beaters: int = 0  # how many cards could take an open trick from it


def note(key: str, **facts: Any) -> Note:
    return Note(f"advice-tricks.{key}", **facts)


def each(cards: int) -> list[int]:
    return [1 << index for index in indexes(cards)]


class TrickReasons(Reasons):
    # The game's rules by which a card takes a trick only if every player follows suit.
    ALL_MUST_FOLLOW: tuple[str, ...] = ()

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.position, TrickPosition)
        self.position = position = view.position
        self.out = position.unplayed() & ~self.hand  # in other hands or the stock
        self.stake = position.table & position.scoring()
        order = position.order()
        self.later = order[order.index(self.seat) + 1 :]
        self._standings: dict[int, Standing] = {}

    def card(self, move: int) -> int:
        return self.position.spends(move)

    def could_play(self, seat: int, led: int) -> int:
        """Every card that a later player might legally add."""
        position = self.position
        known = position.hands[seat]
        cards = known | (position.unseen & ~position.barred[seat] if position.hidden(seat) else 0)
        return cards & (led | JOKER) if known & led else cards

    def void_after(self, suit: int) -> int | None:
        """A later player who cannot have a card of a suit."""
        return next((seat for seat in self.later if not self.could_play(seat, suit) & suit), None)

    def standing(self, move: int) -> Standing:
        if move not in self._standings:
            self._standings[move] = self._stand(move)
        return self._standings[move]

    def _stand(self, move: int) -> Standing:
        position, card = self.position, self.card(move)
        cards = self.names(card)
        if move & DOWN:
            return Standing("loses", note("fate.down", cards=cards), 0)
        trick = position.copy()
        assert isinstance(trick, TrickPosition)
        # One more player is made to wait, so that the rules leave the cards on the table.
        trick.waiting += 1
        trick.play(move)
        table, led = trick.table, trick.led
        threats = {seat: self.could_play(seat, led) for seat in self.later}
        possible = 0
        for seat_cards in threats.values():
            possible |= seat_cards
        # Some rules hold only while all follow suit, so a ruling can turn on one stray card, either way.
        strays = [0, *each(possible & ~led)]
        best, rule = trick.ruling(table)
        if all(trick.ruling(table | stray)[0] != card for stray in strays):
            return Standing("loses", note("fate.under", cards=cards, **self._holder(trick, best)), 0)
        if best != card:
            return Standing("open", note("fate.under-for-now", cards=cards, **self._holder(trick, best)), 0.1)
        beaters = sum(other for other in each(possible) if self._can_take(trick, card, other, threats))
        if not beaters and (len(self.later) < 2 or trick.ruling(table | possible)[0] == card):
            return Standing("takes", note("fate.sure" if self.later else "fate.last", cards=cards), 1)
        for seat, theirs in threats.items():
            endings = (table | other | stray for other in each(theirs) for stray in strays)
            if not theirs & ~beaters and all(trick.ruling(ending)[0] != card for ending in endings):
                return Standing("loses", note("fate.bound", cards=cards, seat=Seat(seat)), 0)
        standing = self._open(card, led, possible, beaters, threats)._replace(beaters=size(beaters))
        if rule in self.ALL_MUST_FOLLOW:
            # The card that breaks the rule need not be the one that then takes the trick.
            return standing._replace(note=note("fate.unbroken", cards=cards))
        return standing

    def _can_take(self, trick: TrickPosition, card: int, other: int, threats: dict[int, int]) -> bool:
        """Whether `other` can take the trick from `card`."""
        best, rule = trick.ruling(trick.table | other)
        if best != other or rule not in self.ALL_MUST_FOLLOW:
            return best != card
        stuck = [theirs for theirs in threats.values() if not theirs & trick.led & ~other]
        return not stuck or (len(stuck) == 1 and bool(stuck[0] & other))

    def _holder(self, trick: TrickPosition, best: int) -> dict[str, Any]:
        return {"best": self.names(best), "owner": Seat(trick.player_of(best))}

    def _open(self, card: int, led: int, possible: int, beaters: int, threats: dict[int, int]) -> Standing:
        cards, position = self.names(card), self.position
        for seat, theirs in threats.items():
            # An off-suit card is a sure threat only from a player who cannot have the suit.
            known = position.hands[seat] & theirs & beaters & (led | JOKER if theirs & led else -1)
            if known:
                return Standing(
                    "open", note("fate.known", cards=cards, seat=Seat(seat), held=self.names(known)), 0.15
                )
        following, over = (possible & led).bit_count(), (beaters & led).bit_count()
        if over and led & SUITED:
            facts = {"suit": suit_name(led), "out": following, "over": over}
            return Standing("open", note("fate.open", cards=cards, **facts), 0.8 - 0.6 * over / following)
        case = "joker" if beaters == JOKER else "stray" if card & led else "over"
        return Standing(
            "open", note(f"fate.{case}", cards=cards, over=size(beaters)), 0.9 - beaters.bit_count() / 500
        )

    def has_safer(self, move: int) -> bool:
        """Whether some legal move is less likely to take the trick."""
        return any(self.standing(other).grip < self.standing(move).grip for other in self.position.moves())

    def scene(self) -> dict[str, Any]:
        """Facts for a cue."""
        position = self.position
        facts = position.scene() | {"later": len(self.later), "stake": self.names(self.stake)}
        if position.winning() != NOBODY:
            facts |= self._holder(position, position.ruling(position.table)[0])
        return facts

    def pair(self, better: int, worse: int) -> dict[str, Any]:
        """Facts for an edge. One that tells the better card's `fate` adds it."""
        return {
            "cards": self.names(self.card(better)),
            "other": self.names(self.card(worse)),
            "other_fate": self.standing(worse).note,
            "stake": self.names(self.stake),
        }

    def empties_suit(self, card: int) -> bool:
        """Whether a card is the hand's last of a suit that can still be led by others."""
        suit = suit_of(card)
        return card != JOKER and self.hand & suit == card and bool(self.out & suit) and size(self.hand) > 2
