"""What counts as the hint's being at odds with a drill or an exercise."""

import pytest

from tutor.coach.evaluation import Evaluation, Option
from tutor.course import confirming
from tutor.course.agreement import disagreement
from tutor.rules.records import from_keys


def hint_of(losses):
    """Exact figures, by move, the best first."""
    ranking = [Option(move, -loss, loss, 0.0, 0.5, None, loss < 0.07, 0.5) for move, loss in losses.items()]
    return Evaluation(0, tuple(ranking), 0, True, "marks", "other-side-marked", 0.3, 0.75)


@pytest.mark.parametrize(
    ("answers", "sees_less", "found"),
    [
        ([1, 2], False, None),
        ([2], False, "advises a wrong move"),
        ([2], True, "advises a wrong move"),
        ([1, 2, 3], False, "faults an answer"),
        ([1, 4], True, "faults an answer"),
        ([1], False, "calls a wrong move as good"),
        ([1], True, None),
    ],
)
def test_each_way_of_disagreeing_is_found(answers, sees_less, found):
    assert disagreement(hint_of({1: 0.0, 2: 0.05, 3: 0.15, 4: 1.0}), answers, sees_less) == found


def test_a_lessons_answers_need_the_hint_as_well_as_the_proof(monkeypatch):
    hands = ["4 J J", "9", "", "", "", "5 8 10 K"]
    deal = from_keys({"game": "dasanjia", "hands": hands, "out": [2, 3, 4], "lead": 0})
    pair, four = deal.codes["J J"], deal.codes["4"]
    assert confirming.contrary_values(deal.view(0), [pair]) is None
    monkeypatch.setattr(confirming, "evaluate", lambda view: hint_of({four: 0.0, pair: 1.0}))
    assert confirming.contrary_values(deal.view(0), [pair]) == {four: 0.0, pair: -1.0}
