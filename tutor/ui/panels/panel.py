"""What a `Stage` asks of a panel, and what all panels draw with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.activities.intents import Do, Intent, MoveCursor, Pick
from tutor.activities.picking import offers_seats
from tutor.core.cards import Card
from tutor.course.library import BASICS
from tutor.rules.view import View
from tutor.table import layout_for
from tutor.table.layout import Settings
from tutor.table.picker import Picker
from tutor.ui.blocks import Block
from tutor.ui.commands import Command
from tutor.ui.table.table_view import TableView
from tutor.words import Words


class Shown(NamedTuple):
    """The text beside the table."""

    blocks: list[Block]
    focus: Sequence[Block] | None  # the part to keep in sight: none of it for the top, None to stay put


class Look(NamedTuple):
    """How things are drawn just now, and where a command sends its intent."""

    words: Words
    roomy: bool
    course: str  # whose lessons the rulings link to
    settings: Settings
    send: Callable[[Intent], None]

    def speaking_to(self, you: int | None) -> Look:
        return self._replace(words=Words(self.words.lang, you))

    def command(self, keys: str, label: str, intent: Intent, on_bar: bool = True, sign: str = "") -> Command:
        """`label` is a catalogue key."""
        return Command(keys, self.words(label), partial(self.send, intent), on_bar, sign)

    def playbook_command(self) -> Command:
        """The key works everywhere. This puts it on the bar, while a principle is being spoken of."""
        return self.command("/ f6", "playbook.title", Do.OPEN_PLAYBOOK)

    def picking_commands(self, picker: Picker, confirm_label: str) -> list[Command]:
        """Enter, and then those that move the cursor and pick."""
        suffix = "-seat" if offers_seats(picker) else ""
        return [
            self.command("enter", confirm_label, Do.CONFIRM),
            self.command("right", f"ui.do.cursor{suffix}", MoveCursor(1), sign="←→"),
            self.command("left", "ui.do.cursor-left", MoveCursor(-1), on_bar=False),
            self.command("space", f"ui.do.pick{suffix}", Pick.TOGGLE, on_bar=picker.many),
            self.command("up down", "ui.do.lift", Pick.LIFT, on_bar=False),
        ]

    def table_view(
        self,
        view: View,
        holder: int,
        picker: Picker,
        playable: frozenset[Card] | None = None,
        show_turn: bool = True,
    ) -> TableView:
        words = self.words
        scene = layout_for(view.game.name).scene(view, words, self.settings)
        if self.course == BASICS:  # which only borrows a game's table
            scene.hide_scores()
            for plate in scene.plates:
                plate.taken = ()
        if show_turn and scene.leader is not None:
            scene.captions.append(words("table.leads", seat=words.seat(scene.leader)))
        return TableView(view, scene, words, view.hand(holder), holder, picker, playable, show_turn)


class Panel:
    """Made afresh for each drawing. By itself, a page with no table."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.words = look.words

    def table_view(self) -> TableView | None:
        return None

    def text(self) -> Shown:
        return Shown([], None)

    def counter(self) -> list[str]:
        """记牌器: a heading and its rows, or nothing."""
        return []

    def commands(self) -> list[Command]:
        return []

    def card_letters(self) -> str:
        """The letters that may begin a card or a move here. As commands they are pressed twice."""
        return ""

    def intent_for(self, key: str) -> Intent | None:
        """What a key means here, if that comes before typing and is not listed as a command."""
        return None
