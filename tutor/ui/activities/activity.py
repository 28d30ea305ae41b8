"""What a `Stage` asks of whatever goes on at its table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from tutor.core.cards import Card
from tutor.course.library import BASICS
from tutor.rules.view import View
from tutor.table import layout_for
from tutor.table.picker import Picker, Spot
from tutor.ui.blocks import Block
from tutor.ui.commands import Command
from tutor.ui.table.painter import TableView
from tutor.ui.table.spelling import FIRST_LETTERS, SUIT_LETTERS, goes_on, is_command_after
from tutor.words import Words

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

Shown = tuple[list[Block], Sequence[Block] | None]  # the text beside the table, and the part to keep in sight


class Record(Protocol):
    """Hears how a lesson's task goes."""

    @property
    def helped(self) -> bool: ...

    def judge(self, right: bool) -> None: ...

    def help(self) -> None: ...


class Unrecorded:
    helped = False

    def judge(self, right: bool) -> None:
        pass

    def help(self) -> None:
        pass


class Activity:
    """By itself, a page with no table."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.picker = Picker()
        self.you: int | None = None

    @property
    def words(self) -> Words:
        return Words(self.stage.words.lang, self.you)

    def table_view(self) -> TableView | None:
        return None

    def blocks(self) -> Shown:
        return [], None

    def counter(self) -> list[str]:
        return []

    def commands(self) -> list[Command]:
        return []

    def delay(self) -> float | None:
        """Seconds until `go_on` is due; None while the learner is awaited."""
        return None

    def go_on(self) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Acts on what is picked."""
        raise NotImplementedError

    def attempt(self, move: str) -> None:
        """Tries a move, where moves can be made."""

    def look(
        self, view: View, holder: int, playable: frozenset[Card] | None = None, show_turn: bool = True
    ) -> TableView:
        scene = layout_for(view.game.name).scene(view, self.words, self.stage.app.settings)
        if self.stage.game == BASICS:  # which only borrows a game's table
            scene.hide_scores()
            for plate in scene.plates:
                plate.taken = ()
        if show_turn and scene.leader is not None:
            scene.captions.append(self.words("table.leads", seat=self.words.seat(scene.leader)))
        return TableView(view, scene, self.words, view.hand(holder), holder, self.picker, playable, show_turn)

    def picking(self, confirm_label: str) -> list[Command]:
        """The commands that move the cursor, pick and confirm."""
        words = self.words
        seat = "-seat" if self.picker.spots and self.picker.spots[0][0] == "seat" else ""
        return [
            Command("enter", words(confirm_label), self.enter),
            Command("right", words(f"ui.do.cursor{seat}"), lambda: self._move_cursor(1), sign="←→"),
            Command("left", words("ui.do.cursor-left"), lambda: self._move_cursor(-1), on_bar=False),
            Command("space", words(f"ui.do.pick{seat}"), self._toggle, on_bar=self.picker.many),
            Command("up down", words("ui.do.lift"), self._lift, on_bar=False),
        ]

    @property
    def takes_cards(self) -> bool:
        """Whether cards can be typed just now."""
        return bool(self.picker.spots) and self.picker.spots[0][0] != "seat"

    def card_letters(self) -> str:
        """The letters that may begin a card or a move here. As commands they are pressed twice."""
        return SUIT_LETTERS if self.takes_cards else ""

    def hold(self, letter: str) -> bool:
        """Types a command's letter, and says whether it could still be the command."""
        picker = self.picker
        if not self.takes_cards:
            return True
        alone = is_command_after(picker.typed, letter)
        if alone:
            picker.typed += letter  # what is picked stays so, for the command may be about it
        else:
            picker.type(picker.typed + letter)
        self.stage.repaint()
        return alone

    def takes_key(self, key: str) -> bool:
        picker = self.picker
        if not self.takes_cards:
            spot = next((spot for spot in picker.spots if str(spot[1]) == key), None)
            if spot:
                picker.toggle(spot)
            elif key != "escape" or not picker.picked:
                return False
        elif key == "backspace" and picker.typed:
            picker.type(picker.typed[:-1])
        elif key == "space" and picker.typed:
            picker.type(picker.typed + " ")
        elif len(key) == 1 and self._is_typed(key):
            picker.type(picker.typed + key)
        elif key != "escape" or not (picker.typed or picker.picked):
            return False
        if key == "escape":
            picker.clear()
        self.stage.repaint()
        return True

    def _is_typed(self, key: str) -> bool:
        typed = self.picker.typed
        if not self._is_command(key):
            return bool(typed and key not in "[]") or (
                key.isdigit() or key in FIRST_LETTERS + self.card_letters() or not key.isascii()
            )
        if not typed or key in "[]":
            return False
        if key == "?":
            return typed.endswith(" ")
        # "Why not?" may be asked of a move that is typed in words.
        finished = key == "m" or (self.picker.named(typed) and not typed.endswith(" "))
        return not finished or goes_on(typed, key)

    def _is_command(self, key: str) -> bool:
        return any(
            key in command.keys.split() for command in (*self.stage.commands(), *self.stage.everywhere())
        )

    def paste(self, text: str) -> None:
        if self.takes_cards:
            self.picker.type(self.picker.typed + " ".join(text[:100].split()))
            self.stage.repaint()

    def touch(self, spot: Spot) -> None:
        if spot not in self.picker.spots:
            return
        if spot in self.picker.picked and not self.picker.many:
            self.enter()
        else:
            self.picker.toggle(spot)
            self.stage.repaint()

    def enter(self) -> None:
        self.picker.take_cursor()
        if self.picker.picked or self.picker.typed:
            self.confirm()
        else:
            self.stage.app.tell(self.words("ui.pick-first"))

    def _move_cursor(self, step: int) -> None:
        self.picker.move_cursor(step)
        self.stage.repaint()

    def _toggle(self) -> None:
        self.picker.toggle()
        self.stage.repaint()

    def _lift(self) -> None:
        if not self.picker.change_zone():
            self.picker.toggle()
        self.stage.repaint()
