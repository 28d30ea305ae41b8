"""The app as its screens see it: the learner, the language, the settings, notices, and `go`.

It knows no screen, so that every screen can import it. `TutorApp` adds the screens.
"""

from functools import cached_property
from random import Random
from typing import Any

from rich.text import Text
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.advice.worker import Worker
from tutor.core.notes import Note
from tutor.course.library import Library
from tutor.progress.store import Store
from tutor.ui import styles
from tutor.ui.glyphs import PlainGlyphs
from tutor.ui.settings import Settings
from tutor.ui.wrapping import wrap
from tutor.words import LANGUAGES, Words, harmless
lazy from tutor.activities.adviser import Adviser

NOTICE_WIDTH = 34  # columns
ALARM_SECONDS = 12
READING_SPEED = 12  # characters a second


class Shell(App[None]):
    def __init__(self, learner: Learner, lang: str) -> None:
        self.plain_glyphs = PlainGlyphs(enabled=False)  # Textual asks for its filters as it starts
        super().__init__()
        self.learner = learner
        self.settings = Settings(learner.store)
        self.words = Words(lang)
        self.worker = Worker()  # works in a thread, unless its process is started
        self.animation_level = "none"
        self._reported_trouble: Note | None = None
        self._notice_is_passing = False
        for theme in styles.THEMES:
            self.register_theme(theme)
        # Assigning the theme would parse every style sheet a second time.
        self.set_reactive(App.theme, self.settings["theme"])
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def store(self) -> Store:
        return self.learner.store

    @property
    def library(self) -> Library:
        return self.learner.library

    @property
    def rng(self) -> Random:
        return self.learner.rng

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser()

    def course_name(self, name: str) -> str:
        return self.words(f"common.game.{name}") if self.library.courses[name].shipped else name

    # Getting about.

    def go(self, place: places.Place, replace: bool = False) -> None:
        """Opens a place over the present screen, or instead of it."""
        raise NotImplementedError

    def follow(self, link: str) -> None:
        """Opens what a link such as `lesson:dasanjia/wind` names."""
        if place := places.parse(link):
            self.go(place)

    def close(self, screen: Screen[Any]) -> None:
        if self.screen is screen:
            self.pop_screen()

    def exit_unasked(self) -> None:
        App.exit(self)

    # Language and settings.

    def choose_language(self, lang: str) -> None:
        self.words = Words(lang)
        self.store.set("lang", lang)

    def switch_language(self) -> None:
        other = next(lang for lang in LANGUAGES if lang != self.words.lang)
        self.words = Words(other)
        if self.store.get("lang", None):  # until one is saved, the welcome screen still has to ask
            self.store.set("lang", other)

    def apply_settings(self) -> None:
        self.plain_glyphs.enabled = self.settings["glyphs"] == "plain"
        self.theme = self.settings["theme"]
        for screen in self.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()

    def greet_learner(self) -> None:
        """Takes up the language and settings of a profile that has just become the current one."""
        lang = self.store.get("lang", "")
        if lang in LANGUAGES:
            self.words = Words(lang)
        self.apply_settings()

    def get_line_filters(self) -> list[LineFilter]:
        filters = list(super().get_line_filters())
        if self.plain_glyphs.enabled:
            filters.append(self.plain_glyphs)
        return filters

    # Notices.

    def tell(self, text: str, alarm: bool = False) -> None:
        """A passing notice."""
        rows = "\n".join(row.plain for row in wrap(Text(harmless(text)), NOTICE_WIDTH))
        self.clear_notifications()
        self._notice_is_passing = not alarm
        if alarm:
            self.notify(rows, severity="error", timeout=ALARM_SECONDS, markup=False)
        else:
            self.notify(rows, timeout=max(2, len(rows) / READING_SPEED), markup=False)

    def hush(self) -> None:
        """Takes away a notice that the learner has moved on from. An alarm stays for its full time."""
        if self._notice_is_passing:
            self._notice_is_passing = False
            self.clear_notifications()

    def report_trouble(self) -> None:
        """Gives the cause once in each spell. The header warns for as long as it lasts."""
        trouble = self.store.trouble
        earlier = self._reported_trouble
        self._reported_trouble = trouble
        if trouble and trouble != earlier:
            self.tell(self.words.say(trouble), alarm=True)
        elif earlier and not trouble:
            self.tell(self.words("store.saved-again"))
