"""Exercises whose answers the solver or the search must prove, tried on the manual's two examples."""

import re
from pathlib import Path

import pytest

from tutor.coach import results
from tutor.coach.search import evaluate
from tutor.course.agreement import disagreement
from tutor.course.check import check_course
from tutor.course.check_tasks import confirm_answers
from tutor.course.drills.themes import themes_of
from tutor.course.exercise import Exercise
from tutor.course.judged import Searched, Solved
from tutor.course.library import Course, shipped

MANUAL = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
CARDS = re.search(r"(?s)```toml\n(\[hand\.open-ending\].*?)```", MANUAL)[1]
FENCE = '```hand {}\ngoal = "g"\nhint = "h"\ndone = "d"\nwrong.{} = "w"\n```\n'
PAGE = "# Endings\n" + FENCE.format("open-ending", "low") + FENCE.format("closed-ending", "single")


def course_in(folder, *changes):
    cards = CARDS
    for old, new in changes:
        assert old in cards
        cards = cards.replace(old, new)
    (folder / "01-endings.toml").write_text(f'game = "dasanjia"\n{cards}', encoding="utf-8")
    (folder / "01-endings.en.md").write_text(PAGE, encoding="utf-8")
    return Course("mine", folder)


def faults(course):
    report = check_course(course, shipped(), bilingual=False)
    return [fault.cause.key for fault in report.faults + report.notices]


def test_the_manuals_examples_pass(tmp_path):
    course = course_in(tmp_path)
    assert faults(course) == []
    assert [type(step.task) for step in course.lessons[0].steps()] == [Solved, Searched]


def test_best_defence_refutes_a_line_that_the_plain_bot_lets_through():
    # After the 3 and the 9, Seat 5 must break his pair of 2s, which the plain bot never does.
    steps = shipped().lesson("dasanjia/escaping").steps()
    solved = next(step.task for step in steps if step.task.name == "middle-first")
    scripted = Exercise(**{key: value for key, value in vars(solved).items() if not key.startswith("_")})
    assert scripted.solutions(solved.start) == ["9", "3"]
    assert solved.solutions(solved.start) == ["9"]


SPOILT = {
    "check.judged.no-solver": [("open = true\n", "")],
    "check.judged.too-large": [
        ('"9 2", "6 A A"', '"4 5 7 8 9 J Q K 2", "4 5 6 8 9 J Q A 3"'),
        ('["7 K"', '["4 5 7 8 9 J Q K 2"'),
    ],
    "check.judged.best-fails": [("seat = [1, 3, 5]", "seat = 3")],
    "check.judged.worse-passes": [("seat = [1, 3, 5]", "seat = [0, 1, 3, 5]")],
    "check.judged.not-a-move": [('best = ["J J"]', 'best = ["J J", "Q"]')],
}


@pytest.mark.parametrize("key", SPOILT)
def test_a_claim_that_the_engine_cannot_prove_is_a_fault(tmp_path, key):
    assert faults(course_in(tmp_path, *SPOILT[key])) == [key]


@pytest.mark.parametrize(
    "changes",
    [
        [('best = ["J J"]', 'best = ["J"]'), ('["4", "J"]', '["4"]')],
        [('best = ["J J"]', 'best = ["J J", "4"]'), ('["4", "J"]', '["J"]')],
        [('"4 J J"', '"J J Q Q"'), ('["4", "J"]', '["J"]')],
    ],
    ids=["a better move is left out", "a bad move is let in", "an equal move is left out"],
)
def test_the_search_rejects_answers_that_do_not_stand_out(tmp_path, changes):
    assert faults(course_in(tmp_path, *changes)) == ["check.judged.unclear"]


@pytest.mark.skipif(results.__file__.endswith(".py"), reason="too slow without the compiled engine")
@pytest.mark.parametrize("lesson", shipped().courses["dasanjia"].lessons, ids=lambda lesson: lesson.id)
def test_the_search_confirms_every_shipped_closed_hand(lesson):
    for step in lesson.steps():
        if isinstance(step.task, Searched):
            confirm_answers(step.task)


@pytest.mark.skipif(results.__file__.endswith(".py"), reason="too slow without the compiled engine")
@pytest.mark.parametrize("lesson", shipped().courses["dasanjia"].lessons, ids=lambda lesson: lesson.id)
def test_the_hint_agrees_with_every_other_exercise_on_a_tactic(lesson):
    """One on a rule asks for a stated play, be it wise or not."""
    tactics = {theme.rule for theme in themes_of("dasanjia")}
    for task in (step.task for step in lesson.steps()):
        if isinstance(task, Solved) or (type(task) is Exercise and task.rule in tactics):
            deal = task.settle(task.start)
            answers = [deal.codes[move] for move in task.solutions(deal)]
            assert disagreement(evaluate(task.view(deal)), answers, sees_less=True) is None, task.name
