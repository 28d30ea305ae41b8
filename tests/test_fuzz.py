"""Whatever people write, a reader gives a result or a message in both languages, never a crash."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tutor
from tutor.coach.plain import suggest
from tutor.course.check import check_course
from tutor.course.library import Course, shipped
from tutor.errors import TutorError
from tutor.notation.cards import read_cards, write_cards
from tutor.rules.deal import COMMON_KEYS
from tutor.rules.records import to_keys
from tutor.rules.registry import NAMES, find_game
from tutor.words import LANGUAGES, Words

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck)
)

PIECES = (
    "2 3 4 7 10 J q k A T s h d c ♠ ♥️ 红桃 LJ BJ joker 大王 ? ?5 ?99 对"
    " 0 5 9 -1 , ， ② ² ٣ \x00 \x1b [b] { } “"
    " pass give lead take draw call swap all sweep down"
)
phrases = st.lists(st.sampled_from([*PIECES.split(" "), *" " * 12]), max_size=8).map("".join) | st.text(
    max_size=12
)
plain_values = phrases | st.integers(-2, 11) | st.integers() | st.booleans() | st.floats() | st.dates()
values = (
    plain_values
    | st.lists(phrases, max_size=7)
    | st.lists(st.integers(-1, 7), max_size=7)
    | st.recursive(
        plain_values,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(phrases, inner, max_size=2),
        max_leaves=4,
    )
)


@contextmanager
def understood_or_explained(error=TutorError):
    try:
        yield
    except error as caught:
        for lang in LANGUAGES:
            message = Words(lang).say(caught.note)
            assert message
            assert not re.search("[\x00-\x09\x0b-\x1f]", message)


@cache
def states(game):
    deal = tutor.new_deal(game, seed=2)
    while deal.to_move is not None and len(deal.history()) < 25:
        deal = deal.play_code(suggest(deal.view(deal.to_move)).move)
    return deal.history()


@cache
def records():
    """Whole deals, and the stripped positions of the lessons."""
    hands = [
        step.task.start
        for course in shipped().courses.values()
        for lesson in course.lessons[1::3]
        for step in lesson.steps()
        if hasattr(step.task, "start")
    ]
    return [to_keys(deal) for deal in (*(states(game)[index] for game in NAMES for index in (0, 6)), *hands)]


@seeded
@given(phrases)
def test_cards(text):
    with understood_or_explained():
        cards = read_cards(text)
        assert len(cards) > 99 or read_cards(write_cards(cards)) == cards


@settings(seeded, max_examples=1000)
@given(st.sampled_from(NAMES), st.integers(0, 24), phrases)
def test_moves(game, made, text):
    deal = states(game)[made % len(states(game))]
    with understood_or_explained(tutor.IllegalMove):
        assert deal.play(text).move in deal.legal_moves()


@settings(seeded, max_examples=1500)
@given(st.data())
def test_records(data):
    keys = dict(data.draw(st.sampled_from(records())))
    game = find_game(keys["game"])
    key = data.draw(st.sampled_from([*COMMON_KEYS, "hands", "moves", *game.places, *game.keys]))
    if isinstance(keys.get(key), list) and keys[key] and data.draw(st.booleans()):
        keys[key] = list(keys[key])
        keys[key][data.draw(st.integers(0, len(keys[key]) - 1))] = data.draw(phrases | st.integers(0, 6))
    elif key in keys and data.draw(st.booleans()):
        del keys[key]
    else:
        keys[key] = data.draw(values)
    with understood_or_explained(tutor.RecordError):
        deal = tutor.loads(tomli_w.dumps(keys))
        assert tutor.loads(tutor.dumps(deal)).hands == deal.hands
        assert tutor.explain(deal, "zh")
        for move in deal.legal_moves():
            assert tutor.explain(deal.play(move))


@seeded
@given(st.text(alphabet="ab=[]{}\"'“ .\n\r#1\\", max_size=40))
def test_text_that_is_hardly_a_record(text):
    with understood_or_explained(tutor.RecordError):
        tutor.loads(text)
        raise AssertionError("no such text names a game")


@seeded
@given(st.data())
def test_lessons(tmp_path_factory, data):
    lessons = [
        lesson for course in ("dasanjia", "hearts") for lesson in shipped().courses[course].lessons[:6]
    ]
    lesson = data.draw(st.sampled_from(lessons))
    files = {f"01-a.{lang}.md": page.text for lang, page in lesson.pages.items()}
    files["01-a.toml"] = f'game = "{lesson.game}"\n{lesson.source.text}'
    name = data.draw(st.sampled_from(["01-a.toml", *files]))
    lines = files[name].split("\n")
    place = data.draw(st.sampled_from([number for number, line in enumerate(lines) if line]))
    key, sign, _ = lines[place].rpartition(" = ")
    value = tomli_w.dumps({"a": [data.draw(values), 0]}).partition("[")[2].rpartition(",\n    0")[0].strip()
    closing = " }" * (key.count("{") - key.count("}"))
    lines[place] = data.draw(
        st.sampled_from([key + sign + value + closing] * 3 + ["", "---", "```hand", lines[place] * 2])
    )
    folder = Path(tmp_path_factory.mktemp("lesson"))
    for file, text in (files | {name: "\n".join(lines)}).items():
        (folder / file).write_text(text, encoding="utf-8")
    for fault in check_course(Course("own", folder), shipped(), bilingual=False).faults:
        assert 1 <= fault.line <= fault.path.read_text(encoding="utf-8").count("\n") + 1
        with understood_or_explained():
            raise fault
