"""Playing cards at the table: picking a move, being refused, and being told what happened."""

from abc import ABC, abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Text

from tutor.core.cards import BIG_JOKER, Card
from tutor.errors import IllegalMove
from tutor.notation.cards import write_cards
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.table import layout_for
from tutor.table.layout import Action
from tutor.table.picker import Picker, Spot
from tutor.ui.activities.activity import Activity
from tutor.ui.blocks import Block, Paragraph, line, styled
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.settings import SECONDS_A_MOVE
from tutor.ui.table.painter import TableView

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Playing(Activity, ABC):
    def __init__(self, stage: Stage, deal: Deal, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self.layout = layout_for(deal.game.name)
        self.seats = seats  # those that the learner plays
        self.you = seats[0] if len(seats) == 1 else None
        self.holder = seats[0]
        self.deal = deal
        self.refused: IllegalMove | None = None

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def make(self, deal: Deal) -> None:
        """The learner has made the legal move that led to `deal`."""

    @property
    def my_turn(self) -> bool:
        return self.deal.to_move in self.seats

    def go_to(self, deal: Deal) -> None:
        """Puts a deal on the table, without redrawing."""
        moved, self.deal, self.refused = deal.before is self.deal, deal, None
        if deal.to_move in self.seats and deal.to_move is not None:
            self.holder = deal.to_move
        cursor, ahead = self.picker.cursor, "" if self.picker.spots else self.picker.typed
        self.picker = Picker(self._spots(), self.layout.picks_many and not self._seat_move(), deal.game.pack)
        cards = self._playable()
        playable = [spot for spot in self.picker.spots if spot[1] in cards]
        self.picker.cursor = cursor if cursor in playable else next(iter(playable), self.picker.cursor)
        if not moved and len(deal.codes) > 1:
            self.picker.cursor = None  # or the Enter that opened the position, if doubled, would play a card
        if moved and ahead:
            self.picker.type(ahead)

    @property
    def takes_cards(self) -> bool:
        """A card may be typed ahead, while the other seats move."""
        return super().takes_cards or (not self.picker.spots and self.delay() is not None)

    def card_letters(self) -> str:
        if not self.takes_cards:
            return ""
        red_joker = "r" * (BIG_JOKER in self.deal.game.pack.bits)
        give = "g" * (self.my_turn and any(move.startswith("give") for move in self.deal.codes))
        return super().card_letters() + red_joker + give

    def _seat_move(self) -> str | None:
        return self.layout.seat_move(self.view())

    def _spots(self) -> list[Spot]:
        if not self.my_turn:
            return []
        if move := self._seat_move():
            seats = sorted(
                range(self.deal.players), key=lambda seat: move.format(seat) not in self.deal.codes
            )
            return [("seat", seat) for seat in seats]
        view = self.view()
        return [
            *(("hand", card) for card in view.hand(self.holder)),
            *(("table", card) for card in self.layout.table_cards(view)),
        ]

    def _playable(self) -> frozenset[Card]:
        return frozenset(self.deal.game.pack.cards(self.view().position.usable()))

    def table_view(self) -> TableView | None:
        return self.look(self.view(), self.holder, self._playable() if self.my_turn else None)

    # Moving.

    def confirm(self) -> None:
        picker = self.picker
        if picker.typed and not picker.picked:
            self.attempt(picker.typed)
        elif move := self._seat_move():
            self.attempt(move.format(*picker.seats()))
        elif picked := self.layout.move_of(picker.cards("hand"), picker.cards("table")):
            self.attempt(picked)
        else:
            picker.typed = ""
            picker.change_zone()
            self.stage.repaint()

    def act(self, action: Action) -> None:
        if "{}" in action.move:
            self.picker.take_cursor()
            if not self.picker.picked and not self.picker.typed:
                return self.stage.app.tell(self.words("ui.pick-first"))
        return self.attempt(action.move.format(write_cards(self.picker.cards("hand")) or self.picker.typed))

    def attempt(self, move: str) -> None:
        if not self.my_turn:
            return
        try:
            deal = self.deal.play(move)
        except IllegalMove as refusal:
            self.refuse(move, refusal)
        else:
            self.make(deal)
        self.stage.redraw()

    def refuse(self, move: str, refusal: IllegalMove) -> None:
        self.refused = refusal
        self.picker.clear()

    def pace(self) -> float | None:
        """How long the next move of another seat waits; None if the learner steps through them."""
        seconds = SECONDS_A_MOVE.get(self.stage.app.settings["pace"])
        deal = self.deal
        if seconds is None:
            return None
        if is_repeat(deal):
            return seconds * 0.3
        if deal.before is None or deal.before.position.round != deal.position.round:
            return seconds * 2
        return seconds if deal.code is not None and deal.position.spends(deal.code) else seconds * 0.6

    # Commands.

    def moving(self) -> list[Command]:
        words, view = self.words, self.view()
        actions = [
            Command(action.key, words(action.label), partial(self.act, action))
            for action in self.layout.actions(view)
        ]
        play, *others = self.picking(self.layout.play_label(view))
        return [play, *actions, *others]

    def waiting(self) -> list[Command]:
        return [Command("n space", self.words("ui.do.step"), self.go_on)]

    def asking(self) -> list[Command]:
        words = self.words
        return [
            Command("w", words("ui.do.why"), self.explain),
            Command("+ =", words("ui.do.faster"), partial(self._change_pace, 1), on_bar=False),
            Command("-", words("ui.do.slower"), partial(self._change_pace, -1), on_bar=False),
        ]

    def explain(self) -> None:
        from tutor.ui.screens.why import WhyScreen

        self.stage.app.push_screen(WhyScreen([self.view()], self.you))

    def _change_pace(self, step: int) -> None:
        paces = ["step", *SECONDS_A_MOVE]
        pace = paces[min(max(paces.index(self.stage.app.settings["pace"]) + step, 0), len(paces) - 1)]
        self.stage.store.set("pace", pace)
        words = self.words
        self.stage.app.tell(
            words("ui.setting", name=words("settings.pace"), value=words(f"settings.pace.{pace}"))
        )
        self.stage.redraw()

    # Text.

    def news(self, since: int = 0, most: int = 8) -> list[Block]:
        """The latest rulings after move number `since`. Those from before the learner's last move fade."""
        recent: list[Block] = []
        fresh = True
        for view in reversed(self.view().history()[since:]):
            rulings = [note for note in view.notes if not note.routine]
            if fresh:
                recent[:0] = told(rulings, self.stage.game, self.words, bullet="· ")
            elif len(recent) < most:
                recent[:0] = [line(self.words.say(note), "quiet", "· ") for note in rulings]
            if len(recent) >= most:
                break
            fresh = fresh and not (
                view.before and view.before.to_move in self.seats and view.before.position.moves()[1:]
            )
        return recent

    def counted(self) -> list[str]:
        """记牌器: a heading, and the cards that the learner has not seen played."""
        if self.stage.app.settings["counter"] == "off" or self.deal.to_move is None:
            return []
        return [
            self.words(self.layout.counter_name),
            *self.layout.counter(self.deal.view(*self.seats), self.words),
        ]

    def refusal(self) -> list[Block]:
        return told([self.refused.note], self.stage.game, self.words, "bad", "✗ ") if self.refused else []

    def legal_moves(self) -> list[Block]:
        """The legal moves, each of which a click plays, and why they are the only ones."""
        words = self.words
        phrases = self.layout.phrases(self.view(), words)
        moves = Text(" / ", "quiet").join(move_link(phrase, move) for phrase, move in phrases)
        demand = told([self.view().position.demand()], self.stage.game, words)
        return [*demand, Paragraph(Text.assemble((words("ui.legal") + " ", "quiet"), moves))]


def is_repeat(deal: Deal) -> bool:
    """Whether the mover's only move is the one that he has just made, as in a run of draws."""
    return deal.before is not None and deal.before.to_move == deal.to_move and list(deal.codes) == [deal.move]


def move_link(phrase: str, move: str) -> Text:
    # No-break spaces keep a move on one row.
    text = Text.assemble(styled(phrase.replace(" ", "\u00a0") if len(phrase) < 16 else phrase, "goal"))
    if move:
        text.stylize(Style(meta={"move": move}))
    return text
