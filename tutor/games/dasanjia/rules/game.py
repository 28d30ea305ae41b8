"""打三家's records, notation and match."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from tutor.core.cards import Card
from tutor.core.notes import Note, Seat, seats
from tutor.errors import IllegalMove, RecordError
from tutor.games.dasanjia.rules import opening
from tutor.games.dasanjia.rules.position import GIVE, GIVING, LEAD, PASS, TAKE, DasanjiaPosition, House
from tutor.games.dasanjia.rules.seating import LEFT, MARKS_TO_LOSE, RIGHT, SEATS, owers
from tutor.games.dasanjia.rules.sets import PACK, one_of
from tutor.notation.cards import read_cards, split_verb, write_cards
from tutor.rules.bits import indexes, size
from tutor.rules.game import Game, Rules, RuleValue
from tutor.rules.position import Position
from tutor.rules.setup import Setup

HAND = 9
VERBS = {
    "pass": "pass 不要 不出 过牌 过 要不起 不挺",
    "give": "give 还牌 还贡 还",
    "lead": "lead 先出 指定",
    "take": "take 挺条 挺",
}
BARE_MOVES = {"pass": PASS, "take": TAKE}
WRITTEN = {move: verb for verb, move in BARE_MOVES.items()}


class Dasanjia(Game):
    name = "dasanjia"
    pack = PACK
    players = range(SEATS, SEATS + 1)
    usual_players = SEATS
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {
        "direction": ("clockwise", "counterclockwise"),
        "inherit": ("next", "partner"),
        "ting": ("play", "declare"),
        "opening": ("smash", "keep"),
        "wild": (False, True),
    }
    keys = ("previous", "paid", "out", "marks", "dealt_first")

    def side(self, seat: int) -> tuple[int, ...]:
        return (seat, (seat + 2) % SEATS, (seat + 4) % SEATS)

    def shuffle(self, players: int, rules: Rules, rng: Random, earlier: Sequence[Position]) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        candidates = list(range(SEATS))
        if earlier:
            last = earlier[-1]
            assert isinstance(last, DasanjiaPosition)
            keys = {"previous": last.finishers(), "marks": self.totals(SEATS, earlier)}
            candidates = indexes(last.marked)
        first = rng.choice(candidates)
        cards = rng.sample(PACK.cards(PACK.all), SEATS * HAND)
        hands = [PACK.cards(PACK.set_of(cards[(seat - first) % SEATS :: SEATS])) for seat in range(SEATS)]
        return {"hands": list(map(write_cards, hands)), "dealt_first": first, **keys}

    def start(self, setup: Setup, rules: Rules) -> Position:
        step = LEFT if rules["direction"] == "clockwise" else RIGHT
        house = House(step, rules["inherit"] == "partner", rules["ting"] == "declare", bool(rules["wild"]))
        for seat, marks in enumerate(setup.per_seat("marks", range(MARKS_TO_LOSE), 0)):
            house.marks[seat] = marks
        position = DasanjiaPosition(house)
        position.telling = True
        setup.seat_players(position)
        setup.limit_hands(HAND)
        if "lead" not in setup and not all(setup.piles("hands")):
            raise RecordError(Note("dasanjia.record.needs-lead", key="hands"))
        _open(position, setup, rules)
        return position

    def read_move(self, position: Position, text: str) -> int:
        assert isinstance(position, DasanjiaPosition)
        verb, rest = split_verb(text, VERBS)
        if verb in BARE_MOVES and not rest:
            return BARE_MOVES[verb]
        if verb == "lead" and rest.removesuffix("号") in map(str, range(SEATS)):
            return LEAD | int(rest[0])
        if verb not in ("", "give") or not rest:
            raise IllegalMove(Note("input.move.unreadable", text=text[:40], demand=position.demand()))
        cards = _from_hand(position, read_cards(rest))
        if verb == "give" or position.phase == GIVING:
            return cards | GIVE
        return cards

    def write_move(self, move: int) -> str:
        return self.spell_move(move, PACK.all)

    def spell_move(self, move: int, bare: int) -> str:
        if move & LEAD:
            return f"lead {move ^ LEAD}"
        if move in WRITTEN:
            return WRITTEN[move]
        cards = " ".join(map(str, PACK.written(move & PACK.all, bare)))
        return f"give {cards}" if move & GIVE else cards

    def describe_move(self, move: int) -> Note:
        if move & LEAD:
            return Note("dasanjia.move.lead", seat=Seat(move ^ LEAD))
        if move in WRITTEN:
            return Note(f"dasanjia.move.{WRITTEN[move]}")
        key = "dasanjia.move.give" if move & GIVE else "common.move.cards"
        return Note(key, cards=PACK.names(move & PACK.all))

    def aftermath(self, position: Position) -> list[Note]:
        assert isinstance(position, DasanjiaPosition)
        finishers = position.finishers()
        owing = owers(finishers)
        receivers = seats(finishers[: len(owing)])
        return [Note("dasanjia.tribute.next", owers=seats(owing), receivers=receivers, first=receivers[0])]

    def totals(self, players: int, finished: Sequence[Position]) -> list[int]:
        """A match that is joined midway starts from the 条 that its first deal names."""
        if not finished:
            return [0] * SEATS
        first = finished[0]
        assert isinstance(first, DasanjiaPosition)
        gained = super().totals(players, finished)
        return [first.house.marks[seat] + gained[seat] for seat in range(SEATS)]

    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        bust = [seat for seat, marks in enumerate(self.totals(SEATS, finished)) if marks >= MARKS_TO_LOSE]
        if not bust:
            return None
        winners = sorted(self.side((bust[0] + 1) % SEATS))
        return Note("dasanjia.match.over", bust=seats(bust), winners=seats(winners))


def _open(position: DasanjiaPosition, setup: Setup, rules: Rules) -> None:
    """Begins in mid-deal, with tribute or as a first deal, by which keys the record has."""
    previous = setup.distinct_seats("previous")
    out = setup.distinct_seats("out")
    if "paid" in setup and "previous" not in setup:
        raise RecordError(Note("dasanjia.record.needs-previous", key="paid"))
    if "dealt_first" in setup:
        position.tell(opening.why_dealt_first(setup.seat("dealt_first"), previous))
    if "lead" in setup:
        if previous:
            raise RecordError(Note("dasanjia.record.lead-and-previous", key="previous"))
        opening.open_mid_deal(position, setup.seat("lead"), out)
    elif out:
        raise RecordError(Note("dasanjia.record.needs-lead", key="out"))
    elif "previous" in setup:
        paid = setup.distinct_seats("paid") if "paid" in setup else None
        opening.open_with_tribute(position, previous, paid)
    else:
        opening.open_first_deal(position, smash=rules["opening"] == "smash")


def _from_hand(position: Position, cards: list[Card]) -> int:
    """The mover's cards that some written cards mean. For an unseen hand, any that he could hold."""
    seat = position.turn
    hand = position.hands[seat]
    possible = position.unseen & ~position.barred[seat]
    chosen = 0
    # Cards with suits go first, so that a bare rank never takes one that is named.
    for card in sorted(cards, key=lambda card: not card.suit):
        matching = PACK.matching(card)
        choices = matching & hand & ~chosen or matching & possible & ~chosen
        from_unseen = (chosen | one_of(choices, 0)) & ~hand
        if not choices or size(from_unseen) > position.hidden(seat):
            wanted = tuple(other for other in cards if PACK.matching(other) & matching)
            raise IllegalMove(Note("input.move.not-held", seat=Seat(seat), cards=wanted))
        chosen |= one_of(choices, position.shown[seat])
    return chosen
