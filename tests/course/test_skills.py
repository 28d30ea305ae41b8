"""Each rule and tactic is a skill: some lesson teaches it, and some question or drill asks it."""

import pytest
from fluent.syntax import ast, parse

from tutor.course.drills.bank import shipped_bank
from tutor.course.library import shipped
from tutor.course.quiz.pool import pool_of, written_in
from tutor.progress.drilling import theme_of
from tutor.rules.registry import NAMES
from tutor.words.catalogue import FOLDER, is_rule

COURSES = shipped().courses


def rules_in(catalogue):
    entries = parse((FOLDER / "en" / f"{catalogue}.ftl").read_text(encoding="utf-8")).body
    return {f"{catalogue}.{each.id.name}" for each in entries if isinstance(each, ast.Message) and each.value}


def test_every_rule_of_every_game_is_taught():
    taught = {rule for course in COURSES.values() for rule in pool_of(course).taught}
    catalogues = {*NAMES, *(rule.partition(".")[0] for rule in taught)}
    assert set().union(*map(rules_in, catalogues)) == taught


@pytest.mark.parametrize("name", COURSES)
def test_every_skill_is_asked_by_a_question_or_a_drill(name):
    pool = pool_of(COURSES[name])
    assert pool.taught
    assert [rule for rule in pool.taught if not pool.can_ask(rule) and not theme_of(rule)] == []


@pytest.mark.parametrize("name", COURSES)
def test_every_question_and_drill_leads_to_a_lesson(name):
    course = COURSES[name]
    written = [question for lesson in course.lessons for question in written_in(lesson)]
    drills = [drill for drill in shipped_bank().all() if drill.game == name]
    assert len(written) >= 10
    for rule in {each.rule for each in (*pool_of(course).kinds, *written, *drills)}:
        assert is_rule(rule) and shipped().teacher_of(rule, name), rule
