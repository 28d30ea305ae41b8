"""What every screen has: a header, a key bar, help, and words that follow the language."""

from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from tutor.activities import places
from tutor.progress.store import Store
from tutor.ui.blocks import line
from tutor.ui.commands import Command, key_of
from tutor.ui.shell import Shell
from tutor.ui.widgets.bars import Bar
from tutor.ui.widgets.menu import Entry
from tutor.ui.widgets.reader import Reader
from tutor.words import Words

LEAST_WIDTH = 80
LEAST_HEIGHT = 24
ROOMY_WIDTH = 110


class TutorScreen(Screen[None]):
    """A subclass supplies `body`, `heading`, `fill` and `commands`, and calls `redraw` after any change."""

    app: Shell
    ALLOW_SELECT = False
    HELP: ClassVar[str]  # the catalogue key of what this screen is for

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.header = Bar("header")
        self.key_bar = Bar("keys")
        self.too_small = Reader(id="too-small")
        self._was_covered = False

    @property
    def words(self) -> Words:
        return self.app.words

    @property
    def store(self) -> Store:
        return self.app.store

    @property
    def roomy(self) -> bool:
        return self.app.size.width >= ROOMY_WIDTH

    @property
    def game(self) -> str:
        """The game whose rules card and terms are nearest to hand."""
        return self.app.learner.last_course

    @property
    def principle(self) -> str | None:
        """The one at which the playbook opens."""
        return None

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def fill(self) -> None:
        """Puts the current state, in the current language, into the body's widgets."""

    def reload(self) -> None:
        """Called before drawing when a screen above has closed, since the store may have changed."""

    def commands(self) -> list[Command]:
        return []

    def as_pressed(self, command: Command) -> Command:
        """A command with its key as it must be pressed just now."""
        return command

    def takes_key(self, key: str) -> bool:
        """A first look at a key, before the commands."""
        return False

    def begin(
        self, work: Callable[[], Coroutine[Any, Any, Any]], group: str = "default"
    ) -> Callable[[], None]:
        """Starts background work that ends with the screen, and returns a way to cancel it sooner."""
        task: Any = work
        return self.run_worker(task, group=group).cancel

    def leave(self) -> None:
        self.app.close(self)

    def entry_for(self, label: str, place: places.Place, name: str = "") -> Entry:
        return Entry(label, partial(self.app.go, place), name)

    def switch_language(self) -> None:
        self.app.switch_language()
        self.redraw()

    def everywhere(self) -> list[Command]:
        words = self.words
        app = self.app
        commands = [
            Command("escape", words("ui.do.back"), self.leave),
            Command("x f2", words("ui.do.language"), self.switch_language),
            Command("g f3", words("ui.do.glossary"), lambda: app.go(places.Glossary())),
            Command("i f4", words("ui.do.rules"), lambda: app.go(places.RulesCard(self.game))),
            Command("/ f6", words("playbook.title"), lambda: app.go(places.Playbook()), on_bar=False),
            Command("? f1", words("ui.do.help"), lambda: app.go(places.Help())),
            Command(", f5", words("ui.do.settings"), lambda: app.go(places.Settings()), on_bar=False),
            Command("ctrl+q ctrl+c", words("ui.do.quit"), app.exit, on_bar=False),
        ]
        if self.AUTO_FOCUS == "Input":
            # A text box takes the letters, so the function keys are the ones to show.
            return [command.without_letters() for command in commands]
        return commands

    def compose(self) -> ComposeResult:
        yield self.header
        yield from self.body()
        yield self.key_bar
        yield self.too_small

    def redraw(self) -> None:
        self.fill()
        self.show_header()
        self.show_keys()
        self.app.report_trouble()

    def show_header(self) -> None:
        back, *others = (command for command in self.everywhere() if command.on_bar)
        is_first = len(self.app.screen_stack) <= 2  # only Textual's own blank screen is below it
        leading = [] if is_first else [back]
        # The warning shares the header's row, since a table needs all the others.
        alarm = "" if self.store.database.saving else self.words("store.standing")
        self.header.show(self.words, leading, self.heading(), others, alarm)

    def show_saving(self) -> None:
        """Called when the store stops or resumes saving."""
        self.show_header()

    def show_keys(self) -> None:
        self.key_bar.show(self.words, [command for command in self.commands() if command.on_bar])

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        if self._was_covered:
            self._was_covered = False
            self.reload()
        self._fit()
        self.redraw()

    def on_unmount(self) -> None:
        # Textual caches this method by instance, which keeps all that its last thousand widgets drew: 70 MB.
        StylesCache.get_inner_outer.cache_clear()

    def on_resize(self) -> None:
        was_roomy = self.has_class("-roomy")
        self._fit()
        if was_roomy != self.roomy:
            self.redraw()

    def on_overflowed(self) -> None:
        self.show_keys()

    def _fit(self) -> None:
        width, height = self.app.size
        self.set_class(self.roomy, "-roomy")
        self.set_class(width < LEAST_WIDTH or height < LEAST_HEIGHT, "-too-small")
        if self.has_class("-too-small"):
            self.too_small.show([line(self.words("ui.too-small", width=width, height=height))])

    def on_mouse_down(self) -> None:
        self.app.hush()

    def on_key(self, event: events.Key) -> None:
        key = key_of(event)
        self.app.hush()
        # Keys that were typed ahead belong to whichever screen is on top by now.
        if not self.is_active:
            event.stop()
            self.app.screen.post_message(events.Key(event.key, event.character))
            return
        with self.store.together():  # one wait for the disk, which ends before anything is drawn
            taken = self.has_class("-too-small") or self.takes_key(key) or self.run_key(key)
        if taken:
            event.stop()
            event.prevent_default()

    def run_key(self, key: str) -> bool:
        for command in (*self.commands(), *self.everywhere()):
            if key in command.keys.split():
                command.run()
                return True
        return False

    def scrolling(self, reader: Reader, arrows: bool = False) -> list[Command]:
        """Commands that page through a reader. The key bar shows one of them, if the text overflows."""
        up = self.words("ui.do.scroll-up")
        down = self.words("ui.do.scroll-down")
        commands = []
        if arrows:
            commands.append(Command("up", up, partial(reader.scroll_up, animate=False), on_bar=False))
            commands.append(
                Command("down", down, partial(reader.scroll_down, animate=False), on_bar=reader.overflows)
            )
        paging_on_bar = reader.overflows and not arrows
        commands.append(Command("pageup", up, partial(reader.turn_page, -1), on_bar=False))
        commands.append(Command("pagedown", down, partial(reader.turn_page, 1), paging_on_bar, "PgUp/Dn"))
        return commands

    def link_command(self, reader: Reader) -> list[Command]:
        """A command that follows a reader's links, if it has any."""
        if not reader.targets():
            return []
        return [Command("v", self.words("ui.do.links"), lambda: self._choose_link(reader.targets()))]

    def _choose_link(self, links: list[tuple[str, str]]) -> None:
        if len(links) == 1:
            _, target = links[0]
            self.app.follow(target)
        else:
            self.app.go(places.Links(links))
