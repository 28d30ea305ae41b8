"""The courses: each is a folder of lessons, with a glossary and a rules card if it has them."""

import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tutor.core.paths import lesson_folders
from tutor.course.filenames import files_in, page_stem
from tutor.course.folder import Folder
from tutor.course.lesson import Lesson
from tutor.course.prose import Written
from tutor.course.source import LessonError, Source
from tutor.notation.fields import Fields, read_toml
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES

BASICS = "basics"


@dataclass(frozen=True)
class Term:
    course: str
    name: Written
    pinyin: str
    meaning: Written
    lesson: str  # the id of the one that teaches it, or ""

    def matches(self, query: str) -> bool:
        return _fold(query) in _fold("\n".join([*self.name.values(), self.pinyin, *self.meaning.values()]))

    def is_named(self, query: str) -> bool:
        return any(_fold(query) in _fold(name) for name in (*self.name.values(), self.pinyin))


def _fold(text: str) -> str:
    """Drops tones, spaces, width and letter case, so that `ding feng` finds dǐngfēng."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in " '-")


class Course(Folder):
    def __init__(self, name: str, folder: Path, called: str = "") -> None:
        super().__init__(name, folder, called)
        self.notices: list[LessonError] = []  # what its check found, for the teacher to look up

    @cached_property
    def lessons(self) -> list[Lesson]:
        stems = {stem for path in files_in(self.folder) if (stem := page_stem(path)) and stem != "rules"}
        # Numbers sort by value, so that lesson 10 follows lesson 9.
        ordered = sorted(stems, key=lambda stem: (len(stem) - len(stem.lstrip("0123456789")), stem))
        return [Lesson(self, stem) for stem in ordered]

    @property
    def has_rules_card(self) -> bool:
        return any((self.folder / f"rules.{lang}.md").exists() for lang in LANGUAGES)

    @cached_property
    def rules_card(self) -> dict[str, Source]:
        return self.pages("rules")

    @cached_property
    def glossary(self) -> list[Term]:
        path = self.folder / "glossary.toml"
        if not path.exists():
            return []
        source = Source.read(path)
        with source.blamed():
            return [self._term(Fields(table)) for table in read_toml(source.text).each("term", dict)]

    def _term(self, fields: Fields) -> Term:
        fields.allow((*LANGUAGES, "pinyin", "meaning", "lesson"))
        # A teacher's glossary, like the lessons, may be in one language.
        langs = [lang for lang in LANGUAGES if self.shipped or lang in fields] or LANGUAGES
        name = {lang: fields.get(lang if lang in langs else langs[0], str) for lang in LANGUAGES}
        meaning = {lang: fields.table("meaning").get(lang, str) for lang in langs}
        lesson = fields.get("lesson", str, "")
        return Term(
            self.name,
            name,
            fields.get("pinyin", str, None if self.shipped else ""),
            meaning,
            lesson and f"{self.name}/{lesson}",
        )


class Library:
    def __init__(self, courses: list[Course]) -> None:
        self.courses = {course.name: course for course in courses}

    def lesson(self, id: str) -> Lesson | None:
        course = self.courses.get(id.rpartition("/")[0])
        if course is None:
            return None
        return next((lesson for lesson in course.lessons if lesson.id == id), None)

    def teacher_of(self, rule: str, game: str, deepest: bool = False) -> Lesson | None:
        """The first lesson on a rule, or the last, in a game's course or else in the opening one."""
        for course in (self.courses[name] for name in (game, BASICS) if name in self.courses):
            for lesson in reversed(course.lessons) if deepest else course.lessons:
                if rule in lesson.teaches:
                    return lesson
        return None

    def terms(self) -> list[Term]:
        return [term for course in self.courses.values() for term in course.glossary]


@cache
def shipped() -> Library:
    folders = [parent / name for name in (BASICS, *NAMES) for parent in lesson_folders()]
    return Library([Course(folder.name, folder) for folder in folders if folder.is_dir()])
