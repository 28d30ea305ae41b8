"""A form about a real table, a field to a row."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.containers import Container
from textual.widget import Widget

from tutor.activities.form_filling import FormFilling, Keystroke, is_typed_number, keystroke
from tutor.core.notes import Note
from tutor.real_table.form import Field
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.card_entry import CardEntryScreen
from tutor.ui.screens.dialogues import LineScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader
from tutor.words import Words

GAME_ROW = "game"
LONGEST_PASTE = 500  # characters


class FormScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self, filling: FormFilling[Any]) -> None:
        super().__init__(classes="centred")
        self.filling = filling
        self.blurb = Reader(classes="blurb")
        self.menu = Menu()
        self.reply = Reader(classes="outcome")

    def actions(self) -> list[Entry]:
        return []

    def outcome(self) -> list[Block]:
        """What stands below the form."""
        raise NotImplementedError

    @property
    def game(self) -> str:
        return self.filling.game

    @property
    def voice(self) -> Words:
        """Words in which seat 0 is "you"."""
        return Words(self.words.lang, 0)

    @property
    def _row_name(self) -> str:
        return self.menu.entry.name if self.menu.entry else ""

    @property
    def field(self) -> Field | None:
        """The highlighted one."""
        field: Field | None = self.filling.form.fields.get(self._row_name)
        return field

    def heading(self) -> str:
        return self.words(f"real.{self.filling.NAME}")

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.menu, self.reply, classes="column")

    # Drawing.

    def fill(self) -> None:
        entries = self._rows()
        if self.filling.has_extras:
            label = self.words("form.do.fewer" if self.filling.expanded else "form.do.more")
            entries.append(Entry(label, self._toggle_extras))
        self.menu.show([*entries, *self.actions()])
        self.blurb.show([line(self.voice(f"real.{self.filling.NAME}.ask"), "quiet")])
        self.reply.show(self.outcome(), [])
        self.call_after_refresh(self.menu.take_cursor)

    def _rows(self) -> list[Entry]:
        words = self.voice
        rows = [(GAME_ROW, words("form.field.game"), f"‹ {words(f'common.game.{self.game}')} ›")]
        rows += [
            (field.name, words.say(field.label), self._value(field)) for field in self.filling.shown_fields
        ]
        width = max(cell_len(label) for _, label, _ in rows)
        entries = []
        for name, label, value in rows:
            back = partial(self._turn, -1) if value.startswith("‹") else None
            entries.append(
                Entry(f"{set_cell_size(label, width)}  {value}", partial(self._choose, name), name, back)
            )
        return entries

    def _value(self, field: Field) -> str:
        if field.options is not None:
            return f"‹ {self.voice.say(field.shown)} ›"
        # Cards that cannot be read are shown as they were typed.
        cards = self.words.cards(self.filling.form.peek(field.name))
        return cards or field.value or self.words.say(field.shown)

    def on_option_list_option_highlighted(self) -> None:
        self.call_after_refresh(self.menu.take_cursor)

    # Intents.

    def _choose(self, name: str) -> None:
        field = self.filling.form.fields.get(name)
        if field and field.options is None:
            self._ask_cards(field)
        elif field and is_typed_number(field):
            self._ask_number(field)
        else:
            self._turn(1)

    def _ask_cards(self, field: Field, typed: str = "") -> None:
        text = f"{field.value} {typed}".lstrip()
        self.app.push_screen(CardEntryScreen(field.name, text, partial(self.filling.answer, field.name)))

    def _ask_number(self, field: Field, typed: str = "") -> None:
        numbers = field.options or ()
        request = Note("form.ask.number", place=self.voice.say(field.label), low=numbers[0], high=numbers[-1])
        accept = partial(self.filling.type_number, field)
        screen = LineScreen(f"real.{self.filling.NAME}", request, typed or str(field.value), accept, numbers)
        screen.box.select_on_focus = (
            not typed
        )  # the next figure joins a typed one, but replaces the old value
        self.app.push_screen(screen)

    def _turn(self, step: int) -> None:
        name = self._row_name
        if name == GAME_ROW:
            self.filling.turn_game(step)
        elif self.field:
            self.filling.turn(self.field, step)
        self.redraw()
        self.menu.point_at(name)  # the answer may have added or removed rows above it

    def _toggle_extras(self) -> None:
        self.filling.toggle_extras()
        self.redraw()

    def _clear(self) -> None:
        self.filling.clear()
        self.redraw()

    def takes_key(self, key: str) -> bool:
        field = self.field
        if field is None:
            return False
        match keystroke(field, key):
            case None:
                return False
            case Keystroke.BEGINS_CARDS:
                self._ask_cards(field, key)
            case Keystroke.BEGINS_NUMBER:
                self._ask_number(field, key)
            case Keystroke.WHOLE_NUMBER:
                self.filling.answer(field.name, int(key))
                self.redraw()
                self.menu.point_at(field.name)
                self.menu.action_cursor_down()
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.field and self.field.options is None:
            self._ask_cards(self.field, " ".join(event.text[:LONGEST_PASTE].split()))

    def commands(self) -> list[Command]:
        words = self.words
        return [
            Command("enter", words("form.do.fill"), self.menu.action_select),
            Command("down", words("ui.do.next-option"), self.menu.action_cursor_down, on_bar=False),
            Command("right space", words("ui.do.change"), partial(self._turn, 1)),
            Command("left", words("ui.do.change-back"), partial(self._turn, -1)),
            Command(
                "n", words("form.do.restore" if self.filling.can_restore else "form.do.clear"), self._clear
            ),
            *self.link_command(self.reply),
            *self.scrolling(self.reply),
        ]
