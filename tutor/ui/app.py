"""The app: its first screen, its stack of screens, and its end."""

import gc
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.core.paths import ASSETS
from tutor.course.library import Library
from tutor.errors import TutorError
from tutor.progress.database import RETRY
from tutor.progress.store import Store
from tutor.ui.routes import screen_for
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.shell import Shell
from tutor.ui.widgets.reader import Followed
lazy from tutor.ui.screens.dialogues import QuitScreen
lazy from tutor.ui.screens.welcome import WelcomeScreen

DEEPEST = 12  # screens, however long a chain of links is followed


class TutorApp(Shell):
    CSS_PATH = ASSETS / "styles" / "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    TITLE = "tutor"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        store: Store,
        lang: str,
        target: str = "",
        library: Library | None = None,
        seed: int | None = None,
    ) -> None:
        """`target` is a link to follow at once. Without one, a first run asks for the language."""
        super().__init__(Learner(store, library, seed), lang)
        self.target = target

    @property
    def page(self) -> TutorScreen:
        assert isinstance(self.screen, TutorScreen)
        return self.screen

    def on_mount(self) -> None:
        database = self.store.database
        database.on_trouble = lambda: self.call_later(self._show_saving)
        self._retrying = self.set_interval(RETRY, database.retry, pause=database.saving)
        self.learner.arrive()
        self.plain_glyphs.enabled = self.settings["glyphs"] == "plain"
        if self.target or self.store.get("lang", None):
            self.push_screen(HomeScreen())
            self.call_next(self.follow, self.target)
        else:
            self.push_screen(WelcomeScreen())

    def on_ready(self) -> None:
        # Start-up makes no garbage, and what it loads lives to the end, so no collection need look at it.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_unmount(self) -> None:
        self.worker.close()

    def go(self, place: places.Place, replace: bool = False) -> None:
        if isinstance(place, places.Course):
            self._return_home(place.name)
            return
        try:
            screen = screen_for(place, self, self.page)
        except TutorError as error:
            self.tell(self.words.say(error.note), alarm=True)
            return
        if screen is None:
            return
        if replace or len(self.screen_stack) >= DEEPEST:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def _return_home(self, course: str) -> None:
        home = self.screen_stack[1]  # above Textual's own blank screen
        if course in self.library.courses and isinstance(home, HomeScreen):
            home.call_later(home.show_course, course)
            home.pop_until_active()

    def on_followed(self, event: Followed) -> None:
        self.follow(event.target)

    def exit(self, *args: Any, **options: Any) -> None:
        """Asks first while the store cannot be written."""
        self.store.database.retry()
        if self.store.database.saving:
            super().exit(*args, **options)
        elif not isinstance(self.screen, QuitScreen):
            self.clear_notifications()
            self.push_screen(QuitScreen())

    def _show_saving(self) -> None:
        if self.store.database.saving:
            self._retrying.pause()
        else:
            self._retrying.resume()
        if self.screen_stack and isinstance(self.screen, TutorScreen) and self.screen.is_mounted:
            self.screen.show_saving()
        self.report_trouble()
