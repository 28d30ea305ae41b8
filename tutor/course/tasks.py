"""Builds a lesson's tasks from their cards, written once, and their words in each language."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Note, Seat
from tutor.course.exercise import Exercise, Mistake, Scenario, Tour
from tutor.course.goals import Condition, as_recorded, as_tuple, read_conditions
from tutor.course.judged import Searched, Solved
from tutor.course.prose import Written
from tutor.course.question import Answer, Form, Question, playable_cards
from tutor.course.source import Source
from tutor.errors import RecordError
from tutor.notation.cards import read_cards
from tutor.notation.fields import Fields, read_toml, spelt_as
from tutor.rules.deal import Deal
from tutor.rules.records import from_keys, replay

Task = Exercise | Tour | Question

LONGEST_EXERCISE = 30
_KEYS_OF_KIND = {
    "line": ("line",),
    "ask": ("ask", "then", "after", "wrong"),
    "best": ("best", "replies", "wrong"),
    "goal": ("goal", "avoid", "within", "replies", "wrong"),
}


class Script:
    """What one fence says, in each language that the lesson has."""

    def __init__(self, blocks: Mapping[str, Source]) -> None:
        self.blocks = blocks
        self.fields: dict[str, Fields] = {}
        for lang, block in blocks.items():
            with block.blamed():
                self.fields[lang] = read_toml(block.text)

    def allow(self, *keys: str) -> None:
        for lang, fields in self.fields.items():
            with self.blocks[lang].blamed():
                fields.allow(keys)

    def text(self, key: str, table: str = "") -> Written:
        texts = {}
        for lang, fields in self.fields.items():
            with self.blocks[lang].blamed():
                within = fields.named(table) if table else fields
                texts[lang] = within.get(spelt_as(key, within.data), str).strip()
                if not texts[lang]:
                    raise RecordError(Note("input.value.missing", key=key))
        return texts

    def table(self, name: str, keys: list[str] | None = None) -> dict[str, Written]:
        """A table of texts. It must have exactly `keys`, or else the same keys in each language."""
        for lang, fields in self.fields.items():
            with self.blocks[lang].blamed():
                written = fields.named(name)
                if keys is None:
                    keys = list(written.data)
                written.allow(spelt_as(key, written.data) for key in keys)
        return {key: self.text(key, name) for key in keys or ()}


def read_question(name: str, rule: str, script: Script) -> Question:
    script.allow("ask", "right", "why", "wrong")
    wrong: dict[str, list[tuple[str, str]]] = {}
    for lang, fields in script.fields.items():
        with script.blocks[lang].blamed():
            table = fields.named("wrong")
            wrong[lang] = [(option, table.get(option, str)) for option in table.data]
            if not wrong[lang] or len({len(options) for options in wrong.values()}) > 1:
                raise RecordError(Note("check.question.options", key="wrong"))
            if fields.get("right", str) in table:
                raise RecordError(Note("check.question.twice", key="right"))
    rows = [dict(zip(wrong, row, strict=True)) for row in zip(*wrong.values(), strict=True)]
    options = [{lang: pair[0] for lang, pair in row.items()} for row in rows]
    corrections: dict[Answer, Any] = {
        (index,): {lang: pair[1] for lang, pair in row.items()} for index, row in enumerate(rows, 1)
    }
    prompt = script.text("ask")
    right = script.text("right")
    why = script.text("why")
    return Question(name, rule, "choice", prompt, (0,), why, [right, *options], corrections)


def read_hand(name: str, defaults: dict[str, str], rule: str, spec: Fields, script: Script) -> Task:
    kind = next((kind for kind in _KEYS_OF_KIND if kind in spec), "goal")
    task_keys = ("you", "open", "rule", *_KEYS_OF_KIND[kind])
    record = defaults | {key: value for key, value in spec.data.items() if key not in task_keys}
    start = from_keys(record)
    seats = tuple(spec.numbers("you", range(start.players))) or (0,)
    scenario = Scenario(name, start, seats, spec.get("open", bool, False))
    if kind == "line":
        return _read_tour(scenario, spec, script)
    if kind == "ask":
        return _read_asked(scenario, spec.get("rule", str, rule), record, spec, script)
    return _read_exercise(scenario, spec.get("rule", str, rule), spec, script)


def _read_tour(scenario: Scenario, spec: Fields, script: Script) -> Tour:
    script.allow("say")
    line = (scenario.start, *scenario.steps(replay(scenario.start, spec.each("line", str), "line")))
    comments = script.table("say")
    for key in comments:
        if key not in map(str, range(len(line))):
            raise RecordError(Note("check.tour.comment", key="line", number=key, moves=len(line) - 1))
    return Tour(**vars(scenario), line=line, comments={int(key): text for key, text in comments.items()})


def _read_exercise(scenario: Scenario, rule: str, spec: Fields, script: Script) -> Exercise:
    script.allow("goal", "hint", "done", "wrong")
    goals = read_conditions(spec, "goal")
    avoid = read_conditions(spec, "avoid")
    build: Callable[..., Exercise] = Exercise
    within = 1
    replies = Fields({})
    if answers := [as_recorded(scenario.start, move) for move in spec.each("best", str)]:
        build = partial(Searched, answers=tuple(answers))
        goals = [Condition(Fields({"move": answers, "seat": list(scenario.seats)}), "best")]
    if str(spec.data.get("replies")).lower() == "best" and not answers:
        build = Solved
        within = LONGEST_EXERCISE
    else:
        replies = spec.table("replies")
    if not goals and not avoid:
        raise RecordError(Note("input.value.missing", key="goal"))
    wrong = spec.named("wrong")
    replies.allow(map(str, range(scenario.start.players)))
    mistakes = [
        Mistake(tuple(move.strip() for move in line.split(">")), answer)
        for key, answer in script.table("wrong", list(wrong.data)).items()
        for line in wrong.each(key, str)
    ]
    return build(
        **vars(scenario),
        rule=rule,
        goals=goals,
        avoid=avoid,
        within=spec.number("within", range(1, LONGEST_EXERCISE + 1), within),
        replies={int(seat): [turn.split("|") for turn in replies.each(seat, str)] for seat in replies.data},
        goal=script.text("goal"),
        hint=script.text("hint"),
        done=script.text("done"),
        mistakes=mistakes,
    )


def _read_asked(
    scenario: Scenario, rule: str, record: dict[str, Any], spec: Fields, script: Script
) -> Question:
    script.allow("goal", "hint", "done", "wrong")
    sequel = scenario.start
    if "after" in spec:
        unchanged = {key: value for key, value in record.items() if key not in ("lead", "moves")}
        sequel = from_keys(unchanged | dict(spec.table("after").data))
    sequel = replay(sequel, spec.each("then", str), "then")
    form, answer = _answer(scenario, sequel, spec)
    wrong = spec.named("wrong")
    corrections = {
        _as_answer(form, key, given): text
        for key, text in script.table("wrong", list(wrong.data)).items()
        for given in wrong.get(key, list)
    }
    prompt = script.text("goal")
    hint = script.text("hint")
    done = script.text("done")
    # Before an opening nobody has the lead yet: the record's `lead` only lets the hands be shown.
    show_turn = "after" not in spec
    return Question(
        scenario.name,
        rule,
        form,
        prompt,
        answer,
        why=done,
        corrections=corrections,
        hint=hint,
        scenario=scenario,
        sequel=sequel,
        show_turn=show_turn,
    )


def _answer(scenario: Scenario, sequel: Deal, spec: Fields) -> tuple[Form, Answer]:
    """The engine's answer, which the lesson must state too: a lesson's words are about that answer."""
    asked = spec.table("ask")
    if asked.get("fact", str) == "playable":
        asked.allow(("fact", "answer"))
        found: tuple[Any, ...] = playable_cards(scenario.start)
    else:
        fact = asked.get("fact", str)
        keys = {key: value for key, value in asked.data.items() if key not in ("fact", "answer")}
        condition = Condition(Fields(keys), "ask")
        notes = [note for note in condition.notes(sequel.history()) if fact in note.facts]
        if not notes:
            raise RecordError(Note("check.ask.nothing", key="ask"))
        found = as_tuple(notes[-1].facts[fact])
    if not found or not isinstance(found[0], Card | int):
        raise RecordError(Note("check.ask.nothing", key="ask"))
    form = _form_for(found[0])
    if "answer" not in asked or sorted(_as_answer(form, "answer", asked.data["answer"])) != sorted(found):
        raise RecordError(Note("check.ask.differs", key="ask", answer=" ".join(map(str, found))))
    return form, found


def _form_for(fact: Card | int) -> Form:
    match fact:
        case Card():
            return "cards"
        case Seat():
            return "seats"
    return "number"


def _as_answer(form: Form, key: str, given: object) -> Answer:
    if form == "cards":
        return tuple(read_cards(Fields({key: given}, exact=True).get(key, str)))
    if not isinstance(given, list):
        given = [given]
    return tuple(Fields({key: given}, exact=True).each(key, int))
