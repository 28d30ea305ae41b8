"""A form about a real table. What it asks, and each default, follow from the answers so far."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_
from typing import Any

from tutor.core.cards import UNSEEN, Card
from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.notation.cards import write_cards
from tutor.rules.bits import size
from tutor.rules.game import Game, Rules


class FormError(TutorError):
    def __init__(self, field: Field, cause: Note) -> None:
        super().__init__(Note("form.wrong.at", place=field.label, cause=cause))
        self.field = field.name


@dataclass(frozen=True)
class Field:
    name: str
    label: Note
    value: Any  # for cards, the text as it was typed
    shown: Note  # the value in words; for cards, what it means to leave them out
    options: Sequence[Any] | None  # None for cards
    extra: bool  # kept out of sight until it is asked for or changed


def _plainly(value: object) -> Note:
    return Note("form.value.plain", value=value)


class Form:
    """A subclass asks its questions in `ask`, which never fails, and finds fault only afterwards."""

    def __init__(self, game: Game, answers: Mapping[str, Any]) -> None:
        self.game = game
        self.answers = answers
        self.fields: dict[str, Field] = {}
        self.players = game.usual_players
        self.in_play = game.pack.all
        self.rules: Rules = {}
        self.ask()

    def ask(self) -> None:
        raise NotImplementedError

    # Asking.

    def choice[T](
        self,
        name: str,
        options: Sequence[T],
        default: T | None = None,
        shown: Callable[[T], Note] = _plainly,
        label: Note | None = None,
        extra: bool = False,
    ) -> T:
        usual = options[0]
        if default is not None and default in options:
            usual = default
        value = usual
        if (given := self.answers.get(name)) in options:
            value = options[options.index(given)]  # the option itself, since 1 equals True
        label = label or Note(f"form.field.{name}")
        self.fields[name] = Field(name, label, value, shown(value), options, extra and value == usual)
        return value

    def flag(self, name: str, extra: bool = False) -> bool:
        return self.choice(
            name, (False, True), shown=lambda yes: Note("form.value.flag", yes=yes), extra=extra
        )

    def seat(self, name: str, options: Sequence[int], default: int | None = None) -> int:
        return self.choice(name, options, default, self.placed)

    def cards(
        self, name: str, blank: str = "none", label: Note | None = None, extra: bool = False
    ) -> list[Card]:
        text = self._text(name)
        label = label or Note(f"form.field.{name}")
        self.fields[name] = Field(name, label, text, Note(f"form.blank.{blank}"), None, extra and not text)
        return self.peek(name)

    def peek(self, name: str) -> list[Card]:
        """The cards under a name, asked for yet or not; none if they cannot be read."""
        try:
            return self.game.pack.read(self._text(name))
        except TutorError:
            return []

    def _text(self, name: str) -> str:
        return str(self.answers.get(name, "")).strip()

    def ask_players(self) -> None:
        if len(self.game.players) > 1:
            self.players = self.choice("players", self.game.players, self.game.usual_players)

    def ask_rules(self, names: Sequence[str] | None = None, extra: bool = True) -> None:
        def ask(name: str) -> Any:
            values = self.game.house_rules[name]
            describe = partial(self.game.describe_rule, name)
            return self.choice(
                f"rule.{name}",
                values,
                shown=lambda value: describe(value)[1],
                label=describe(values[0])[0],
                extra=extra,
            )

        self.rules = {name: ask(name) for name in self.game.house_rules if names is None or name in names}

    def ask_known(self) -> list[list[Card]]:
        """For each seat, the cards that the learner knows it to hold."""
        others = range(1, self.players)
        return [
            [],
            *(
                self.cards(f"known{seat}", "unknown", self.label("known", seat), extra=True)
                for seat in others
            ),
        ]

    def placed(self, seat: int) -> Note:
        """A seat, with where it is. The learner is always seat 0."""
        case = "plain"
        if seat in self.game.side(0)[1:]:
            case = "partner"
        elif seat == 1:
            case = "left"
        elif seat == self.players - 1:
            case = "right"
        return Note(f"form.seat.{case}", seat=Seat(seat))

    def label(self, name: str, seat: int) -> Note:
        return Note(f"form.field.{name}", seat=Seat(seat), placed=self.placed(seat))

    # Finding fault.

    def wrong(self, name: str, case: str, **facts: Any) -> FormError:
        return FormError(self.fields[name], Note(f"form.wrong.{case}", **facts))

    @contextmanager
    def blaming(self, name: str) -> Iterator[None]:
        """Gives the rules' own refusals a place on the form."""
        try:
            yield
        except FormError:
            raise
        except TutorError as error:
            raise FormError(self.fields[name], error.note) from None

    def check_cards(self, only: str = "") -> None:
        """Sees that each card can be read and is in one place: those of every field, or `only` one."""
        sets: dict[str, int] = {}
        names = self._card_fields()
        if only:
            sets = self._cards_elsewhere(only)
            names = [only]
        for name in names:
            sets[name] = 0
            with self.blaming(name):
                for card in self.game.pack.read(self._text(name)):
                    sets[name] |= self._place(name, card, sets)

    def offer(self, name: str) -> tuple[dict[Card, int], list[Card]]:
        """The pack's cards that a field lists, each with its place in the list, and all that it may list."""
        sets = self._cards_elsewhere(name)
        pack = self.game.pack
        barred = reduce(or_, (its for other, its in sets.items() if not self.may_share(name, other)), 0)
        listed = self._place_all(name, sets)
        places = {pack.cards(bit)[0]: at for at, bit in listed.items()}
        return places, list(pack.cards(self.in_play & ~barred))

    def _card_fields(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.options is None]

    def _cards_elsewhere(self, name: str) -> dict[str, int]:
        sets: dict[str, int] = {}
        for other in self._card_fields():
            if other != name:
                self._place_all(other, sets)
        return sets

    def _place_all(self, name: str, sets: dict[str, int]) -> dict[int, int]:
        """Adds to `sets` those of a field's cards that are not at fault."""
        placed = {}
        sets[name] = 0
        for at, card in enumerate(self.peek(name)):
            with suppress(TutorError):
                placed[at] = self._place(name, card, sets)
                sets[name] |= placed[at]
        return placed

    def may_share(self, name: str, other: str) -> bool:
        """Whether two fields may both list a card."""
        return False

    def _place(self, name: str, card: Card, sets: dict[str, int]) -> int:
        if card == UNSEEN:
            raise self.wrong(name, "unseen")
        pack = self.game.pack
        card = self._as_named(card)
        matching = pack.matching(card)
        if not matching & self.in_play:
            raise self.wrong(name, "removed", card=card, players=self.players)
        holders = [other for other, its in sets.items() if its & matching and not self.may_share(name, other)]
        if free := matching & ~reduce(or_, map(sets.__getitem__, holders), 0):
            return 1 << (free.bit_length() - 1)  # any one will do
        if size(matching) > 1:
            raise self.wrong(name, "too-many", card=card, count=size(matching))
        case = "twice" if holders == [name] else "elsewhere"
        raise self.wrong(name, case, card=card, other=self.fields[holders[0]].label)

    def _as_named(self, card: Card) -> Card:
        """Without its suit, where suits mean nothing."""
        if self.game.pack.suits_matter:
            return card
        return Card(card.rank)

    def written(self, cards: Sequence[Card], unseen: int = 0) -> str:
        """Cards for a record, with `unseen` more that are not known."""
        named = map(self._as_named, cards)
        return write_cards([*named, *[UNSEEN] * unseen])
