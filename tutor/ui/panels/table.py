"""The pieces from which every panel with a deal in play is made."""

from rich.text import Text

from tutor.activities.intents import Act, ChangePace, Do, Play
from tutor.activities.table import Table
from tutor.core.cards import BIG_JOKER
from tutor.rules.deal import Move
from tutor.rules.view import View
from tutor.table.layout import Action
from tutor.ui.blocks import Block, Paragraph, clickable, line, styled
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.panels.panel import Look
from tutor.ui.table.spelling import SUIT_LETTERS
from tutor.ui.table.table_view import TableView

LONGEST_UNBROKEN = 15  # characters of a move that is kept on one row


class TableParts:
    def __init__(self, table: Table, look: Look) -> None:
        self.table = table
        self.look = look.speaking_to(table.you)
        self.words = self.look.words

    def table_view(self, my_turn: bool) -> TableView:
        table = self.table
        playable = table.playable() if my_turn else None
        return self.look.table_view(table.view(), table.holder, table.picker, playable)

    def reported_view(self, my_turn: bool) -> TableView:
        """The table, less any suit or score that a record from a real table does not give."""
        table_view = self.table_view(my_turn)
        deal = self.table.deal
        table_view.scene.suitless = bool(deal.setup.bare and deal.setup.unseen)
        if deal.unscored:
            table_view.scene.hide_scores()
        return table_view

    # Keys.

    def card_letters(self, takes_cards: bool, my_turn: bool) -> str:
        if not takes_cards:
            return ""
        deal = self.table.deal
        letters = SUIT_LETTERS
        if BIG_JOKER in deal.game.pack.bits:
            letters += "r"  # red joker
        if my_turn and any(move.startswith("give") for move in deal.codes):
            letters += "g"
        return letters

    def moving(self) -> list[Command]:
        view = self.table.view()
        layout = self.table.layout
        return self.entering(layout.play_label(view), self.acting(layout.actions(view)))

    def entering(self, confirm_label: str, actions: list[Command]) -> list[Command]:
        enter, *picking = self.look.picking_commands(self.table.picker, confirm_label)
        return [enter, *actions, *picking]

    def acting(self, actions: list[Action]) -> list[Command]:
        return [self.look.command(action.key, action.label, Act(action)) for action in actions]

    def stepping(self) -> Command:
        return self.look.command("n space", "ui.do.step", Do.GO_ON)

    def why(self) -> Command:
        return self.look.command("w", "ui.do.why", Do.WHY)

    def why_and_pace(self) -> list[Command]:
        return [
            self.why(),
            self.look.command("+ =", "ui.do.faster", ChangePace(1), on_bar=False),
            self.look.command("-", "ui.do.slower", ChangePace(-1), on_bar=False),
        ]

    def opening_hands(self) -> Command:
        label = "match.close-hands" if self.table.open else "match.open-hands"
        return self.look.command("o", label, Do.OPEN_HANDS)

    # Text.

    def news(self, since: int = 0, most: int = 8) -> list[Block]:
        """The latest rulings after move number `since`. Those from before the learner's last move fade."""
        recent: list[Block] = []
        fresh = True
        for view in reversed(self.table.view().history()[since:]):
            rulings = [note for note in view.notes if not note.routine]
            if fresh:
                recent[:0] = told(rulings, self.look.course, self.words, bullet="· ")
            else:
                recent[:0] = [line(self.words.say(note), "quiet", "· ") for note in rulings]
            if len(recent) >= most:
                break
            fresh = fresh and not self._follows_own_decision(view)
        return recent

    def _follows_own_decision(self, view: View) -> bool:
        before = view.before
        return before is not None and before.to_move in self.table.seats and len(before.position.moves()) > 1

    def counter(self) -> list[str]:
        """A heading, and the cards that the learner has not seen played."""
        table = self.table
        if self.look.settings["counter"] == "off" or table.deal.to_move is None:
            return []
        rows = table.layout.counter(table.deal.view(*table.seats), self.words)
        return [self.words(table.layout.counter_name), *rows]

    def refusal(self) -> list[Block]:
        if self.table.refusal is None:
            return []
        return told([self.table.refusal], self.look.course, self.words, "bad", "✗ ")

    def legal_moves(self) -> list[Block]:
        """The legal moves, each of which a click plays, and why they are the only ones."""
        view = self.table.view()
        phrases = self.table.layout.phrases(view, self.words)
        moves = Text(" / ", "quiet").join(move_link(phrase, move) for phrase, move in phrases)
        demand = told([view.position.demand()], self.look.course, self.words)
        return [*demand, Paragraph(Text.assemble((self.words("ui.legal") + " ", "quiet"), moves))]

    def unscored(self) -> list[Block]:
        """Why a finished deal has no score, if it has none."""
        deal = self.table.deal
        if deal.to_move is None and (cause := deal.unscored):
            return [line(self.words.say(cause), "quiet")]
        return []


def move_link(phrase: str, move: str) -> Text:
    """`move` is empty for a phrase that sums up several."""
    if len(phrase) <= LONGEST_UNBROKEN:
        phrase = phrase.replace(" ", "\u00a0")
    text = Text.assemble(styled(phrase, "goal"))
    return clickable(text, Play(Move(move))) if move else text
