"""The records, dealing and match that 第一张 and 51 have in common."""

import zlib
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from tutor.core.cards import UNSEEN
from tutor.core.notes import Note
from tutor.errors import RecordError, TutorError
from tutor.notation.cards import write_cards
from tutor.rules.game import Game, Rules, leaders
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import Position
from tutor.rules.setup import Setup, under
from tutor.rules.stock import Fate, StockPosition

DEALS = 5


class StockGame(Game):
    pack = BY_SUIT
    usual_players = 4
    hand_size: ClassVar[int]
    table_size: ClassVar[int] = 0

    def shuffle(self, players: int, rules: Rules, rng: Random, earlier: Sequence[Position]) -> dict[str, Any]:
        cards = rng.sample(list(BY_SUIT.bits.values()), len(BY_SUIT.bits))
        dealt = players * self.hand_size
        turned = dealt + self.table_size
        keys: dict[str, Any] = {"dealer": (len(earlier) - 1) % players}
        keys["hands"] = [_write(sorted(cards[seat:dealt:players])) for seat in range(players)]
        if self.table_size:
            keys["table"] = _write(sorted(cards[dealt:turned]))
        keys["stock"] = _write(cards[turned:])
        return keys

    def lay_out(self, setup: Setup, position: StockPosition) -> None:
        """Places the hands, the stock and the set-aside pile, and says who starts."""
        position.telling = True
        setup.seat_players(position)
        position.fill_stock(setup.pile("stock"))
        # No card leaves these games, so those that a record lists as played have been set aside.
        aside = setup.pile("aside") + setup.pile("played")
        position.aside = sum(aside)
        position.forgotten = aside.count(0)
        placed = [*position.hands, *(card for key in self.places for card in setup.pile(key))]
        position.in_play = sum({*placed, *aside}) | position.unseen
        # The cards themselves seed any reshuffle, so a record plays on the same way each time it is loaded.
        position.seed = zlib.crc32(str(placed).encode("ascii"))
        position.fate = Fate(_read_orders(setup), by_chance=not position.unseen)
        dealer = setup.seat("dealer", setup.players - 1)
        position.turn = setup.seat("lead", position.left_of(dealer))

    def chance_keys(self, position: Position) -> dict[str, Any]:
        assert isinstance(position, StockPosition)
        orders = position.orders + position.fate.written[len(position.orders) :]
        if not orders:
            return {}
        return {"reshuffles": list(map(_write, orders))}

    def check_chance(self, position: Position) -> None:
        assert isinstance(position, StockPosition)
        for number, (written, order) in enumerate(zip(position.fate.written, position.orders, strict=False)):
            if written != order[: len(written)]:
                pile = BY_SUIT.cards(sum(order))
                case = "reshuffle" if all(order) else "unknown-reshuffle"
                note = Note(
                    f"stock.record.{case}", key="reshuffles", number=number + 1, cards=pile, count=len(order)
                )
                raise RecordError(note)

    def match_end(self, rules: Rules) -> tuple[int | None, int | None]:
        return DEALS, None

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        if len(finished) < DEALS:
            return None
        totals = self.totals(finished[0].players, finished)
        winners = leaders(totals)
        case = "over" if len(winners) == 1 else "shared"
        return Note(f"{self.name}.match.{case}", winners=winners, total=max(totals), deals=DEALS)


def _write(cards: Sequence[int]) -> str:
    return write_cards([BY_SUIT.cards(card)[0] if card else UNSEEN for card in cards])


def _read_orders(setup: Setup) -> list[list[int]]:
    texts = setup.each("reshuffles", str)
    with under("reshuffles"):
        return [
            [0 if card == UNSEEN else BY_SUIT.matching(card) for card in BY_SUIT.read(text)] for text in texts
        ]


def read_set(text: str) -> int:
    """The cards that a move names."""
    cards = 0
    for card in BY_SUIT.read(text):
        if cards & BY_SUIT.matching(card):
            raise TutorError(Note("stock.record.named-twice", card=card))
        cards |= BY_SUIT.matching(card)
    return cards
