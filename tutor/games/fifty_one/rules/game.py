"""51's records and notation."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from tutor.core.notes import Note, Seat, seats
from tutor.errors import IllegalMove, RecordError
from tutor.games.fifty_one.rules.position import (
    CALL,
    PASS,
    SWAP,
    SWAP_ALL,
    SWEEP,
    FiftyOnePosition,
    given_by,
    swap,
    taken_by,
)
from tutor.games.fifty_one.rules.values import HAND, PERFECT, is_one_suit
from tutor.notation.cards import read_cards, split_verb, tidy, write_cards
from tutor.notation.fields import Fields
from tutor.rules.bits import size
from tutor.rules.game import Rules, RuleValue
from tutor.rules.position import NOBODY, Position
from tutor.rules.setup import Setup
from tutor.rules.stock_game import DEALS, StockGame, read_set
from tutor.rules.suits import ALL_CARDS

LAST_CIRCUIT = 999
A_WIN = 1000  # in the standings, more than all the points of a match
VERBS = {
    "swap": "swap 交换 交換 换牌 换 換",
    "swap all": "all 全换 全換 全部换 全部交换 换全部 换五张 五张全换",
    "sweep": "sweep 流掉 流",
    "call": "call 摊牌 攤牌",
    "pass": "pass 放弃 放棄 不换 不要 过",
    "stop": "stop 停",
    "draw": "draw 摸牌 抽牌 摸 抽",
}
WRITTEN = {SWAP_ALL: "swap all", SWEEP: "sweep", CALL: "call", PASS: "pass"}
FLAGS = {verb: flag for flag, verb in WRITTEN.items()}


class Total(int):
    """A seat's points in a match, with the deals that it has won. Those count first."""

    won: int

    @classmethod
    def of(cls, seat: int, finished: Sequence[Position]) -> Total:
        total = cls(sum(end.score(seat) for end in finished))
        total.won = sum(isinstance(end, FiftyOnePosition) and end.has_won(seat) for end in finished)
        return total


