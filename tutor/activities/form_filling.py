"""Filling in a form about a real table. Every answer is saved as it is given."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, ClassVar

from tutor.activities import places
from tutor.activities.cycling import cycle_from
from tutor.activities.learner import Learner
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.cards import tidy
from tutor.real_table import real_game_for
from tutor.real_table.followed_deal import FollowedDeal
from tutor.real_table.form import Field, Form, FormError
from tutor.real_table.position_form import PositionForm
from tutor.real_table.referee import TrickForm
from tutor.rules.registry import NAMES, find_game

MOST_TURNED = 10  # with more values than this, a number is typed instead
_LASTING = ("players", "rule.")  # the answers that stay from one deal to the next
_CARD_LETTERS = "jqkatblrshdc"  # a card's name can begin with these, a digit or a Chinese character


class Keystroke(Enum):
    """What a key means on a field."""

    BEGINS_CARDS = auto()
    BEGINS_NUMBER = auto()
    WHOLE_NUMBER = auto()
    WRONG_NUMBER = auto()


def keystroke(field: Field, key: str) -> Keystroke | None:
    """None if the key is no part of an answer, and so may be a command."""
    if len(key) > 1:
        return None
    if field.options is None:
        begins_card = key.isdigit() or key in _CARD_LETTERS or not key.isascii()
        return Keystroke.BEGINS_CARDS if begins_card else None
    if key not in "0123456789":
        return None
    if isinstance(field.options, range) and field.options[-1] > 9:
        return Keystroke.BEGINS_NUMBER
    if type(field.value) is int and int(key) in field.options:  # a yes or no is an int too
        return Keystroke.WHOLE_NUMBER
    return Keystroke.WRONG_NUMBER


def is_typed_number(field: Field) -> bool:
    return isinstance(field.options, range) and len(field.options) > MOST_TURNED


class FormFilling[Kind: Form]:
    NAME: ClassVar[str]  # of its catalogue message, and of its keys in the store

    def __init__(self, learner: Learner, games: Sequence[str]) -> None:
        self.learner = learner
        self.store = learner.store
        self.games = games
        self.expanded = False  # whether the seldom needed fields are shown
        self._open(self._first_game())

    def new_form(self, game: str, answers: dict[str, Any]) -> Kind:
        raise NotImplementedError

    def _first_game(self) -> str:
        studied = self.learner.last_course
        game: str = self.store.get(f"{self.NAME}/game", studied)
        # The form's own choice of game holds only until the learner takes up another game.
        if studied in self.games and self.store.get(f"{self.NAME}/chosen-during", studied) != studied:
            game = studied
        return game if game in self.games else self.games[0]

    def _open(self, game: str) -> None:
        self._cleared: dict[str, Any] = {}
        self.form = self.new_form(game, self.store.get(f"{self.NAME}/{game}", {}))

    def _save(self, answers: dict[str, Any]) -> None:
        self.store.set(f"{self.NAME}/{self.game}", answers)
        self.form = self.new_form(self.game, answers)

    @property
    def game(self) -> str:
        return self.form.game.name

    @property
    def shown_fields(self) -> list[Field]:
        return [field for field in self.form.fields.values() if self.expanded or not field.extra]

    @property
    def has_extras(self) -> bool:
        return any(field.extra for field in self.form.fields.values())

    @property
    def can_restore(self) -> bool:
        return bool(self._cleared)

    def toggle_extras(self) -> None:
        self.expanded = not self.expanded

    def turn_game(self, step: int) -> None:
        self._open(cycle_from(self.game, self.games, step))
        with self.store.together():
            self.store.set(f"{self.NAME}/game", self.game)
            self.store.set(f"{self.NAME}/chosen-during", self.learner.last_course)

    def answer(self, name: str, value: Any) -> Kind:
        self._cleared = {}
        self._save({**self.form.answers, name: value})
        return self.form

    def turn(self, field: Field, step: int) -> None:
        if field.options:
            self.answer(field.name, cycle_from(field.value, field.options, step))

    def type_number(self, field: Field, text: str) -> None:
        """Raises `TutorError` unless it is one of the field's numbers."""
        allowed = field.options or ()
        for number in allowed:
            if str(number) == tidy(text):
                self.answer(field.name, number)
                return
        second = allowed[:2][-1]  # shows the step between them
        raise TutorError(
            Note("form.wrong.number", text=text[:20], low=allowed[0], next=second, high=allowed[-1])
        )

    def clear(self) -> None:
        """Clears the form; or, straight after that, brings it back."""
        if self._cleared:
            self._save(self._cleared)
            self._cleared = {}
            return
        answers = dict(self.form.answers)
        lasting = {name: value for name, value in answers.items() if name.startswith(_LASTING)}
        self._save(lasting)
        if answers != lasting:
            self._cleared = answers


class PositionFilling(FormFilling[PositionForm]):
    """Sets up a deal for the coach to follow."""

    NAME = "position"

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, NAMES)
        self._refused: tuple[Form, FormError] | None = None

    def new_form(self, game: str, answers: dict[str, Any]) -> PositionForm:
        return real_game_for(game).position_form(find_game(game), answers)

    @property
    def refusal(self) -> FormError | None:
        """It stands until the form changes."""
        if self._refused is None:
            return None
        form, error = self._refused
        return error if form is self.form else None

    def submit(self) -> places.NewRealDeal | None:
        """None if the form is refused."""
        try:
            deal = self.form.deal()
        except FormError as error:
            self._refused = (self.form, error)
            return None
        return places.NewRealDeal(FollowedDeal(deal, 0, self.learner.new_seed()))


class TrickFilling(FormFilling[TrickForm]):
    """Sets up a trick for the referee to rule on."""

    NAME = "referee"

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, [game for game in NAMES if real_game_for(game).trick_form])

    def new_form(self, game: str, answers: dict[str, Any]) -> TrickForm:
        form = real_game_for(game).trick_form
        assert form
        return form(find_game(game), answers)
