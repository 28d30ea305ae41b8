import re
from functools import cache
from pathlib import Path
from statistics import mean

import pytest
from fluent.syntax import ast, parse
from rich.cells import cell_len

from tutor.cli import main
from tutor.course.check import check_course
from tutor.course.library import BASICS, Course, Library, shipped
from tutor.course.question import Question
from tutor.course.quiz.pool import written_in
from tutor.words import LANGUAGES
from tutor.words.catalogue import FOLDER

COURSES = list(shipped().courses)
BOOK_GAME = {"lessons": 4, "exercises": 25, "questions": 10, "tours": 1}
LEAST = {
    "dasanjia": {"lessons": 10, "exercises": 50, "questions": 10, "tours": 1},
    BASICS: {"lessons": 3, "exercises": 12, "questions": 10},
}


@cache
def report_on(name):
    return check_course(shipped().courses[name], shipped(), bilingual=True, search=None)


@pytest.mark.parametrize("name", COURSES)
def test_a_shipped_course_has_no_faults(name):
    assert [(fault.path.name, fault.line, fault.cause) for fault in report_on(name).faults] == []


@pytest.mark.parametrize("name", COURSES)
def test_a_shipped_course_is_a_full_one(name):
    for kind, least in LEAST.get(name, BOOK_GAME).items():
        assert report_on(name).counts[kind] >= least, kind
    course = shipped().courses[name]
    assert course.glossary
    assert course.rules_card or name == BASICS


def test_every_rule_that_dasanjia_explains_has_a_lesson():
    catalogue = parse((FOLDER / "en/dasanjia.ftl").read_text(encoding="utf-8"))
    messages = [entry for entry in catalogue.body if isinstance(entry, ast.Message)]
    rules = [f"dasanjia.{message.id.name}" for message in messages if message.value]
    assert "dasanjia.wind" in rules
    assert [rule for rule in rules if not shipped().teacher_of(rule, "dasanjia")] == []


@pytest.mark.parametrize("name", ["dasanjia", BASICS])
def test_a_newcomer_plays_a_card_almost_at_once(name):
    first = shipped().courses[name].lessons[0].step(0)
    assert first.task.start.to_move == 0
    assert len(first.prose["en"].partition("\n")[2].split()) < 25


@pytest.mark.parametrize("pick", [max, min], ids=["longest", "shortest"])
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", COURSES)
def test_length_does_not_give_the_right_option_away(name, lang, pick):
    tasks = [step.task for lesson in shipped().courses[name].lessons for step in lesson.steps()]
    written = [task for task in tasks if isinstance(task, Question) and task.form == "choice"]
    widths = [[cell_len(option[lang]) for option in question.options] for question in written]
    # The right option is the first. Among equal widths, the guesser tosses a coin.
    score = mean((row[0] == pick(row)) / row.count(pick(row)) for row in widths)
    luck = mean(1 / len(row) for row in widths)
    # Far below luck is a clue too: it tells him which option to strike out.
    assert score == pytest.approx(luck, abs=0.12)


# The checker is tried on the manual's own example, with one thing spoilt at a time.

MANUAL = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
TOML, EN, ZH, GLOSSARY, CARD = (
    "01-pairs.toml",
    "01-pairs.en.md",
    "01-pairs.zh.md",
    "glossary.toml",
    "rules.en.md",
)


def from_manual(after):
    """The first fenced block that follows some words."""
    return re.search(r"(?ms)^(`{3,})\w+\n(.*?)^\1$", MANUAL[MANUAL.index(after) :])[2]


ASKED = """
```hand who-is-headwind
goal = "Who will be Headwind?"
hint = "Look to First's right."
done = "Seat 1."

[wrong]
left = "That is Tailwind."
```

```hand tour
[say]
1 = "Seat 0 is out."
```
"""
TOUR = """
[hand.tour]
hands = ["4", "5 9", "6 9", "7 9", "8 10", "J Q"]
lead = 0
line = ["4", "5"]
"""


@pytest.fixture
def folder(tmp_path):
    page = from_manual(f"`{EN}`:") + ASKED
    card = "# Rules\n\nSee [pairs](lesson:mine/pairs).\n"
    files = {
        TOML: from_manual(f"`{TOML}`:") + "\n" + from_manual("### Ask about") + TOUR,
        EN: page,
        ZH: page,
        GLOSSARY: from_manual("## The glossary"),
        CARD: card,
        "rules.zh.md": card,
    }
    folder = tmp_path / "mine"
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def check(folder, bilingual=True):
    course = Course(folder.name, folder)
    return check_course(course, Library([*shipped().courses.values(), course]), bilingual)


