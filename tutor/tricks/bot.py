"""What the plain players of the trick games share. They read the mover's hand and public facts alone."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import SUITED, suit_name, suit_of
from tutor.rules.view import View
from tutor.tricks.rules.position import TrickPosition

ONLY: Final = "plain-tricks.only"


def outstanding(position: TrickPosition) -> i64:
    """The cards that the mover neither holds nor has seen played."""
    return position.unplayed() & ~position.hands[position.turn]


def later_void(position: TrickPosition, suit: i64) -> i64:
    """A seat still to play after the mover that has shown that it lacks a suit."""
    seat = position.turn
    for _ in range(position.waiting - 1):
        seat = position.next_player(seat)
        if position.barred[seat] & suit == suit and not position.shown[seat] & suit:
            return seat
    return NOBODY


def advise(view: View, decide: Callable[[TrickPosition], tuple[i64, str]]) -> tuple[int, Note]:
    position = view.position
    assert isinstance(position, TrickPosition)
    move, key = decide(position)
    return move, reason(position, move, key)


def reason(position: TrickPosition, move: i64, key: str) -> Note:
    """A decision's reason, with every fact that its sentence may name."""
    card = position.spends(move)
    suit = position.led or suit_of(card)
    out = outstanding(position) & suit
    facts = position.scene()
    if position.table:
        facts["best"] = position.names(position.ruling(position.table)[0])
        facts["owner"] = Seat(position.winning())
    if suit & SUITED:
        facts["suit"] = suit_name(suit)
    if later_void(position, suit) != NOBODY:
        facts["void"] = Seat(later_void(position, suit))
    return Note(
        key,
        cards=position.names(card),
        kept=position.names(position.hands[position.turn] & ~card),
        stake=position.names((position.table | card) & position.scoring()),
        top=position.names(position.stock_top()),
        out=size(out),
        lower=size(out & (card - 1)),
        higher=size(out & ~(card - 1)),
        **facts,
    )
