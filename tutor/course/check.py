"""Proves that lessons are sound: what `tutor check` runs."""

import glob
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from tutor.core.notes import Note
from tutor.course.check_tasks import (
    Search,
    check_exercise,
    check_question,
    confirm_answers,
    is_disputed,
    is_playable,
    search_here,
)
from tutor.course.exercise import Exercise, Tour
from tutor.course.filenames import files_in
from tutor.course.goals import read_conditions
from tutor.course.judged import Searched
from tutor.course.lesson import Lesson
from tutor.course.library import Course, Library
from tutor.course.page import diagrams, read_diagram, sections, title_of
from tutor.course.slips import misnamed_files, page_slips
from tutor.course.source import LessonError, Source
from tutor.errors import IllegalMove, RecordError
from tutor.notation.fields import Fields, nearest, spelt_as
from tutor.rules.records import from_keys
from tutor.words import LANGUAGES
from tutor.words.catalogue import has_key


@dataclass
class Report:
    """Faults keep a folder from opening. Notices are shown to its teacher, and do not."""

    faults: list[LessonError] = field(default_factory=list)
    notices: list[LessonError] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of lessons, exercises, questions and tours

    def strict(self) -> Report:
        """The same findings for a writer who asked for a check, to whom each is a fault."""
        return Report(self.faults + self.notices, [], self.counts)

    def attempt(self, check: Callable[[], object], blocks: bool = True) -> bool:
        try:
            check()
        except LessonError as fault:
            findings = self.faults if blocks else self.notices
            findings.append(fault)
            return False
        return True


def check_course(
    course: Course, library: Library, bilingual: bool, search: Search | None = search_here
) -> Report:
    """`library` is where links may lead. Shipped courses must be `bilingual`; a teacher's need not.

    `search` confirms the answers of closed hands, which is the one slow check. None leaves it out.
    """
    report = Report(list(_clashing_files(course)), list(misnamed_files(course)))
    for lesson in course.lessons:
        found = _check_lesson(lesson, library, bilingual, search)
        if found.faults and (plain := _with_exact_fences(lesson, course, library, search)):
            found = Report([], found.faults + plain.notices, plain.counts)
        report.faults += found.faults
        report.notices += found.notices
        report.counts += found.counts
    report.attempt(partial(_check_reference, course, library, bilingual, report))
    if course.shipped:
        return report.strict()
    return report


def _check_lesson(lesson: Lesson, library: Library, bilingual: bool, search: Search | None) -> Report:
    report = Report(counts=Counter(lessons=1))
    if not report.attempt(lambda: lesson.pages):
        return report
    for page in lesson.pages.values():
        _check_page(page, library, report)
    if report.attempt(partial(_check_frame, lesson, bilingual)):
        for index in range(len(lesson.outline)):
            report.attempt(partial(_check_step, lesson, index, report, search))
        report.attempt(partial(_check_examples, lesson))
    return report


def _with_exact_fences(
    lesson: Lesson, course: Course, library: Library, search: Search | None
) -> Report | None:
    """A lesson that is sound with its `Question` or `Hand` fences taken as text opens that way."""
    plain = Lesson(course, lesson.stem)
    plain.exact = True
    with suppress(LessonError):
        if any(sections(page) != sections(page, exact=True) for page in lesson.pages.values()):
            report = _check_lesson(plain, library, False, search)
            if not report.faults:
                course.lessons[course.lessons.index(lesson)] = plain
                return report
    return None


def _clashing_files(course: Course) -> Iterator[LessonError]:
    owners: dict[str, Lesson] = {}
    for lesson in course.lessons:
        if (owner := owners.setdefault(lesson.id, lesson)) is not lesson:
            page = min(course.folder.glob(f"{glob.escape(lesson.stem)}.*.md"))
            yield LessonError(page, 1, Note("check.file.same-id", other=owner.stem))
    stems = {"glossary", *(lesson.stem for lesson in course.lessons)}
    for path in files_in(course.folder):
        if path.suffix == ".toml" and path.stem not in stems:
            note = Note("check.file.no-page", name=path.stem)
            if near := nearest(path.stem, stems, 0.7):
                note = Note("check.file.near-page", name=path.stem, near=f"{near}.toml")
            yield LessonError(path, 1, note)


