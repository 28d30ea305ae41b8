"""What a game tells the table. The defaults suit a game with suits in which one card is played at a time."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

from tutor.core.cards import JOKER, PIPS, SUITS, Card
from tutor.notation.cards import write_cards
from tutor.rules.stock import StockPosition
from tutor.rules.view import View
from tutor.table.names import short_name
from tutor.table.scene import Scene
from tutor.words import Words

_ROOM_FOR_JOKER = 22  # the longest row of the counter after which the joker's name still fits


class Settings(Protocol):
    """The learner's choices, by name. A layout only reads them."""

    def __getitem__(self, name: str, /) -> str: ...


class Action(NamedTuple):
    """A move that has a key of its own."""

    key: str
    label: str  # a catalogue key
    move: str  # with `{}` where the picked cards go, if it takes any


def lists_stock(view: View) -> bool:
    """False for a position that leaves the stock out, as a lesson may. Such a stock has not run out."""
    start = view.history()[0].position
    assert isinstance(start, StockPosition)
    return start.stock_size + start.aside_size() > 0


class Layout(ABC):
    picks_many = False
    counter_name = "table.counter"
    round_name = "why.trick"  # the catalogue key for a round of play

    @abstractmethod
    def scene(self, view: View, words: Words, settings: Settings) -> Scene: ...

    def actions(self, view: View) -> list[Action]:
        return []

    def move_of(self, hand: list[Card], table: list[Card]) -> str | None:
        """The move that the picked cards make; None if more must be picked."""
        return write_cards(hand)

    def table_cards(self, view: View) -> tuple[Card, ...]:
        """The cards on the table that a move may pick."""
        return ()

    def phrases(self, view: View, words: Words) -> list[tuple[str, str]]:
        """The legal moves in words, each with its notation. A phrase that sums up several has none."""
        game = view.game
        return [
            (words.say(game.describe_move(move)), game.write_move(move)) for move in view.position.moves()
        ]

    def seat_move(self, view: View) -> str | None:
        """When the move is to choose a seat: that move, with `{}` for the seat."""
        return None

    def caution(self, players: int) -> str | None:
        """The catalogue key of what to know before sitting down with this many players."""
        return None

    def play_label(self, view: View) -> str:
        return "ui.do.play"

    def request(self, view: View) -> str:
        """The catalogue key that asks what another seat did at a real table."""
        return "real.ask.swap" if self.table_cards(view) else "real.ask.move"

    def unplayed(self, view: View) -> int:
        """The cards that the counter lists: those that the viewer has not seen go, nor holds."""
        position = view.position
        own = sum(position.hands[seat] for seat in view.seats)
        return (position.unseen | sum(position.hands) | sum(position.stock_cards())) & ~own

    def counter(self, view: View, words: Words) -> list[str]:
        cards = view.game.pack.cards(self.unplayed(view))[::-1]
        rows = [
            " ".join([PIPS[suit], *(card.rank for card in cards if card.suit == suit)])
            for suit in SUITS[::-1]
        ]
        if JOKER in cards:
            shortest = min(rows, key=len)
            if len(shortest) > _ROOM_FOR_JOKER:
                return [*rows, words.card(JOKER)]
            rows[rows.index(shortest)] += f"  {short_name(JOKER, words)}"
        return rows

    def tally(self, total: int, settings: Settings) -> str:
        """A seat's standing on the score sheet."""
        return str(total).replace("-", "−")
