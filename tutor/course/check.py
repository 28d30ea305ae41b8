"""Proves that lessons are sound: what `tutor check` runs."""

import glob
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from tutor.course.exercise import Exercise, Mistake, Outcome, Tour
from tutor.course.goals import read_conditions
from tutor.course.judged import Searched, Solved
from tutor.course.lesson import Lesson
from tutor.course.library import Course, Library
from tutor.course.page import diagrams, links, read_diagram, title_of
from tutor.course.question import Question
from tutor.course.source import LessonError, Source
from tutor.errors import IllegalMove, RecordError
from tutor.fields import Fields
from tutor.games import NAMES
from tutor.games.deal import Deal
from tutor.notes import Note
from tutor.records import from_keys
from tutor.words import LANGUAGES
from tutor.words.catalogue import has_key


@dataclass
class Report:
    """`tutor check` prints both lists and fails on either. Only faults keep a folder from opening."""

    faults: list[LessonError] = field(default_factory=list)
    notices: list[LessonError] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of lessons, exercises, questions and tours

    def attempt(self, check: Callable[[], object]) -> bool:
        try:
            check()
        except LessonError as fault:
            self.faults.append(fault)
            return False
        return True


def check_course(course: Course, library: Library, bilingual: bool, search: bool = True) -> Report:
    """`library` is where links may lead. Shipped courses must be `bilingual`; a teacher's need not.

    `search` confirms the answers of closed hands, which is the one slow check.
    """
    report = Report(list(_misnamed_files(course)))
    for lesson in course.lessons:
        report.counts["lessons"] += 1
        if not report.attempt(partial(_check_frame, lesson, bilingual)):
            continue
        for page in lesson.pages.values():
            report.attempt(partial(_check_page, page, library))
        for index in range(len(lesson.outline)):
            report.attempt(partial(_check_step, lesson, index, report.counts, search))
        report.attempt(partial(_check_examples, lesson))
    report.attempt(partial(_check_reference, course, library, bilingual))
    return report


def _misnamed_files(course: Course) -> Iterator[LessonError]:
    owners: dict[str, Lesson] = {}
    for lesson in course.lessons:
        if (owner := owners.setdefault(lesson.id, lesson)) is not lesson:
            page = min(course.folder.glob(f"{glob.escape(lesson.stem)}.*.md"))
            yield LessonError(page, 1, Note("check.file.same-id", other=owner.stem))
    stems = {"glossary", *(lesson.stem for lesson in course.lessons)}
    for path in sorted(course.folder.glob("*.toml")):
        if path.stem not in stems:
            yield LessonError(path, 1, Note("check.file.no-page", name=path.stem))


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
                if fences[kind, name] != 1:
                    raise lesson.place_of(name).error(Note("check.page.unused", name=name))


def _rules_named(lesson: Lesson) -> Iterator[str]:
    yield from lesson.teaches
    questions, hands = lesson.spec.named("question"), lesson.spec.named("hand")
    yield from (questions.get(name, str) for name in questions.data)
    yield from (hand.get("rule", str) for hand in map(hands.table, hands.data) if "rule" in hand)


def _check_page(page: Source, library: Library) -> None:
    for diagram in diagrams(page):
        for line, row in enumerate(diagram.text.split("\n"), diagram.first):
            with Source(page.path, row, line).blamed():
                read_diagram(row)
    for target, place in links(page):
        if not _leads_somewhere(target, library):
            raise place.error(Note("check.page.link", target=target))


def _leads_somewhere(target: str, library: Library) -> bool:
    scheme, _, name = target.partition(":")
    if scheme == "lesson":
        return library.lesson(name) is not None
    if scheme == "term":
        return any(name in term.name.values() for term in library.terms())
    if scheme == "rules":
        return name in library.courses and bool(library.courses[name].rules_card)
    if scheme == "course":
        return name in NAMES or name in library.courses
    return scheme == "play" and name in NAMES


