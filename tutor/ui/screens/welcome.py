"""The first screen of a first run: a choice of language, and straight on to the first hand."""

from collections.abc import Iterable
from functools import partial

from textual.containers import Container
from textual.widget import Widget

from tutor.activities import places
from tutor.notation.cards import read_cards
from tutor.ui.blocks import line, spaced
from tutor.ui.commands import Command
from tutor.ui.diagram import Diagram
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.reader import Reader
from tutor.words import LANGUAGES, Words


class WelcomeScreen(TutorScreen):
    HELP = "help.welcome"
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__(classes="centred")
        self.greeting = Reader(classes="greeting")
        self.menu = Menu()

    def heading(self) -> str:
        return self.words("home.title")

    def body(self) -> Iterable[Widget]:
        yield Container(self.greeting, self.menu, classes="column narrow")

    def fill(self) -> None:
        voices = [Words(lang) for lang in LANGUAGES]
        cards = Diagram([read_cards("4d 7c 7h 10s Kd As 2h 3c BJ")], "", self.words)
        greetings = [[line(say("home.title"), "heading"), line(say("welcome.greeting"))] for say in voices]
        self.greeting.show(spaced([cards], *greetings))

        languages = [Entry(say("welcome.begin"), partial(self._begin, say.lang)) for say in voices]
        # On a console that bends the table, the cards above are the first sign of it.
        offer = "  ".join(say(f"welcome.glyphs.{self.app.settings['glyphs']}") for say in voices)
        on_offer = self.menu.highlighted == len(languages)
        highlight = None if on_offer else LANGUAGES.index(self.words.lang)
        self.menu.show([*languages, None, Entry(offer, self._turn_glyphs)], highlight)

    def _turn_glyphs(self) -> None:
        self.app.settings.turn("glyphs")
        self.app.apply_settings()
        self.redraw()

    def leave(self) -> None:
        self.app.choose_language(self.words.lang)
        self.app.go(places.Home(), replace=True)

    def _begin(self, lang: str) -> None:
        self.app.choose_language(lang)
        self.app.go(places.Home(), replace=True)
        self.app.go(self.app.learner.next_place())

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.words("ui.do.choose"), self.menu.action_select),
            Command("down", self.words("ui.do.next-option"), self.menu.action_cursor_down),
        ]
