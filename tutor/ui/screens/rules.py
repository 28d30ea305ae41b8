"""Each game's one-page rules card."""

from tutor.activities.cycling import cycle_from
from tutor.course.prose import speak
from tutor.ui import markdown
from tutor.ui.blocks import Block
from tutor.ui.commands import Command
from tutor.ui.screens.pages import TextScreen


class RulesScreen(TextScreen):
    HELP = "help.rules"

    def __init__(self, game: str) -> None:
        super().__init__()
        self.courses = [name for name, course in self.app.library.courses.items() if course.has_rules_card]
        self.course = game if game in self.courses else self.courses[0]

    def heading(self) -> str:
        return f"{self.words('ui.do.rules')} · {self.app.course_name(self.course)}"

    def blocks(self) -> list[Block]:
        card = self.app.library.courses[self.course].rules_card
        texts = {lang: page.text for lang, page in card.items()}
        return markdown.render(speak(texts, self.words), self.words)

    def _turn(self, step: int) -> None:
        self.course = cycle_from(self.course, self.courses, step)
        self.reader.show([], focus=[])  # back to the top
        self.redraw()

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("right", self.words("rules.next"), lambda: self._turn(1)),
            Command("left", self.words("rules.previous"), lambda: self._turn(-1)),
        ]
