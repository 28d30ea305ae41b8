"""The searchable glossary."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.widget import Widget
from textual.widgets import Input

from tutor.activities import places
from tutor.activities.menus.glossary import Glossary
from tutor.course.library import Term
from tutor.course.prose import speak
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import lesson_link
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry


class GlossaryScreen(ListScreen):
    HELP = "help.glossary"
    AUTO_FOCUS = "Input"

    def __init__(self, game: str, term: str = "") -> None:
        super().__init__()
        self.glossary = Glossary(self.app.library, game)
        self.search = Input(max_length=60)
        self.menu.can_focus = False
        self.next_highlight = self.glossary.index_of(term)

    def heading(self) -> str:
        return self.words("ui.do.glossary")

    def body(self) -> Iterable[Widget]:
        yield self.search
        yield from super().body()

    def entries(self) -> list[Entry | None]:
        self.search.placeholder = self.words("glossary.search")
        return [Entry(self._label(term), lambda: None) for term in self.glossary.terms]

    def _label(self, term: Term) -> str:
        other = term.name["en"] if self.words.lang == "en" else term.pinyin
        return f"{term.name['zh']}{' ' * (6 - cell_len(term.name['zh']))} {other}"

    def fill(self) -> None:
        super().fill()
        if not self.glossary.terms:
            self.reader.show([line(self.words("glossary.none", query=self.search.value), "quiet")])

    def detail(self, index: int) -> list[Block]:
        words = self.words
        term = self.glossary.terms[index]
        names = [line(f"{term.name['zh']}  {term.pinyin}", "heading"), line(term.name["en"], "strong")]
        source = [line(self.app.course_name(term.course), "quiet")]
        if lesson := self.app.library.lesson(term.lesson):
            source.append(Paragraph(lesson_link(lesson, words)))
        return spaced(names, [line(speak(term.meaning, words))], source)

    def on_input_changed(self, event: Input.Changed) -> None:
        before = self.glossary.terms
        self.glossary.search(event.value)
        # An empty list is drawn again too, since its message quotes the query.
        if self.glossary.terms != before or not before:
            self.next_highlight = 0
            self.redraw()

    def open_lesson(self) -> None:
        if self.menu.highlighted is not None:
            self.app.go(places.Lesson(self.glossary.terms[self.menu.highlighted].lesson))

    def commands(self) -> list[Command]:
        others = [command for command in super().commands() if command.keys not in ("v", "enter")]
        return [*others, Command("enter", self.words("glossary.lesson"), self.open_lesson)]