def faults(folder, bilingual=True):
    report = check(folder, bilingual)
    return [(fault.path.name, fault.line, fault.cause.key) for fault in report.faults + report.notices]


def spoil(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def line_of(path, text):
    lines = path.read_text(encoding="utf-8").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)


def test_no_option_could_pass_for_the_key_of_another():
    lessons = (lesson for course in shipped().courses.values() for lesson in course.lessons)
    options = (option for lesson in lessons for question in written_in(lesson) for option in question.options)
    assert not {text for option in options for text in option.values()} & set("123456789")


def test_the_manuals_lesson_passes_as_printed(tmp_path, capsys):
    for name in (TOML, EN):
        (tmp_path / name).write_text(from_manual(f"`{name}`:"), encoding="utf-8")
    assert main(["check", str(tmp_path), "--lang", "en"]) == 0
    assert (
        "lessons 1, exercises 1, written questions 1, commented deals 0, faults 0" in capsys.readouterr().out
    )


def test_the_unspoilt_lesson_passes(folder):
    report = check(folder)
    assert report.faults == []
    assert report.counts == {"lessons": 1, "exercises": 2, "questions": 1, "tours": 1}


HAND, GOAL, WRONG = "[hand.beat-a-pair]", '"dasanjia.beat.played", seat = 0', "wrong = { low"
ASK, PROSE = "ask = {", "Only a higher pair beats a pair."

# The file, what is changed and to what, the fault, and some text of the line that it must point at.
SPOILT = {
    "unpassable": (TOML, '"5 5 9 9 K"', '"5 5 7 7 K"', "check.exercise.unpassable", HAND),
    "decided already": (TOML, "lead = 5\nmoves = [\"8 8\"]\ngoal = { event = " + GOAL,
                        'lead = 5\ngoal = { event = "dasanjia.sets.led"', "check.exercise.no-move", HAND),
    "wrong move is right": (TOML, 'low = ["5 5"]', 'low = ["9 9"]', "check.exercise.not-wrong", WRONG),
    "wrong move not held": (TOML, 'low = ["5 5"]', 'low = ["7 7"]', "check.exercise.untried", WRONG),
    "wrong move too late": (TOML, 'low = ["5 5"]', 'low = ["9 9 > K"]', "check.exercise.unreached", WRONG),
    "unknown event": (TOML, GOAL, '"dasanjia.beat.plaid"', "check.goal.event", "plaid"),
    "empty goal": (TOML, "event = " + GOAL, "seat = 0", "check.goal.empty", "goal = {"),
    "unknown rule": (TOML, '["dasanjia.beat"]', '["dasanjia.bomb"]', "check.goal.rule", "teaches"),
    "a hand's rule": (TOML, "lead = 2", 'lead = 2\nrule = "dasanjia.gale"', "check.goal.rule", "gale"),
    "a question's rule": (TOML, HAND, f'[question]\nking = "dasanjia.king"\n{HAND}',
                                   "check.goal.rule", "dasanjia.king"),
    "unreadable reply": (TOML, WRONG, 'replies = { 1 = ["psas"] }\n' + WRONG, "check.exercise.reply", "psas"),
    "illegal record": (TOML, 'moves = ["8 8"]', 'moves = ["8 A"]', "input.move.illegal", '"8 A"'),
    "unknown key": (TOML, "lead = 5", "lead = 5\nwithn = 2", "input.name.key", "withn"),
    "broken TOML": (TOML, "lead = 5", "lead = = 5", "input.file.syntax", "= = 5"),
    "hand not on the page": (TOML, "[hand.tour]", "[hand.spare]\n[hand.tour]", "check.page.unused", "spare"),
    "false answer": (TOML, "answer = 1", "answer = 3", "check.ask.differs", ASK),
    "no such fact": (TOML, 'fact = "headwind"', 'fact = "gale"', "check.ask.nothing", ASK),
    "wrong answer is right": (TOML, "left = [3]", "left = [1]", "check.ask.not-wrong", "left = [1]"),
    "illegal line": (TOML, 'line = ["4", "5"]', 'line = ["4", "5 9"]', "input.move.illegal", "line = "),
    "false example": (TOML, 'cards = "3 3"', 'cards = "2 2"', "check.example.not-shown", "shows"),
    "not refused": (TOML, "shows =", 'refuses = ["pass"]\nshows =', "check.example.allowed", "refuses"),
    "no title": (ZH, "# Pairs", "Pairs", "check.page.untitled", "Pairs"),
    "dead link": (EN, PROSE, "See [runs](lesson:dasanjia/runs).", "check.page.near-link", "See [runs]"),
    "dead link in a paragraph": (EN, PROSE, "Pairs.\nSee [it](term:炸弹弹).", "check.page.link", "See [it]"),
    "web link": (ZH, PROSE, "See [it](https://example.org).", "check.page.link", "See [it]"),
    "bad diagram": (EN, "3 3 > 2 2", "A A\n3 3 > 2 X", "input.cards.unreadable", "2 X"),
    "languages differ": (EN, PROSE, PROSE + "\n\n---\n", "check.page.differs", "# Pairs"),
    "no hint": (ZH, 'hint = "You hold two pairs. Which is above 8?"\n', "", "input.value.missing", "goal ="),
    "mistake unanswered": (EN, 'pass = "You may pass', '# "', "input.value.missing", "goal ="),
    "right option twice": (EN, '"Yes, a king is higher"', '"No, the counts differ"', "check.question.twice",
                           "right ="),
    "one option": (ZH, '[wrong]\n"Yes, a king', '[wrong]  # bare\n# "', "check.question.options", "bare"),
    "glossary lesson": (GLOSSARY, '"pairs"', '"gales("', "check.page.term", "gales"),
    "rules card link": (CARD, "mine/pairs", "mine/pears", "check.page.near-link", "pears"),
}  # fmt: skip