def _check_reference(course: Course, library: Library, bilingual: bool) -> None:
    for page in course.rules_card.values():
        _check_page(page, library)
        if bilingual and len(course.rules_card) < len(LANGUAGES):
            raise page.error(Note("check.page.one-language"))
    for term in course.glossary:
        if term.lesson and not library.lesson(term.lesson):
            name = term.lesson.removeprefix(f"{course.name}/")
            place = Source.read(course.folder / "glossary.toml").from_line(re.escape(f'"{name}"'))
            raise place.error(Note("check.page.term", name=name))


def _check_step(lesson: Lesson, index: int, counts: Counter[str], search: bool) -> None:
    task = lesson.step(index).task
    if task is None:
        return
    with lesson.place_of(task.name).blamed():
        if isinstance(task, Tour):
            counts["tours"] += 1
        elif isinstance(task, Exercise):
            counts["exercises"] += 1
            _check_exercise(task)
            if search and isinstance(task, Searched):
                task.confirm()
        else:
            counts["exercises" if task.scenario else "questions"] += 1
            _check_question(task)


def _check_exercise(exercise: Exercise) -> None:
    _check_replies(exercise)
    start = exercise.settle(exercise.start)
    if exercise.outcome(start) is not Outcome.GOING:
        raise RecordError(Note("check.exercise.no-move"))
    if isinstance(exercise, Solved | Searched):
        exercise.prove()
    if not exercise.can_pass(start):
        raise RecordError(Note("check.exercise.unpassable"))
    if not exercise.mistakes:
        raise RecordError(Note("check.exercise.no-mistakes"))
    # Each mistake is proved to fail, so having one also proves that the exercise can be failed.
    for mistake in exercise.mistakes:
        _check_mistake(exercise, start, mistake)


def _check_replies(exercise: Exercise) -> None:
    """A reply that is illegal is skipped in play, so a misspelt one would go unnoticed."""
    for move in (move for turns in exercise.replies.values() for turn in turns for move in turn.split("|")):
        try:
            exercise.start.read_move(move)
        except IllegalMove as error:
            if error.note.key.endswith(".unreadable"):
                raise RecordError(Note("check.exercise.reply", key="replies", move=move)) from None


def _check_mistake(exercise: Exercise, deal: Deal, mistake: Mistake) -> None:
    line = " > ".join(mistake.moves)
    *way, last = mistake.moves
    for move in way:
        if move not in exercise.solutions(deal):
            raise RecordError(Note("check.exercise.unreached", key="wrong", moves=line))
        deal = exercise.settle(deal.play(move))
        if exercise.outcome(deal) is not Outcome.GOING:
            raise RecordError(Note("check.exercise.unreached", key="wrong", moves=line))
    try:
        written = deal.game.write_move(deal.read_move(last))
    except IllegalMove as error:
        raise RecordError(Note("check.exercise.untried", key="wrong", move=last, cause=error.note)) from None
    if written != last:
        raise RecordError(Note("check.exercise.notation", key="wrong", move=last, written=written))
    if last in exercise.solutions(deal):
        raise RecordError(Note("check.exercise.not-wrong", key="wrong", moves=line))


def _check_question(question: Question) -> None:
    if any(map(question.is_right, question.corrections)):
        raise RecordError(Note("check.ask.not-wrong", key="wrong"))
    if not question.corrections:
        raise RecordError(Note("check.exercise.no-mistakes"))
    if question.form == "cards" and question.scenario:
        offered = question.scenario.start.game.pack.names(
            question.scenario.start.position.hands[question.scenario.seats[0]]
        )
        if Counter(question.answer) - Counter(offered):
            raise RecordError(Note("check.ask.not-held", key="ask"))


def _check_examples(lesson: Lesson) -> None:
    with lesson.source.blamed():
        examples = lesson.spec.each("example", dict)
    for example, place in zip(examples, _example_places(lesson.source), strict=False):
        with place.blamed():
            _check_example(lesson.defaults, Fields(example))


def _example_places(source: Source) -> Iterator[Source]:
    while True:
        source = source.from_line(r"\[\[example\]\]")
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
