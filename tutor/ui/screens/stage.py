"""A table with text beside it. It draws an activity through a panel, and sends it intents."""

import asyncio
from collections.abc import Iterable, Sequence

from textual import events
from textual.containers import Container
from textual.widget import Widget

from tutor.activities.activity import Activity
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent, Touch
from tutor.activities.requests import Explain, ExplainVerdict, Go, Outbox, Request, Signal, Tell
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.worker_coach import WorkerCoach
from tutor.ui.table.keyboard import Keyboard
from tutor.ui.table.widget import Table
from tutor.ui.widgets.reader import Clicked, Reader
lazy from tutor.ui.screens.why import WhyScreen


class Stage(TutorScreen):
    """A subclass makes its `activity` from `self.context`, and supplies `panel`."""

    activity: Activity

    def __init__(self) -> None:
        super().__init__()
        self.table = Table()
        self.coach = Reader(id="coach")
        self.counter = Reader(id="counter")
        self.keyboard = Keyboard(self)
        app = self.app
        worker_coach = WorkerCoach(self, self.catch_up)
        self.context = Context(
            app.store, app.settings, app.library, app.rng, worker_coach, app.adviser, Outbox()
        )
        self._timer: asyncio.TimerHandle | None = None

    def body(self) -> Iterable[Widget]:
        yield Container(self.table, Container(self.coach, self.counter, id="side"), id="body")

    @property
    def principle(self) -> str | None:
        return self.activity.current.principle or self.context.adviser.last_principle(self.game)

    def panel(self) -> Panel:
        raise NotImplementedError

    def look(self) -> Look:
        return Look(self.words, self.roomy, self.game, self.app.settings, self.send)

    def game_heading(self, title: str) -> str:
        """`title` is a catalogue key."""
        return f"{self.words(title)} · {self.words(f'common.game.{self.game}')}"

    # Intents in, requests out.

    def send(self, intent: Intent) -> None:
        self.activity.send(intent)
        if not self.catch_up() and self.is_active:
            self.repaint()

    def catch_up(self) -> bool:
        """Does what the activity has asked for since the last time, and says whether that was anything."""
        asked: list[Request] = []
        while requests := self.context.outbox.take():
            asked += requests
            for request in requests:
                self.carry_out(request)
        # A screen that is covered, or not up yet, is drawn when it resumes.
        if Signal.REDRAW in asked and self.is_mounted and self.is_active:
            self.redraw()
        return bool(asked)

    def carry_out(self, request: Request) -> None:
        match request:
            case Tell(note, alarm):
                self.app.tell(self.words.say(note), alarm)
            case Signal.LEAVE:
                self.leave()
            case Go(place, replace) if self.is_active or not replace:  # never in place of another screen
                self.app.go(place, replace)
            case Explain(views, ending):
                self.app.push_screen(WhyScreen(views, self.panel().words.you, ending))
            case ExplainVerdict(view, at_verdict):
                you = self.panel().words.you
                self.app.push_screen(WhyScreen([view], you, verdict=self._text, at_verdict=at_verdict))

    def _text(self) -> list[Block]:
        return self.panel().text().blocks

    # Drawing.

    def page(self) -> list[Block]:
        """What stands above the activity's own text."""
        return []

    def in_sight(self, shown: Shown) -> Sequence[Block] | None:
        """What to scroll to."""
        return shown.focus

    def fill(self) -> None:
        panel = self.panel()
        table_view = panel.table_view()
        self.set_class(table_view is None, "-no-table")
        if table_view:
            self.table.show(table_view)
        shown = panel.text()
        self.coach.show(spaced(self.page(), shown.blocks), self.in_sight(shown))
        self._show_counter(panel.counter() if table_view else [])
        self._set_clock()
        if table_view is None:
            self.call_after_refresh(self.coach.take_cursor)

    def _show_counter(self, rows: list[str]) -> None:
        self.counter.display = bool(rows)
        if rows == [text.plain for block in self.counter.blocks for text in block.texts()]:
            return  # showing it again would lay out the whole screen
        blocks = [line(row, "" if number else "quiet") for number, row in enumerate(rows)]
        for block in blocks:
            block.text.highlight_regex(r"×\d", "quiet")
        self.counter.show(blocks)

    def repaint(self) -> None:
        """Shows a change of cursor or picked cards, which is quicker than `redraw`."""
        if self.table.table_view:
            self.table.show(self.table.table_view)

    # Keys and clicks.

    def commands(self) -> list[Command]:
        return [
            *self.panel().commands(),
            *self.link_command(self.coach),
            *self.scrolling(self.coach, self.has_class("-no-table")),
        ]

    def card_letters(self) -> str:
        return self.panel().card_letters()

    def intent_for(self, key: str) -> Intent | None:
        return self.panel().intent_for(key)

    def is_command(self, key: str) -> bool:
        return self._command(key) is not None

    def _command(self, key: str) -> Command | None:
        commands = (*self.commands(), *self.everywhere())
        return next((command for command in commands if key in command.keys.split()), None)

    def as_pressed(self, command: Command) -> Command:
        return _as_pressed(command, self.card_letters())

    def show_keys(self) -> None:
        if self.keyboard.held and (held := self._command(self.keyboard.held)):
            commands = [held._replace(label=self.words("lesson.again", label=held.label))]
        else:
            letters = self.card_letters()
            commands = [_as_pressed(command, letters) for command in self.commands() if command.on_bar]
        self.key_bar.show(self.words, commands)

    def takes_key(self, key: str) -> bool:
        held = self.keyboard.held
        taken = self.keyboard.press(key, self.activity.current)
        if self.keyboard.held != held:
            self.show_keys()
        return taken

    def _let_go(self) -> None:
        if self.keyboard.held:
            self.keyboard.held = ""
            self.show_keys()

    def on_paste(self, event: events.Paste) -> None:
        self._let_go()
        self.keyboard.paste(event.text, self.activity.current)

    def on_table_touched(self, event: Table.Touched) -> None:
        self._let_go()
        self.send(Touch(event.spot))

    def on_clicked(self, event: Clicked) -> None:
        self._let_go()
        self.send(event.intent)

    # The clock.

    def on_screen_suspend(self) -> None:
        self._let_go()
        self._stop_clock()

    def _stop_clock(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _set_clock(self) -> None:
        """Lets the activity go on by itself, but never behind another screen."""
        self._stop_clock()
        delay = self.activity.current.delay()
        if delay is not None and self.is_active:
            # Textual's own timer never fires if it starts late, which would stall the bots.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(delay, 0.001), self.call_next, self._go_on)

    def _go_on(self) -> None:
        if self.is_active and self.activity.current.delay() is not None:
            self.send(Do.GO_ON)


def _as_pressed(command: Command, card_letters: str) -> Command:
    key = command.keys.split()[0]
    return command._replace(twice=len(key) == 1 and key in card_letters)
