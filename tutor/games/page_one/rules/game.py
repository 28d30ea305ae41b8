"""第一张's records and notation."""

from tutor.core.notes import Note, Seat
from tutor.errors import IllegalMove, RecordError
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.notation.cards import split_verb, tidy, write_cards
from tutor.rules.bits import size
from tutor.rules.game import Rules
from tutor.rules.position import Position
from tutor.rules.setup import Setup
from tutor.rules.stock_game import StockGame, read_set
from tutor.rules.suits import ALL_CARDS
from tutor.rules.voids import read_voids

VERBS = {
    "call": "call pageone 第一张 第一張 喊第一张 喊",
    "draw": "draw 摸牌 抽牌 抓牌 摸 抽 抓 摸一张 抽一张",
    "pass": "pass 不要 不出 过",
}


class PageOne(StockGame):
    name = "page-one"
    players = range(2, 11)
    hand_size = 4
    places = ("stock", "aside")
    keys = ("dealer", "reshuffles", "voids", "standings")

    def start(self, setup: Setup, rules: Rules) -> Position:
        position = PageOnePosition(setup.players)
        self.lay_out(setup, position)
        for seat, barred in enumerate(read_voids(setup, position)):
            if not position.counts[seat]:
                raise RecordError(Note("page-one.record.empty-hand", key="hands", seat=Seat(seat)))
            position.bar(seat, ALL_CARDS)
            for _ in range(position.counts[seat] - size(position.shown[seat])):
                position.add_back(seat, barred)
        if not position.is_possible():
            raise RecordError(Note("input.voids.impossible", key="voids"))
        return position

    def read_move(self, position: Position, text: str) -> int:
        verb, rest = split_verb(tidy(text).replace("page one", "call").strip("! "), VERBS)
        if verb == "pass":
            raise IllegalMove(Note("page-one.follow.no-pass", demand=position.demand()))
        cards = read_set(rest)
        if size(cards) > 1:
            raise IllegalMove(Note("page-one.typed.one-card", cards=position.names(cards)))
        if verb == "draw":
            return DRAW | cards
        if verb and not cards:
            raise IllegalMove(Note("page-one.call.with-card"))
        if not cards:
            raise IllegalMove(Note("input.move.unreadable", text=text[:40], demand=position.demand()))
        return cards | CALL if verb else cards

    def write_move(self, move: int) -> str:
        card = write_cards(self.pack.cards(move & ALL_CARDS))
        if move & DRAW:
            return f"draw {card}".strip()
        if move & CALL:
            return f"{card} call"
        return card

    def describe_move(self, move: int) -> Note:
        if move & DRAW:
            return Note("page-one.move.draw")
        key = "page-one.move.call" if move & CALL else "common.move.cards"
        return Note(key, cards=self.pack.names(move & ALL_CARDS))
