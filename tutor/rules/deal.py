"""A deal with its history. It never changes, so undo and review are a step back along `before`."""

from collections.abc import Mapping
from functools import cached_property, lru_cache, reduce
from numbers import Integral
from random import Random
from typing import Any

from tutor.core.cards import UNSEEN, Card
from tutor.core.notes import Note, Seat
from tutor.errors import IllegalMove, RecordError, TutorError
from tutor.notation.arguments import expect
from tutor.notation.cards import tidy
from tutor.notation.fields import Fields
from tutor.rules.game import Game, Rules
from tutor.rules.position import NOBODY, Position
from tutor.rules.registry import find_game
from tutor.rules.setup import Setup
from tutor.rules.view import View

COMMON_KEYS = ("game", "hands", "played", "shown", "lead", "rules")


class Move(str):
    """A move, in the notation of records."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def _move(game: Game, code: int) -> Move:
    """The same moves are legal turn after turn, and writing them out is most of a replay's cost."""
    return Move(game.write_move(code))


class Deal:
    def __init__(
        self,
        game: Game,
        rules: Rules,
        setup: Setup,
        position: Position,
        before: Deal | None = None,
        code: int | None = None,
    ) -> None:
        self.game = game
        self.rules = rules
        self.setup = setup
        self.position = position
        self.before = before
        self.code = code  # the last move, as the rules number it
        self.notes = tuple(position.notes)  # what the last move caused
        self.unscored: Note | None = None  # why the scores cannot be known, if they cannot
        if setup.unseen:
            self.unscored = game.why_unscored(setup, position)
            self.notes = tuple(game.truthful(self.notes, self.unscored))
        self._views: dict[tuple[int, ...], View] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """As its keys and moves: a compiled position cannot be pickled, and a long deal is too deep."""
        return _replayed, (self.setup.data, [deal.code for deal in self.history()[1:]])

    @classmethod
    def start(cls, keys: Mapping[str, Any]) -> Deal:
        """The deal that a record's keys describe, before any move."""
        expect("keys", keys, Mapping, RecordError)
        record = Fields(keys)
        game = find_game(tidy(record.get("game", str)[:100]).replace(" ", "-"))
        record.allow((*COMMON_KEYS, "moves", *game.places, *game.keys))
        rules = game.read_rules(record.table("rules").data)
        players = check_players(game, len(record.get("hands", list)))
        setup = game.place(record, players)
        position = game.start(setup, rules)
        position.standings = game.read_standings(setup, rules)
        return cls(game, rules, setup, position)

    @property
    def players(self) -> int:
        return self.position.players

    @property
    def changed_rules(self) -> Rules:
        """The house rules that are not at their defaults."""
        return {name: value for name, value in self.rules.items() if value != self.game.house_rules[name][0]}

    @property
    def to_move(self) -> int | None:
        return None if self.position.turn == NOBODY else self.position.turn

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(
            self._as_written(self.position.hands[seat]) + (UNSEEN,) * self.position.hidden(seat)
            for seat in range(self.players)
        )

    @property
    def stock(self) -> tuple[Card, ...]:
        """Top card first."""
        return tuple(self._as_written(card)[0] if card else UNSEEN for card in self.position.stock_cards())

    @property
    def scores(self) -> tuple[int, ...] | None:
        """None until the end, and then too if `unscored` gives a reason."""
        if self.to_move is not None or self.unscored:
            return None
        return tuple(map(self.position.score, range(self.players)))

    @property
    def move(self) -> Move | None:
        """The last move."""
        return None if self.code is None else _move(self.game, self.code)

    @cached_property
    def codes(self) -> dict[Move, int]:
        """The legal moves, each with the rules' own number for it."""
        return {_move(self.game, code): code for code in self.position.moves()}

    def legal_moves(self) -> list[Move]:
        return list(self.codes)

    def play(self, move: str) -> Deal:
        expect("move", move, str, IllegalMove)
        if self.to_move is None:
            raise IllegalMove(Note("input.move.over"))
        # Not `codes`: building that for every move slows the replay of a long record.
        for code in self.position.moves():
            if _move(self.game, code) == move:
                return self.play_code(code)
        return self.play_code(self.read_move(move))

    def read_move(self, text: str) -> int:
        """The rules' number for a move, legal or not."""
        try:
            return self.game.read_move(self.position, text)
        except TutorError as error:
            raise IllegalMove(error.note) from None

    def play_code(self, code: int) -> Deal:
        position = self.position.copy()
        seat = position.turn
        cards = position.spends(code)
        if not position.could_hold(seat, cards):
            missing = position.names(cards & ~position.hands[seat])
            raise IllegalMove(Note("input.move.not-held", seat=Seat(seat), cards=missing))
        position.reveal(seat, cards)
        if refusal := position.refusal(code):
            raise IllegalMove(refusal)
        position.telling = True
        position.play(code)
        return Deal(self.game, self.rules, self.setup, position, self, code)

    def history(self) -> list[Deal]:
        """Every state from the start of the deal up to this one."""
        deals = [self]
        while deals[-1].before:
            deals.append(deals[-1].before)
        return deals[::-1]

    def view(self, seat: int, *also: int) -> View:
        """What `seat` knows, if it can see the hands of the seats `also` too."""
        for each in (seat, *also):
            expect("seat", each, Integral)
            self.check_seat(each)
        seats = tuple(dict.fromkeys(map(int, (seat, *also))))
        # Each view is made from the one before. A loop, since a long deal is too deep to recurse through.
        unviewed = []
        deal: Deal | None = self
        while deal and seats not in deal._views:
            unviewed.append(deal)
            deal = deal.before
        for deal in reversed(unviewed):
            deal._views[seats] = deal._make_view(seats)
        return self._views[seats]

    def check_seat(self, seat: int) -> None:
        if seat not in range(self.players):
            raise TutorError(Note("review.cannot.seat", seat=int(seat), last=self.players - 1))

    def _make_view(self, seats: tuple[int, ...]) -> View:
        position = self.position.copy()
        position.hide(sum(1 << seat for seat in seats))
        notes = tuple(note for note in self.notes if note.only is None or note.only in seats)
        if self.before is None or self.code is None:
            return View(self.game, self.rules, seats, position, None, None, notes, self.unscored)
        move = self.code
        if self.before.to_move not in seats:
            move = self.before.position.as_seen(move)
        before = self.before._views[seats]
        return View(self.game, self.rules, seats, position, before, move, notes, self.unscored)

    def _as_written(self, cards: int) -> tuple[Card, ...]:
        return self.game.pack.written(cards, self.setup.bare)


def _replayed(keys: Mapping[str, Any], codes: list[int]) -> Deal:
    return reduce(Deal.play_code, codes, Deal.start(keys))


def check_players(game: Game, players: int) -> int:
    if players not in game.players:
        low, high = game.players[0], game.players[-1]
        case = "players-exactly" if low == high else "players"
        raise RecordError(Note(f"input.value.{case}", key="hands", low=low, high=high, count=players))
    return players


def shuffled(game: Game, players: int, rules: Rules, rng: Random, earlier: list[Position]) -> Deal:
    keys = game.shuffle(check_players(game, players), game.read_rules(rules), rng, earlier)
    if earlier and "standings" in game.keys:
        keys["standings"] = game.write_standings(earlier)
    return Deal.start({"game": game.name, **keys, "rules": dict(rules)})