@pytest.mark.parametrize("case", SPOILT)
def test_a_fault_is_reported_where_it_is(folder, case):
    name, old, new, key, there = SPOILT[case]
    spoil(folder / name, old, new)
    assert faults(folder) == [(name, line_of(folder / name, there), key)]


def test_a_lesson_that_names_no_game_is_told_so(folder):
    spoil(folder / TOML, 'game = "dasanjia"', "")
    assert {str(fault).split(": ", 1)[1] for fault in check(folder).faults} == {'"game" is missing.'}


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_line_ends_make_no_difference(folder, end):
    clean = check(folder)
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8", newline=end)
    assert check(folder) == clean


def test_only_a_shipped_lesson_needs_both_languages(folder):
    (folder / ZH).unlink()
    assert faults(folder) == [(EN, 1, "check.page.one-language")]
    assert faults(folder, bilingual=False) == []


def test_an_exercise_must_be_shown_to_be_failable(folder):
    spoil(folder / TOML, WRONG, "# ")
    for name in (EN, ZH):
        for group in ("low", "single", "pass"):
            spoil(folder / name, f"\n{group} = ", "\n# ")
    assert faults(folder) == [(TOML, line_of(folder / TOML, HAND), "check.exercise.no-mistakes")]


def test_two_lessons_cannot_share_an_id(folder):
    for name in (EN, ZH):
        (folder / name.replace("01", "02")).write_text("# Again\n", encoding="utf-8")
    assert faults(folder) == [("02-pairs.en.md", 1, "check.file.same-id")]


def test_cards_without_a_page_are_reported(folder):
    (folder / "02-triples.toml").write_text("", encoding="utf-8")
    assert faults(folder) == [("02-triples.toml", 1, "check.file.no-page")]


def test_links_may_lead_to_any_course(folder):
    spoil(folder / EN, PROSE, "[a](course:basics) [b](play:hearts) [c](term:顶风) [d](rules:dasanjia)")
    assert faults(folder) == []


def test_the_command_names_the_file_and_line_and_fails(folder, capsys):
    spoil(folder / TOML, 'low = ["5 5"]', 'low = ["9 9"]')
    assert main(["check", str(folder), "--lang", "en"]) == 2
    assert capsys.readouterr().err.startswith(
        f'{folder / TOML}:{line_of(folder / TOML, WRONG)}: "9 9" is listed'
    )


def test_a_question_about_an_opening_shows_no_leader():
    assert not shipped().lesson("dasanjia/opening").step(0).task.show_turn
    assert shipped().lesson("dasanjia/wind").step(1).task.show_turn


def test_an_exercise_of_a_trick_game_is_judged_with_its_trick_on_the_table():
    lesson = next(lesson for lesson in shipped().courses["two-ten-jack"].lessons if "same-two" in lesson.id)
    (trap,) = [step.task for step in lesson.steps() if step.task and step.task.name == "the-trap"]
    ducked = trap.start.play("Ks")
    assert trap.settle(ducked) is ducked
    assert trap.outcome(ducked).name == "PASSED"
