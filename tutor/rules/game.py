"""All that a game supplies besides its moves: its records, its notation and its match."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self, cast

from tutor.core.notes import Note, Seat, seats
from tutor.errors import RecordError
from tutor.notation.fields import Fields
from tutor.rules.pack import Pack
from tutor.rules.position import Position
from tutor.rules.setup import Setup
from tutor.rules.standings import Standings

RuleValue = str | bool | int
Rules = Mapping[str, RuleValue]

MOST_DEALS = 1000
TOTALS = range(-9999, 10_000)

_instances: dict[type, object] = {}


def leaders(totals: Sequence[int]) -> tuple[Seat, ...]:
    """The seats with the best total. Tied winners share the win."""
    return seats(seat for seat, total in enumerate(totals) if total == max(totals))


class Game(ABC):
    name: ClassVar[str]
    pack: ClassVar[Pack]
    players: ClassVar[range]
    usual_players: ClassVar[int]
    # Each house rule with its values, the default first.
    house_rules: ClassVar[Mapping[str, Sequence[RuleValue]]] = {}
    # The game's own record keys: those that place cards, and the others.
    places: ClassVar[Sequence[str]] = ()
    keys: ClassVar[Sequence[str]] = ()

    def __new__(cls) -> Self:
        """Each game has one instance, so it is still the same game after pickling."""
        return cast(Self, _instances.setdefault(cls, super().__new__(cls)))

    def read_rules(self, chosen: Mapping[str, Any]) -> Rules:
        """Every house rule's value, given those that were chosen."""
        fields = Fields(chosen)
        fields.allow(self.house_rules, "rule")
        return {name: fields.choice(name, values) for name, values in self.house_rules.items()}

    def in_play(self, players: int, record: Fields) -> int:
        """The cards of the pack that this deal uses."""
        return self.pack.all

    def place(self, record: Fields, players: int) -> Setup:
        """A record's keys, with its cards placed."""
        return Setup(record, self.pack, self.in_play(players, record), ("hands", *self.places, "played"))

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose together with `seat`, itself first."""
        return (seat,)

    @abstractmethod
    def shuffle(self, players: int, rules: Rules, rng: Random, earlier: Sequence[Position]) -> dict[str, Any]:
        """The record keys of a fresh deal, given how the match's earlier deals ended."""

    @abstractmethod
    def start(self, setup: Setup, rules: Rules) -> Position:
        """The position before the first move, with the opening's events in its `notes`."""

    def chance_keys(self, position: Position) -> dict[str, Any]:
        """Record keys that pin down what chance has done since the deal, such as reshuffles."""
        return {}

    def check_chance(self, position: Position) -> None:
        """Raises `RecordError` if those keys, as a record wrote them, do not fit its moves."""
        return

    @abstractmethod
    def read_move(self, position: Position, text: str) -> int:
        """The move that a text means, legal or not. Raises `TutorError` if it means none."""

    @abstractmethod
    def write_move(self, move: int) -> str:
        """A move in the notation of records."""

    def spell_move(self, move: int, bare: int) -> str:
        """A move with whatever `write_move` leaves out, so that a record replays exactly."""
        return self.write_move(move)

    @abstractmethod
    def describe_move(self, move: int) -> Note:
        """A move as a short phrase, for lists and for the table."""

    def describe_rule(self, name: str, value: object) -> tuple[Note, Note]:
        """A house rule's name, and one of its values."""
        key = f"{self.name}.house.{name}"
        return Note(key), Note(f"{key}-{str(value).lower().replace(' ', '-')}")

    def why_unscored(self, setup: Setup, position: Position) -> Note | None:
        """Why the scores, final or so far, may not be the real ones in a record with "?"s."""
        return None

    def truthful(self, notes: Sequence[Note], unscored: Note | None) -> Sequence[Note]:
        """A move's notes in such a record, less any that state a score which is not known."""
        return notes

    def aftermath(self, position: Position) -> list[Note]:
        """What a finished deal means for the next one."""
        return []

    def totals(self, players: int, finished: Sequence[Position]) -> list[int]:
        """Each seat's standing in a match."""
        return [sum(position.score(seat) for position in finished) for seat in range(players)]

    def match_end(self, rules: Rules) -> tuple[int | None, int | None]:
        """How many deals a match has, or else the total that ends it. For a game with the key `standings`."""
        raise NotImplementedError

    def write_standings(self, earlier: Sequence[Position]) -> dict[str, Any]:
        """The table `standings` for the deal after these."""
        return {"deals": len(earlier), "totals": list(map(int, self.totals(earlier[0].players, earlier)))}

    def read_standings(self, setup: Setup, rules: Rules) -> Standings | None:
        if "standings" not in setup:
            return None
        table = setup.table("standings")
        deals, limit = self.match_end(rules)
        totals = self.read_totals(setup, table)
        played = table.number("deals", range(deals or MOST_DEALS), None if deals else 0)
        standings = Standings(totals, played + 1 == deals, limit)
        if limit is not None and not standings.room(totals):
            raise RecordError(Note("input.value.match-over", key="standings", limit=limit))
        return standings

    def read_totals(self, setup: Setup, table: Fields, also: Sequence[str] = ()) -> tuple[int, ...]:
        """From the table `standings`: a number for each seat, by which the match ranks them."""
        table.allow(("deals", "totals", *also))
        return setup.for_each_seat(table, "totals", TOTALS)

    @abstractmethod
    def verdict(self, rules: Rules, finished: Sequence[Position]) -> Note | None:
        """Why the match is over, with the fact `winners`; None while it goes on."""
