"""The things that can happen in the rest of a deal of 第一张, as the mover would remember them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutor.coach.evaluation import Event
from tutor.games.page_one.playbook.glance import PageOneGlance
from tutor.games.page_one.rules.position import DRAW, PageOnePosition
from tutor.rules.position import NOBODY
from tutor.rules.suits import ACES, JACKS, JOKER, KINGS, QUEENS, suit_of

SHORT = 2  # cards, with which a player is close to going out
HIGH_CARDS = JACKS | QUEENS | KINGS | ACES | JOKER
DECISIVE = (
    "fouls",
    "out-now",
    "lead-out",
    "run-out",
    "follow-out",
    "out-on-it",
    "leads-out",
    "finishes",
    "win",
)


@dataclass
class Trick:
    leader: int
    suit: int = 0
    cards: dict[int, int] = field(default_factory=dict)  # by seat
    drew: set[int] = field(default_factory=set)
    taker: int = NOBODY  # stays so if the deal ends first


def _event(name: str, good: bool, weight: float, seat: int = NOBODY, cards: int = 0) -> Event:
    return Event(f"advice-page-one.event.{name}", good, seat, cards, weight, settles=int(name in DECISIVE))


def tricks_of(layout: PageOnePosition, moves: Sequence[int]) -> list[Trick]:
    """The first is what is left of the trick in hand."""
    tricks = [Trick(layout.turn, layout.suit)]
    for move in moves:
        trick, seat, number = tricks[-1], layout.turn, layout.round
        if move & DRAW:
            trick.drew.add(seat)
        else:
            trick.cards[seat] = card = layout.spends(move)
            trick.suit = trick.suit or suit_of(card) & ~JOKER
        layout.play(move)
        if layout.round != number:
            trick.taker = layout.turn
            tricks.append(Trick(layout.turn))
    return tricks


class Happenings:
    def __init__(self, glance: PageOneGlance) -> None:
        self.glance = glance
        self.seat = glance.seat

    def on_the_way(self, layout: PageOnePosition, moves: Sequence[int]) -> Iterator[Event]:
        if layout.forgets_call(moves[0]):
            yield _event("fouls", False, 9)
            return
        now, *later = tricks_of(layout, moves)
        yield from self._this_trick(now)
        yield from self._finish(now, later, layout.winner)
        yield from self._kept_cards(later, layout.winner)
        yield from self._draws(now, later)

    def _this_trick(self, trick: Trick) -> Iterator[Event]:
        glance = self.glance
        if self.seat in trick.drew:
            yield _event("draws-now", False, 1.2)
        if trick.taker == self.seat:
            yield _event("keep-lead" if not glance.position.played else "take-lead", True, 1.0)
        elif trick.taker != NOBODY and glance.left(trick.taker) <= SHORT + 1:
            yield _event("leads", False, 0.7, trick.taker)
        for seat in trick.drew - {self.seat} if glance.names_suit else ():
            is_rival = glance.left(seat) <= max(SHORT, glance.left(glance.rival))
            yield _event("forces-draw", True, 1.3 if is_rival else 0.3, seat, trick.suit)

    def _finish(self, now: Trick, later: list[Trick], winner: int) -> Iterator[Event]:
        if winner == self.seat:
            if not later:
                yield _event("out-now", True, 9)
            elif all(trick.leader == self.seat for trick in later):
                yield _event("lead-out" if len(later) == 1 else "run-out", True, 2.5)
            elif len(later) == 1:
                yield _event("follow-out", True, 2.0, cards=later[0].cards[self.seat])
        elif winner != NOBODY and not later:
            yield _event("out-on-it", False, 3.0, winner)
        elif len(later) == 1 and later[0].leader == winner:
            yield _event("leads-out", False, 3.0, winner)

    def _kept_cards(self, later: list[Trick], winner: int) -> Iterator[Event]:
        """What becomes of the high cards that the mover holds now and does not play."""
        held = self.glance.hand & HIGH_CARDS
        for number, trick in enumerate(later, 1):
            card = trick.cards.get(self.seat, 0) & held
            held &= ~card
            if card and trick.taker == self.seat:
                yield _event("regains", True, 0.8, cards=card)
                if winner == self.seat and number == len(later) - 1:
                    yield _event("finishes", True, 2.2, cards=card)

    def _draws(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        """The mover's next draw, if it comes at once or for want of the suit just played."""
        trick = next((trick for trick in later if self.seat in trick.drew), None)
        if not trick or self.seat in now.drew:
            return
        if self.glance.names_suit and trick.suit & now.cards[self.seat]:
            yield _event("runs-short", False, 1.5, cards=trick.suit)
        if trick is later[0]:
            yield _event("draws-next", False, 0.9)

    def at_the_end(self, end: PageOnePosition) -> Iterator[Event]:
        if end.winner == self.seat:
            yield _event("win", True, 1.0)
