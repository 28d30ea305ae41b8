"""A form about a real table. Every answer is saved as it is given."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.containers import Container
from textual.widget import Widget

from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.cards import tidy
from tutor.real_table.form import Field, Form
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.card_entry import CardEntryScreen
from tutor.ui.screens.dialogues import LineScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader
from tutor.words import Words

MOST_TURNED = 10  # with more values than this, a number is typed instead
_KEPT = ("players", "rule.")  # what stays from one deal to the next


class FormScreen(TutorScreen):
    AUTO_FOCUS = "Menu"
    NAME: ClassVar[str]  # of its catalogue message, and of its place in the store

    def __init__(self, games: Sequence[str]) -> None:
        super().__init__(classes="centred")
        self.games = games
        self.blurb, self.menu, self.reply = Reader(classes="blurb"), Menu(), Reader(classes="outcome")
        self.expanded = False
        self._cleared: dict[str, Any] = {}
        # The form's own choice of game holds only until the learner takes up another game.
        studied = self.app.learner.last_course
        stale = studied in games and self.store.get(f"{self.NAME}/chosen-during", studied) != studied
        usual = studied if stale else self.store.get(f"{self.NAME}/game", studied)
        self._open(usual if usual in games else games[0])

    def blank(self, game: str, answers: dict[str, Any]) -> Form:
        raise NotImplementedError

    def actions(self) -> list[Entry]:
        return []

    def outcome(self) -> list[Block]:
        """What stands below the form."""
        raise NotImplementedError

    @property
    def game(self) -> str:
        return self.form.game.name

    @property
    def voice(self) -> Words:
        return Words(self.words.lang, 0)

    def heading(self) -> str:
        return self.words(f"real.{self.NAME}")

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.menu, self.reply, classes="column")

    # The answers.

    def _open(self, game: str) -> None:
        self.form = self.blank(game, self.store.get(f"{self.NAME}/{game}", {}))

    def _keep(self, answers: dict[str, Any]) -> Form:
        self.store.set(f"{self.NAME}/{self.game}", answers)
        self.form = self.blank(self.game, answers)
        return self.form

    def answer(self, name: str, value: Any) -> Form:
        self._cleared = {}
        return self._keep({**self.form.answers, name: value})

    def clear(self) -> None:
        """Clears the form; or, straight after that, brings it back."""
        answers = dict(self.form.answers)
        kept = {name: value for name, value in answers.items() if name.startswith(_KEPT)}
        self._keep(self._cleared or kept)
        self._cleared = {} if self._cleared or answers == kept else answers
        self.redraw()

    # The rows.

    def fill(self) -> None:
        words = self.voice
        fields = [field for field in self.form.fields.values() if self.expanded or not field.extra]
        rows = [("game", words("form.field.game"), f"‹ {words(f'common.game.{self.game}')} ›")]
        rows += [(field.name, words.say(field.label), self._value(field)) for field in fields]
        width = max(cell_len(label) for _, label, _ in rows)
        entries: list[Entry | None] = [
            Entry(
                f"{set_cell_size(label, width)}  {value}",
                partial(self._choose, name),
                name,
                partial(self._turn, -1) if value.startswith("‹") else None,
            )
            for name, label, value in rows
        ]
        if any(field.extra for field in self.form.fields.values()):
            entries.append(Entry(words("form.do.fewer" if self.expanded else "form.do.more"), self._expand))
        self.menu.show([*entries, *self.actions()])
        self.blurb.show([line(words(f"real.{self.NAME}.ask"), "quiet")])
        self.reply.show(self.outcome(), [])
        self.call_after_refresh(self.menu.take_cursor)

    def on_option_list_option_highlighted(self) -> None:
        self.call_after_refresh(self.menu.take_cursor)

    def _value(self, field: Field) -> str:
        if field.options is not None:
            return f"‹ {self.voice.say(field.shown)} ›"
        return self.words.cards(self.form.peek(field.name)) or field.value or self.words.say(field.shown)

    def _expand(self) -> None:
        self.expanded = not self.expanded
        self.redraw()

    def point_at(self, name: str) -> None:
        names = [entry.name for entry in self.menu.entries]
        self.menu.highlighted = names.index(name) if name in names else self.menu.highlighted

    @property
    def field(self) -> Field | None:
        return self.form.fields.get(self.menu.entry.name) if self.menu.entry else None

    def _choose(self, name: str, typed: str = "") -> None:
        field = self.form.fields.get(name)
        if field and field.options is None:
            text = f"{field.value} {typed}".lstrip()
            self.app.push_screen(CardEntryScreen(name, text, partial(self.answer, name)))
        elif field and isinstance(field.options, range) and (typed or len(field.options) > MOST_TURNED):
            ends: dict[str, Any] = {"low": field.options[0], "high": field.options[-1]}
            request = Note("form.ask.number", place=self.voice.say(field.label), **ends)
            accept = partial(self._take_number, field, field.options)
            screen = LineScreen(
                f"real.{self.NAME}", request, typed or str(field.value), accept, field.options
            )
            screen.box.select_on_focus = not typed
            self.app.push_screen(screen)
        else:
            self._turn(1)

    def _take_number(self, field: Field, allowed: range, text: str) -> None:
        number = next((number for number in allowed if str(number) == tidy(text)), None)
        if number is None:
            ends: dict[str, Any] = {"low": allowed[0], "next": allowed[:2][-1], "high": allowed[-1]}
            raise TutorError(Note("form.wrong.number", text=text[:20], **ends))
        self.answer(field.name, number)

    def _turn(self, step: int) -> None:
        field, name = self.field, self.menu.entry.name if self.menu.entry else ""
        if name == "game":
            self._cleared = {}
            self._open(self.games[(self.games.index(self.game) + step) % len(self.games)])
            with self.store.together():
                self.store.set(f"{self.NAME}/game", self.game)
                self.store.set(f"{self.NAME}/chosen-during", self.app.learner.last_course)
        elif field and field.options:
            self.answer(name, field.options[(field.options.index(field.value) + step) % len(field.options)])
        self.redraw()
        self.point_at(name)

    def takes_key(self, key: str) -> bool:
        field = self.field
        if field is None or len(key) > 1:
            return False
        if field.options is None and (key.isdigit() or key in "jqkatblrshdc" or not key.isascii()):
            self._choose(field.name, key)
        elif field.options is None or key not in "0123456789":
            return False
        elif isinstance(field.options, range) and field.options[-1] > 9:
            self._choose(field.name, key)
        elif type(field.value) is int and int(key) in field.options:
            self.answer(field.name, int(key))
            self.redraw()
            self.point_at(field.name)
            self.menu.action_cursor_down()
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.field and self.field.options is None:
            self._choose(self.field.name, " ".join(event.text[:500].split()))

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("form.do.fill"), self.menu.action_select),
            Command("down", words("ui.do.next-option"), self.menu.action_cursor_down, on_bar=False),
            Command("right space", words("ui.do.change"), partial(self._turn, 1)),
            Command("left", words("ui.do.change-back"), partial(self._turn, -1)),
            Command("n", words("form.do.restore" if self._cleared else "form.do.clear"), self.clear),
            *self.link_command(self.reply),
            *self.scrolling(self.reply),
        ]
