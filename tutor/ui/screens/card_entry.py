"""Filling in one of a form's lists of cards, by typing or by picking from the pack."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input

from tutor.core.cards import UNSEEN, Card
from tutor.notation.cards import LONGEST_TEXT
from tutor.real_table.form import Form
from tutor.ui.blocks import line
from tutor.ui.commands import Command
from tutor.ui.diagram import Diagram
from tutor.ui.screens.box import BoxScreen
from tutor.ui.table.pack import PackGrid
from tutor.ui.widgets.reader import Reader
from tutor.words import Words


class CardEntryScreen(BoxScreen):
    """Each change goes to `answer` at once, which returns the form as it then stands."""

    HELP = "form.help.cards"

    def __init__(self, field: str, text: str, answer: Callable[[str], Form]) -> None:
        super().__init__(Input(text, max_length=LONGEST_TEXT, select_on_focus=False))
        self.field, self.answer, self.form = field, answer, answer(text)
        self.label = self.form.fields[field].label
        self.shown = Reader(classes="outcome")
        self.grid = PackGrid(self.form.game.pack)
        self.cursor: Card | None = None

    @property
    def game(self) -> str:
        return self.form.game.name

    def heading(self) -> str:
        return Words(self.words.lang, 0).say(self.label)

    def body(self) -> Iterable[Widget]:
        yield Container(self.blurb, self.box, self.grid, self.shown, classes="column")

    def on_mount(self) -> None:
        self.box.action_end()

    def on_input_changed(self) -> None:
        self.form, self.refusal = self.answer(self.box.value), None
        self.redraw()

    def fill(self) -> None:
        words, form = self.words, self.form
        example = words(f"form.example.{'suits' if form.game.pack.suits_matter else 'ranks'}")
        self.blurb.show([line(words("form.ask.cards", example=example), "quiet")])
        self.picked, offered = form.offer(self.field)
        self.grid.show(words, "", offered, self.picked, self.cursor)
        cards = [card for card in form.peek(self.field) if card != UNSEEN]
        blocks = self.refused(Words(words.lang, 0))
        if cards:
            blocks.append(Diagram([cards], words("form.count", count=len(cards)), words))
        self.shown.show(blocks, [])

    def on_pack_grid_touched(self, event: PackGrid.Touched) -> None:
        self._toggle(event.card)

    def _toggle(self, card: Card | None) -> None:
        if card is None:
            return
        pack, text = self.form.game.pack, self.box.value.strip()
        (name,) = pack.names(pack.bits[card])
        if card in self.picked:
            cards = self.form.peek(self.field)
            del cards[self.picked[card]]
            self.box.value = self.words.cards(cards)
        else:
            self.box.value = f"{text} {self.words.card(name)}".strip()
        self.box.action_end()
        self.on_input_changed()

    def _move(self, across: int, down: int) -> None:
        self.cursor = self.grid.beside(across, down) or (self.cursor if down > 0 else None)
        self.set_focus(None if self.cursor else self.box)
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.cursor = None
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self._type(" ".join(event.text.split()))

    def _type(self, text: str) -> None:
        gap = " " * bool(self.cursor and text and self.box.value.strip())
        self.set_focus(self.box)
        self.cursor = None
        self.box.insert_text_at_cursor(gap + text)

    def takes_key(self, key: str) -> bool:
        """Typing goes to the box, even from the pack or before this screen was up."""
        typed = {"backspace": "", "space": None if self.cursor else " "}.get(
            key, key if len(key) == 1 else None
        )
        if typed is None or (not typed and not self.cursor):
            return False
        self._type(typed)
        return True

    def _done(self) -> None:
        self.form = self.answer(self.box.value)
        self.finish(partial(self.form.check_cards, self.field))

    def commands(self) -> list[Command]:
        words = self.words
        done = Command("enter", words("form.do.done"), self._done)
        erase = Command("f8", words("form.do.erase"), self.box.clear)
        if not self.cursor:
            return [done, Command("down", words("form.do.to-pack"), partial(self._move, 0, 1)), erase]
        return [
            done,
            Command("space", words("form.do.toggle"), lambda: self._toggle(self.cursor)),
            Command("right", words("ui.do.cursor"), partial(self._move, 1, 0), sign="←→↑↓"),
            Command("left", words("ui.do.cursor-left"), partial(self._move, -1, 0), on_bar=False),
            Command("down", words("ui.do.next-option"), partial(self._move, 0, 1), on_bar=False),
            Command("up", words("ui.do.last-option"), partial(self._move, 0, -1), on_bar=False),
            erase,
        ]
