"""What a game adds for a real table: its forms, and the cards to ask for as they come to light."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from tutor.core.cards import UNSEEN, Card
from tutor.core.notes import Note
from tutor.errors import RecordError, TutorError
from tutor.notation.cards import read_cards, write_cards
from tutor.real_table.position_form import PositionForm
from tutor.real_table.referee import TrickForm
from tutor.real_table.score_sheet import ScoreSheet
from tutor.rules.deal import Deal
from tutor.rules.position import Position
from tutor.rules.records import from_keys, to_keys
from tutor.rules.view import View


class Question(NamedTuple):
    note: Note
    wanted: int  # how many cards
    among: int
    answer: Callable[[list[Card]], Deal]
    optional: bool = False
    known: int = 0  # cards that belong with those wanted, and need not be named


class Offer(NamedTuple):
    """A move with a key of its own, which only a real table has."""

    key: str
    label: str
    move: str


class RealGame:
    position_form: ClassVar[type[PositionForm]]
    trick_form: ClassVar[type[TrickForm] | None] = None
    score_sheet: ClassVar[type[ScoreSheet] | None] = None

    def play(self, deal: Deal, text: str, you: int) -> Deal | Question:
        """Makes a move, or asks for the cards that it turns up."""
        return deal.play(text)

    def questions(self, deal: Deal, you: int) -> list[Question]:
        """The cards that the last move brought to light, in the order in which it did."""
        return []

    def offers(self, view: View) -> list[Offer]:
        return []


def could_play(position: Position) -> int:
    """The cards that the mover may be holding."""
    seat = position.turn
    cards = position.hands[seat]
    if position.hidden(seat):
        cards |= position.unseen & ~position.barred[seat]
    return cards


def learn(deal: Deal, key: str, cards: list[Card], seat: int | None = None, start: int = 0) -> Deal:
    """The same deal, had its record named `cards` for the first "?"s under `key`, from `start` on."""
    keys = to_keys(deal)
    if seat is None:
        keys[key] = _filled_in(keys[key], cards, start)
    else:
        piles = list(keys[key])
        piles[seat] = _filled_in(piles[seat], cards, start)
        keys[key] = piles
    try:
        return from_keys(keys)
    except RecordError as error:
        raise TutorError(Note("real.wrong.unfit", cards=tuple(cards), cause=error.note)) from None


def _filled_in(text: str, cards: list[Card], start: int) -> str:
    pile = read_cards(text)
    for card in cards:
        pile[pile.index(UNSEEN, start)] = card
    return write_cards(pile)
