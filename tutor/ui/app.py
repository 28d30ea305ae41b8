"""The app: the language, the settings, and the way from one screen to another."""

import gc
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from tutor.advice.worker import Worker
from tutor.core.notes import Note
from tutor.core.paths import ASSETS
from tutor.course.library import Library, shipped
from tutor.errors import TutorError
from tutor.progress.database import RETRY
from tutor.progress.skills import finished_lessons, follow_renames
from tutor.progress.store import Store
from tutor.rules.registry import NAMES
from tutor.ui import styles
from tutor.ui.glyphs import PlainGlyphs
from tutor.ui.routes import screen_for
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.settings import Settings
from tutor.ui.widgets.reader import Followed
from tutor.ui.wrapping import wrap
from tutor.words import LANGUAGES, Words, harmless

if TYPE_CHECKING:
    from tutor.ui.adviser import Adviser

DEEPEST = 12  # screens, however long a chain of links is followed


class TutorApp(App[None]):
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
        self.plain_glyphs = PlainGlyphs(enabled=False)
        super().__init__()
        self.store = store
        self.settings = Settings(store)
        self.words = Words(lang)
        self.target = target
        self.library = self._first_library = library or shipped()
        self.rng = Random(seed)
        self.worker = Worker()  # works in a thread, unless its process is started
        self.animation_level = "none"
        self._reported: Note | None = None
        self._passing = False
        for theme in styles.THEMES:
            self.register_theme(theme)
        # Assigning the theme would parse every style sheet a second time.
        self.set_reactive(App.theme, self.settings["theme"])
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self.store.database.on_trouble = lambda: self.call_later(self._show_saving)
        self._retrying = self.set_interval(RETRY, self.store.database.retry, pause=self.store.database.saving)
        follow_renames(self.store, self.library)
        self.plain_glyphs.enabled = self.settings["glyphs"] == "plain"
        if self.target or self.store.get("lang", None):
            self.push_screen(HomeScreen())
            self.call_next(self.follow, self.target)
        else:
            from tutor.ui.screens.welcome import WelcomeScreen

            self.push_screen(WelcomeScreen())

    def on_unmount(self) -> None:
        self.worker.close()

    def exit(self, *args: Any, **options: Any) -> None:
        """Asks first while the store cannot be written."""
        self.store.database.retry()
        if self.store.database.saving:
            super().exit(*args, **options)
            return
        from tutor.ui.screens.dialogues import QuitScreen

        if not isinstance(self.screen, QuitScreen):
            self.clear_notifications()
            self.push_screen(QuitScreen())

    def exit_unasked(self) -> None:
        super().exit()

    @cached_property
    def adviser(self) -> Adviser:
        from tutor.ui.adviser import Adviser

        return Adviser(self.worker, self.store)

    def on_ready(self) -> None:
        # Start-up makes no garbage, and what it loads lives to the end, so no collection need look at it.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def begin(self, lang: str, at_lesson: bool = True) -> None:
        """Leaves the welcome screen."""
        self.words = Words(lang)
        self.store.set("lang", lang)
        self.switch_screen(HomeScreen())
        if at_lesson:
            self.follow(self.place())

    # Getting about.

    @property
    def page(self) -> TutorScreen:
        assert isinstance(self.screen, TutorScreen)
        return self.screen

    def follow(self, target: str) -> None:
        """Opens what a link such as `lesson:dasanjia/wind` names."""
        scheme, _, name = target.partition(":")
        home = self.screen_stack[1]
        if scheme == "course" and name in self.library.courses and isinstance(home, HomeScreen):
            home.call_later(home.show_course, name)
            home.pop_until_active()
            return
        try:
            screen = screen_for(self, target)
        except TutorError as error:
            self.tell(self.words.say(error.note), alarm=True)
            return
        if screen and len(self.screen_stack) < DEEPEST:
            self.push_screen(screen)
        elif screen:
            self.switch_screen(screen)

    def on_followed(self, event: Followed) -> None:
        self.follow(event.target)

    def choose_link(self, links: list[tuple[str, str]]) -> None:
        from tutor.ui.screens.help import LinksScreen

        if len(links) == 1:
            self.follow(links[0][1])
        else:
            self.push_screen(LinksScreen(links))

    def close(self, screen: Screen[Any]) -> None:
        if self.screen is screen:
            self.pop_screen()

    def remember(self, place: str, course: str) -> None:
        with self.store.together():
            self.store.set("place", place)
            self.store.set("course", course)

    @property
    def last_game(self) -> str:
        course = str(self.store.get("course", ""))
        return course if course in self.library.courses else NAMES[0]

    def place(self) -> str:
        """The link that continues: the deal or lesson that was left unfinished, or else the next lesson."""
        place = str(self.store.get("place", ""))
        scheme, _, name = place.partition(":")
        finished = finished_lessons(self.store)
        if scheme in ("resume", "real") or (self.library.lesson(name) and name not in finished):
            return place
        course = self.library.courses[self.last_game]
        lesson = next((lesson for lesson in course.lessons if lesson.id not in finished), None)
        return (
            f"lesson:{lesson.id}" if lesson else f"play:{course.name if course.name in NAMES else NAMES[0]}"
        )

    def course_name(self, name: str) -> str:
        return self.words(f"common.game.{name}") if self.library.courses[name].shipped else name

    # Settings and notices.

    def switch_language(self) -> None:
        self.words = Words(LANGUAGES[1 - LANGUAGES.index(self.words.lang)])
        if self.store.get("lang", None):
            self.store.set("lang", self.words.lang)
        self.page.redraw()

    def apply_settings(self) -> None:
        self.plain_glyphs.enabled = self.settings["glyphs"] == "plain"
        self.theme = self.settings["theme"]
        for screen in self.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()

    def greet_learner(self) -> None:
        """Takes up the language and settings of a profile that has just become the current one."""
        lang = self.store.get("lang", "")
        self.words = Words(lang if lang in LANGUAGES else self.words.lang)
        self.library = self._first_library  # a teacher's folders are opened under one learner's names
        follow_renames(self.store, self.library)
        self.apply_settings()

    def get_line_filters(self) -> list[LineFilter]:
        return [*super().get_line_filters(), *([self.plain_glyphs] if self.plain_glyphs.enabled else [])]

    def tell(self, text: str, alarm: bool = False) -> None:
        """A passing notice."""
        rows = "\n".join(row.plain for row in wrap(Text(harmless(text)), 34))
        self.clear_notifications()
        self._passing = not alarm
        self.notify(
            rows,
            severity="error" if alarm else "information",
            timeout=12 if alarm else max(2, len(rows) / 12),
            markup=False,
        )

    def hush(self) -> None:
        """Takes away a notice that the learner has moved on from. An alarm stays for its full time."""
        if self._passing:
            self._passing = False
            self.clear_notifications()

    def _show_saving(self) -> None:
        if self.store.database.saving:
            self._retrying.pause()
        else:
            self._retrying.resume()
        if self.screen_stack and isinstance(self.screen, TutorScreen) and self.screen.is_mounted:
            self.screen.show_saving()
        self.report_trouble()

    def report_trouble(self) -> None:
        """Gives the cause once in each spell. The header warns for as long as it lasts."""
        trouble, earlier = self.store.trouble, self._reported
        self._reported = trouble
        if trouble and trouble != earlier:
            self.tell(self.words.say(trouble), alarm=True)
        elif earlier and not trouble:
            self.tell(self.words("store.saved-again"))