def _check_frame(lesson: Lesson, bilingual: bool) -> None:
    for page in lesson.pages.values():
        if not title_of(page):
            raise page.error(Note("check.page.untitled"))
        if bilingual and len(lesson.pages) < len(LANGUAGES):
            raise page.error(Note("check.page.one-language"))
    fences = Counter(lesson.fences)
    with lesson.source.blamed():
        for rule in _rules_named(lesson):
            if not has_key(rule) or rule.count(".") != 1:
                place = lesson.source.from_line(f"[\"']{re.escape(rule)}[\"']")
                raise place.error(Note("check.goal.rule", name=rule))
        for kind in ("hand", "question"):
            for name in lesson.spec.named(kind).data:
                spelt = spelt_as(name, {fence[-1] for fence in fences if fence[:1] == (kind,)})
                if fences[kind, spelt] != 1:
                    raise lesson.place_of(name).error(Note("check.page.unused", name=name))


def _rules_named(lesson: Lesson) -> Iterator[str]:
    yield from lesson.teaches
    questions = lesson.spec.named("question")
    hands = lesson.spec.named("hand")
    yield from (questions.get(name, str) for name in questions.data)
    yield from (hand.get("rule", str) for hand in map(hands.table, hands.data) if "rule" in hand)


def _check_page(page: Source, library: Library, report: Report) -> None:
    report.notices += page_slips(page, library)
    # A diagram that cannot be read shows its error in its place.
    for diagram in diagrams(page):
        for line, row in enumerate(diagram.text.split("\n"), diagram.first):
            report.attempt(partial(_check_row, Source(page.path, row, line)), blocks=False)


def _check_row(row: Source) -> None:
    with row.blamed():
        read_diagram(row.text)


def _check_reference(course: Course, library: Library, bilingual: bool, report: Report) -> None:
    for page in course.rules_card.values():
        _check_page(page, library, report)
        if bilingual and len(course.rules_card) < len(LANGUAGES):
            raise page.error(Note("check.page.one-language"))
    for term in course.glossary:
        if term.lesson and not library.lesson(term.lesson):
            name = term.lesson.removeprefix(f"{course.name}/")
            place = Source.read(course.folder / "glossary.toml").from_line(re.escape(f'"{name}"'))
            raise place.error(Note("check.page.term", name=name))


def _check_step(lesson: Lesson, index: int, report: Report, search: Search | None) -> None:
    task = lesson.step(index).task
    if task is None:
        return
    place = lesson.place_of(task.name)
    with place.blamed():
        if isinstance(task, Tour):
            report.counts["tours"] += 1
        elif isinstance(task, Exercise):
            report.counts["exercises"] += 1
            try:
                check_exercise(task)
                if search and isinstance(task, Searched):
                    confirm_answers(task, search)
            except RecordError as error:
                if not is_disputed(task, error.note):
                    raise
                report.notices.append(place.error(error.note))
                if not is_playable(task):
                    lesson.withheld.add(index)
        else:
            report.counts["exercises" if task.scenario else "questions"] += 1
            check_question(task)


def _check_examples(lesson: Lesson) -> None:
    with lesson.source.blamed():
        examples = lesson.spec.each("example", dict)
    for example, place in zip(examples, _example_places(lesson.source), strict=False):
        with place.blamed():
            _check_example(lesson.defaults, Fields(example))


def _example_places(source: Source) -> Iterator[Source]:
    while True:
        source = source.from_line(r"(?i:\[\[example\]\])")
        yield source
        source = Source(source.path, source.text.partition("\n")[2], source.first + 1)


def _check_example(defaults: dict[str, str], example: Fields) -> None:
    deal = from_keys(
        defaults | {key: value for key, value in example.data.items() if key not in ("shows", "refuses")}
    )
    if not all(condition.met(deal.history()) for condition in read_conditions(example, "shows")):
        raise RecordError(Note("check.example.not-shown", key="shows"))
    for move in example.each("refuses", str):
        code = deal.read_move(move)
        try:
            deal.play_code(code)
        except IllegalMove:
            continue
        raise RecordError(Note("check.example.allowed", key="refuses", move=move))
