"""A real deal, as it is followed."""

from tutor.activities.following import Following, Phase
from tutor.activities.intents import Do, Intent, MoveCursor, Pick, PointAt
from tutor.core.notes import Note, Seat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.panels.advice import alternatives, hint_text
from tutor.ui.panels.asides import alert_text, aside_commands, aside_text
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.pack import PackGrid
from tutor.ui.table.table_view import TableView

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CAPTION_WIDTH = 24  # characters, from the end of what is typed


class FollowingPanel(Panel):
    def __init__(self, activity: Following, look: Look, grid: PackGrid) -> None:
        self.activity = activity
        self.grid = grid
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.reported_view(self.activity.my_turn)

    def counter(self) -> list[str]:
        return self.parts.counter() if self.activity.my_turn and self.look.roomy else []

    # Keys.

    def card_letters(self) -> str:
        return self.parts.card_letters(self.activity.takes_cards, self.activity.my_turn)

    def intent_for(self, key: str) -> Intent | None:
        if key in ARROWS and self.activity.picks_from_pack:
            return self._steer(*ARROWS[key])
        if key == "u":  # it is in no card's name, so it is never typed
            return Do.UNDO
        if key == "escape" and self.activity.asides.is_open:
            return Do.CLOSE_ASIDE
        return None

    def _steer(self, across: int, down: int) -> Intent:
        cursor = self.activity.picker.cursor
        if cursor and cursor[0] == "table":
            return MoveCursor(across) if across else Pick.CHANGE_ZONE
        if card := self.grid.beside(across, down):
            return PointAt(("hand", card))
        return Pick.CHANGE_ZONE

    def commands(self) -> list[Command]:
        command = self.look.command
        begun = self.activity.followed.begun
        commands = self._main_commands()
        if begun:
            commands.append(command("u", "ui.do.undo", Do.UNDO))
        commands += [self.parts.why(), command("s", "history.do.save-short", Do.SAVE)]
        if begun:
            commands.append(command("r", "review.do.open", Do.REVIEW))
        return [*commands, *aside_commands(self.activity.asides, self.look)]

    def _main_commands(self) -> list[Command]:
        activity = self.activity
        if activity.state is Phase.OVER:
            return []
        if question := activity.question:
            skip = self.look.command("p", "real.do.skip", Do.SKIP)
            return self.parts.entering("ui.do.choose", [skip] if question.optional else [])
        label = activity.table.layout.play_label(activity.table.view())
        return self.parts.entering(label, self.parts.acting(activity.actions()))

    # Text.

    def caption(self) -> str:
        """Above the pack: what has been picked or typed."""
        picker = self.activity.picker
        if picker.typed:
            return f"▶ {picker.typed[-CAPTION_WIDTH:]}_"
        pack = self.activity.deal.game.pack
        if cards := pack.names(pack.set_of(picker.cards("hand"))):
            return f"▶ {self.words.cards(cards)}"
        return self.words("real.pick")

    def text(self) -> Shown:
        news = [*self.parts.news(most=4), *alert_text(self.activity.asides, self.words)]
        request = self._request()
        refusal = self.parts.refusal()
        if aside := aside_text(self.activity.asides, self.words):
            return Shown(spaced(news, request, aside), aside)
        advice, more = self._advice()
        if self.activity.my_turn:
            return Shown(spaced(news, request, refusal, advice, more), refusal or [*request[-1:], *advice])
        unscored = self.parts.unscored() if self.activity.state is Phase.OVER else []
        return Shown(spaced(advice, news, unscored, request, refusal), refusal or [*unscored, *request])

    def _request(self) -> list[Block]:
        activity = self.activity
        deal = activity.deal
        if activity.my_turn:
            return self.parts.legal_moves()
        if activity.state is Phase.OVER:
            aftermath = told(deal.game.aftermath(deal.position), deal.game.name, self.words, bullet="· ")
            return [*aftermath, line(self.words("real.over"), "goal", "▶ ")]
        if activity.question:
            note = activity.question.note
        else:
            note = Note(activity.table.layout.request(activity.table.view()), seat=Seat(deal.position.turn))
        return [line(self.words.say(note), "goal", "▶ ")]

    def _advice(self) -> tuple[list[Block], list[Block]]:
        """What the coach says, and what may be left below the fold."""
        hints = self.activity.hints
        if hints is None:
            return [], []
        tactic, newest = hint_text(hints, self.look)
        if hints.evaluation is None or not self.activity.my_turn or len(hints.deal.codes) == 1:
            return spaced(tactic, newest), []
        # The move and the figures come first: at a real table, others are waiting.
        move, *reasons = newest
        chances = alternatives(hints.view, hints.evaluation, self.look)
        return spaced([move], chances), spaced(reasons, self._doubts(), tactic)

    def _doubts(self) -> list[Block]:
        """What the advice had to assume."""
        deal = self.activity.deal
        doubts: list[Block] = []
        if forgotten := deal.setup.pile("played").count(0):
            doubts.append(line(self.words("real.forgotten", count=forgotten), "quiet"))
        if deal.unscored:
            doubts.append(line(self.words("real.assumed"), "quiet"))
        return doubts