class FiftyOne(StockGame):
    name = "fifty-one"
    players = range(3, 8)
    hand_size = table_size = HAND
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {"call_from": (0, 49)}
    places = ("table", "stock", "aside")
    keys = ("dealer", "reshuffles", "caller", "circuit", "swept", "standings")

    def start(self, setup: Setup, rules: Rules) -> Position:
        position = FiftyOnePosition(setup.players, int(rules["call_from"]))
        self.lay_out(setup, position)
        for seat, count in enumerate(position.counts):
            if count != HAND:
                raise RecordError(Note("fifty-one.record.hand", key="hands", seat=Seat(seat), count=count))
        position.table = sum(setup.pile("table"))
        if len(setup.pile("table")) != HAND or size(position.table) != HAND:
            raise RecordError(Note("fifty-one.record.table", key="table"))
        position.starter = position.left_of(setup.seat("dealer", position.right_of(position.turn)))
        if "lead" in setup:
            position.round = setup.number("circuit", range(1, LAST_CIRCUIT + 1), 2)
            position.swept = setup.get("swept", bool, False)
        for key in ("circuit", "swept"):
            if key in setup and "lead" not in setup:
                raise RecordError(Note("fifty-one.record.needs-lead", key=key))
        stages = [position.round == 1, position.swept, "caller" in setup]  # no turn is two of these
        if "lead" in setup and sum(stages) > 1:
            raise RecordError(Note("fifty-one.record.one-stage", key="lead"))
        if "caller" in setup:
            _seat_caller(position, setup)
        if position.best_value() == PERFECT:
            position.show_down()
        return position

    def why_unscored(self, setup: Setup, position: Position) -> Note | None:
        if position.turn != NOBODY:
            return None
        # A hand that shows two suits is worth nothing, whatever its other cards are.
        hidden = [seat for seat in setup.seats if position.hidden(seat) and is_one_suit(position.hands[seat])]
        if not hidden:
            return None
        return Note("api.unscored.hands", seats=seats(hidden), count=len(hidden))

    def truthful(self, notes: Sequence[Note], unscored: Note | None) -> Sequence[Note]:
        """A hand that was seen is worth what it is. Of the others, `unscored` speaks."""
        return [note for note in notes if note.key != "fifty-one.typed.unscored"]

    def totals(self, players: int, finished: Sequence[Position]) -> list[int]:
        return [Total.of(seat, finished) for seat in range(players)]

    def write_standings(self, earlier: Sequence[Position]) -> dict[str, Any]:
        won = [Total.of(seat, earlier).won for seat in range(earlier[0].players)]
        return super().write_standings(earlier) | {"won": won}

    def read_totals(self, setup: Setup, table: Fields, also: Sequence[str] = ()) -> tuple[int, ...]:
        points = super().read_totals(setup, table, ["won"])
        won = setup.for_each_seat(table, "won", range(DEALS))
        return tuple(A_WIN * deals + total for deals, total in zip(won, points, strict=True))

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        if len(finished) < DEALS:
            return None
        totals = [Total.of(seat, finished) for seat in range(finished[0].players)]
        won, points = max((total.won, int(total)) for total in totals)
        level = [seat for seat, total in enumerate(totals) if total.won == won]
        winners = seats(seat for seat in level if totals[seat] == points)
        if len(level) == 1:
            case = "over"
        elif len(winners) == 1:
            case = "on-points"
        else:
            case = "shared"
        return Note(
            f"fifty-one.match.{case}", winners=winners, level=seats(level), won=won, total=points, deals=DEALS
        )

    def read_move(self, position: Position, text: str) -> int:
        assert isinstance(position, FiftyOnePosition)
        verb, rest = split_verb(re.sub(r"swap ?all( five)?", "all", tidy(text)), VERBS)
        if verb in ("stop", "draw"):
            key = "fifty-one.stop.not-yet" if verb == "stop" else "fifty-one.turn.no-draw"
            raise IllegalMove(Note(key, demand=position.demand()))
        if verb in ("", "swap"):
            return _read_swap(position, rest)
        cards = read_set(rest)
        if cards and verb in ("call", "pass"):
            raise IllegalMove(Note("input.move.unreadable", text=text[:40], demand=position.demand()))
        if cards and size(cards) != HAND:
            raise IllegalMove(Note("fifty-one.typed.five", cards=position.names(cards)))
        if verb == "swap all" and cards == position.hands[position.turn]:
            return SWAP_ALL  # the cards need naming only where they were "?"
        return FLAGS[verb] | cards

    def write_move(self, move: int) -> str:
        if move & SWAP:
            cards = self.pack.cards(given_by(move)) + self.pack.cards(taken_by(move))
            return f"swap {write_cards(cards)}"
        named = self.pack.cards(move & ALL_CARDS)
        return f"{WRITTEN[move & ~ALL_CARDS]} {write_cards(named)}".strip()

    def describe_move(self, move: int) -> Note:
        if move & SWAP:
            given = self.pack.names(given_by(move))
            taken = self.pack.names(taken_by(move))
            return Note("fifty-one.move.swap", given=given, cards=taken)
        return Note(f"fifty-one.move.{WRITTEN[move & ~ALL_CARDS].replace(' ', '-')}")


def _seat_caller(position: FiftyOnePosition, setup: Setup) -> None:
    caller = setup.seat("caller")
    if "lead" not in setup or caller == position.turn:
        raise RecordError(Note("fifty-one.record.caller-needs-lead", key="caller"))
    if not is_one_suit(position.hands[caller]) or position.value(caller) == PERFECT:
        raise RecordError(Note("fifty-one.record.caller-hand", key="caller", seat=Seat(caller)))
    if not position.could_call(caller):
        least = position.call_from
        raise RecordError(Note("fifty-one.record.caller-low", key="caller", seat=Seat(caller), least=least))
    position.call(caller)


def _read_swap(position: FiftyOnePosition, text: str) -> int:
    """Reads `4h 9s`, `4h for 9s` or `用♥4换♠9`. The table's card may come first, since only one can be it."""
    text = re.sub(r"\b(for|with)\b|[-=]?>|→|[用拿换換]", " ", text)
    if size(read_set(text)) != 2:
        raise IllegalMove(Note("fifty-one.swap.two-cards"))
    given, taken = (FiftyOne.pack.matching(card) for card in read_cards(text))
    if given & position.table and not taken & position.table:
        given, taken = taken, given
    return swap(given, taken)
