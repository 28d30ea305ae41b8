"""Notes as text beside the table, each linked to the lesson that teaches its rule."""

from collections.abc import Iterable

from rich.text import Text

from tutor.activities import places
from tutor.core.notes import Note
from tutor.course.lesson import Lesson
from tutor.course.library import shipped
from tutor.course.prose import speak
from tutor.ui.blocks import Block, Paragraph, link, styled
from tutor.ui.commands import Command
from tutor.ui.shell import Shell
from tutor.words import Words


def lesson_link(lesson: Lesson, words: Words) -> Text:
    return link(words("ui.lesson-link", title=speak(lesson.title, words)), places.Lesson(lesson.id).link)


def lesson_command(app: Shell, rule: str, game: str) -> list[Command]:
    """A command that opens the lesson on a rule, if there is one."""
    lesson = app.library.teacher_of(rule, game, deepest=True)
    if lesson is None:
        return []
    return [Command("o", app.words("drill.do.lesson"), lambda: app.go(places.Lesson(lesson.id)))]


def told(notes: Iterable[Note], game: str, words: Words, style: str = "", bullet: str = "") -> list[Block]:
    """A paragraph for each note. Rulings that follow one another from one lesson share a link."""
    blocks: list[Paragraph] = []
    linked = None
    for note in notes:
        text = styled(words.say(note), "quiet" if note.routine else style)
        lesson = None if note.routine else shipped().teacher_of(note.rule, game)
        if lesson and lesson != linked:
            text = Text.assemble(text, " ", lesson_link(lesson, words))
            linked = lesson
        blocks.append(Paragraph(text, bullet))
    return list(blocks)
