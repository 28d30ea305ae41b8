"""One lesson: `NAME.toml` holds its cards and answers, and `NAME.zh.md` and `NAME.en.md` its words."""

import re
from functools import cached_property
from itertools import zip_longest

from tutor.core.notes import Note
from tutor.course.folder import Folder
from tutor.course.page import Section, sections, title_of
from tutor.course.prose import Written
from tutor.course.source import Source
from tutor.errors import RecordError
from tutor.notation.fields import Fields, read_toml, spelt_as, unknown
from tutor.rules.registry import NAMES, game_named
lazy from tutor.course.tasks import Script, Task, read_hand, read_question


class Step:
    # Not a dataclass, which would read `Task` and so load it. The home screen needs only titles.
    def __init__(self, prose: Written, task: Task | None) -> None:
        self.prose = prose  # Markdown
        self.task = task


class Lesson:
    """Each part is read when it is first needed, so that a list of titles costs little."""

    def __init__(self, course: Folder, stem: str) -> None:
        self._course = course
        self.course = course.name
        self.folder = course.folder
        self.stem = stem
        # The number only orders the files, so lessons can be reordered without losing progress.
        self.id = f"{course.name}/{re.sub(r'^[0-9]+-', '', stem)}"
        self.exact = False  # whether only fences in lower case are tasks
        self.withheld: set[int] = set()  # the steps whose exercise cannot be passed, and so is left out

    @cached_property
    def pages(self) -> dict[str, Source]:
        return self._course.pages(self.stem)

    @cached_property
    def source(self) -> Source:
        path = self.folder / f"{self.stem}.toml"
        if not path.exists():
            return Source(path, "")
        return Source.read(path)

    @cached_property
    def spec(self) -> Fields:
        with self.source.blamed():
            spec = read_toml(self.source.text)
            spec.allow(("game", "teaches", "was", "hand", "question", "example"))
            return spec

    @property
    def title(self) -> Written:
        return {lang: title_of(page) or self.stem for lang, page in self.pages.items()}

    @property
    def game(self) -> str:
        with self.source.blamed():
            name = self.spec.get("game", str, self._course.called)
        return game_named(name) or name

    @property
    def defaults(self) -> dict[str, str]:
        """The keys that its records start from. A folder that is not named after a game supplies none."""
        if "game" in self.spec or self.game in NAMES:
            return {"game": self.game}
        return {}

    @cached_property
    def teaches(self) -> list[str]:
        """Asked of every lesson at once, so only what comes before the tables is parsed."""
        head = re.split(r"(?mi)^\[+(?:hand|question|example)\b", self.source.text, maxsplit=1)[0]
        with self.source.blamed():
            return read_toml(head).each("teaches", str)

    @property
    def earlier_ids(self) -> list[str]:
        with self.source.blamed():
            return [f"{self.course}/{name}" for name in self.spec.each("was", str)]

    @cached_property
    def outline(self) -> list[dict[str, Section]]:
        """Each step's section in each language."""
        cut = {lang: sections(page, self.exact) for lang, page in self.pages.items()}
        first, *others = cut.values()
        for lang, other in list(cut.items())[1:]:
            fences = zip_longest(*([section.fence for section in page] for page in (first, other)))
            for index, (ours, theirs) in enumerate(fences):
                if ours != theirs:
                    place = other[index].prose if index < len(other) else self.pages[lang]
                    raise place.error(Note("check.page.differs", step=index + 1))
        return [dict(zip(cut, row, strict=True)) for row in zip(first, *others, strict=True)]

    @property
    def fences(self) -> list[tuple[str, ...]]:
        """Each step's fence, which is the same in every language."""
        return [next(iter(row.values())).fence for row in self.outline]

    def step(self, index: int) -> Step:
        row = self.outline[index]
        prose = {lang: section.prose.text.strip() for lang, section in row.items()}
        if index in self.withheld:
            return Step(prose, None)
        return Step(prose, self._task(row))

    def steps(self) -> list[Step]:
        return [self.step(index) for index in range(len(self.outline))]

    def place_of(self, name: str) -> Source:
        return self.source.from_line(rf"\[(?i:hand)\.\W?{re.escape(name)}\W?\]")

    def _task(self, row: dict[str, Section]) -> Task | None:
        section = next(iter(row.values()))
        if not section.block:
            return None
        with self.source.blamed():
            hands = self.spec.named("hand")
            rules = self.spec.named("question")
        with Source(section.block.path, "", section.block.first - 1).blamed():
            if len(section.fence) != 2:
                raise RecordError(Note("check.page.unnamed", kind=section.fence[0]))
            kind, name = section.fence
            if kind == "hand":
                name = spelt_as(name, hands.data)
                if name not in hands:
                    raise unknown("hand", name, hands.data)
        script = Script({lang: section.block for lang, section in row.items() if section.block})
        rule = next(iter(self.teaches), "")
        with self.place_of(name).blamed():
            if kind == "question":
                return read_question(name, rules.get(spelt_as(name, rules.data), str, rule), script)
            return read_hand(name, self.defaults, rule, hands.table(name), script)
