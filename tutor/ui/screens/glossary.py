"""The searchable glossary."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.widget import Widget
from textual.widgets import Input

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
        self.all_terms = sorted(self.app.library.terms(), key=lambda each: each.course != game)
        self.terms: list[Term] = self.all_terms
        self.search = Input(max_length=60)
        self.menu.can_focus = False
        self.first_highlight = next(
            (index for index, each in enumerate(self.terms) if term in each.name.values()), 0
        )

    def heading(self) -> str:
        return self.words("ui.do.glossary")

    def body(self) -> Iterable[Widget]:
        yield self.search
        yield from super().body()

    def entries(self) -> list[Entry | None]:
        self.search.placeholder = self.words("glossary.search")
        return [Entry(self._label(term), lambda: None) for term in self.terms]

    def _label(self, term: Term) -> str:
        other = term.name["en"] if self.words.lang == "en" else term.pinyin
        return f"{term.name['zh']}{' ' * (6 - cell_len(term.name['zh']))} {other}"

    def fill(self) -> None:
        super().fill()
        if not self.terms:
            self.reader.show([line(self.words("glossary.none", query=self.search.value), "quiet")])

    def detail(self, index: int) -> list[Block]:
        words, term = self.words, self.terms[index]
        names = [line(f"{term.name['zh']}  {term.pinyin}", "heading"), line(term.name["en"], "strong")]
        lesson = self.app.library.lesson(term.lesson)
        taught = [Paragraph(lesson_link(lesson, words))] if lesson else []
        course = [line(self.app.course_name(term.course), "quiet")]
        return spaced(names, [line(speak(term.meaning, words))], [*course, *taught])

    def on_input_changed(self, event: Input.Changed) -> None:
        found = [term for term in self.all_terms if term.matches(event.value)]
        found.sort(key=lambda term: not term.is_named(event.value))
        if found != self.terms or not found:
            self.terms, self.first_highlight = found, 0
            self.redraw()

    def open_lesson(self) -> None:
        if targets := self.reader.targets():
            self.app.follow(targets[0][1])

    def commands(self) -> list[Command]:
        others = [command for command in super().commands() if command.keys not in ("v", "enter")]
        return [*others, Command("enter", self.words("glossary.lesson"), self.open_lesson)]
