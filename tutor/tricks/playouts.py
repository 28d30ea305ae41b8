"""The rest of a deal as tricks, each seen from one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.tricks.rules.position import TrickPosition


class Trick(NamedTuple):
    card: int  # the seat's own
    cards: int  # everyone's
    led: int  # the suit that the seat was asked for; 0 if it led
    taker: int


def tricks_of(layout: TrickPosition, moves: Sequence[int]) -> list[Trick]:
    """Plays `moves` on `layout`. The tricks are the first mover's, from the one in hand."""
    seat, seats = layout.turn, range(layout.players)
    tricks = []
    cards = sum(layout.plays[other] for other in seats)
    card = led = 0
    for move in moves:
        played = layout.spends(move)
        if layout.turn == seat:
            card, led = played, layout.led
        cards |= played
        ends = layout.waiting <= 1
        layout.play(move)
        if ends:
            taker = next(other for other in seats if layout.taken[other] & played)
            tricks.append(Trick(card, cards, led, taker))
            cards = 0
    return tricks
