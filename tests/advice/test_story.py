"""A review's few lines, each of which must be true of the deal or be left out."""

import json
from dataclasses import replace

import pytest
from coached_deals import steps
from headless import ending

import tutor
from tutor.advice import reviews
from tutor.advice.desk import Asker
from tutor.cli import main
from tutor.coach.evaluation import FAULTS, MISTAKES
from tutor.coach.story import story
from tutor.coach.turning import Swing
from tutor.rules.records import from_keys
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words

pytestmark = pytest.mark.usefixtures("stand_in_coach")


def review(deal, seat=0):
    grader = reviews.Grader(deal, [seat], samples=32)
    for tasks in (grader.tasks, grader.further_tasks):
        for task in tasks():
            task.take(task.job(Asker(bool, bool)))
    return grader.review()


def lines(found):
    return {line.part: line for line in story(found)}


def test_a_mistake_is_the_turning_point_and_its_principle_is_taken_away(stand_in_playbook):
    told = lines(review(ending("4", "9")))
    assert list(told) == ["turning_point", "luck", "take_away"]
    assert (told["turning_point"].note.key, told["turning_point"].step) == ("review.turning.own", 0)
    assert (told["luck"].note.key, told["take_away"].principle) == ("review.luck.even", "block")


def test_a_tempting_mistake_that_was_avoided_is_praised_and_nothing_is_invented(stand_in_playbook):
    told = lines(review(ending("3", "pass", "pass", "4")))
    assert list(told) == ["luck", "well_done"]
    assert "move 1 (3): to play 4 would lose" in Words("en", 0).say(told["well_done"].note)


def test_no_principle_is_taken_away_from_an_exception(stand_in_playbook):
    record = {"game": "dasanjia", "hands": ["4 4 5 6", "", "K", "", "", "7"], "out": [3, 4, 1], "lead": 0}
    deal = from_keys(record | {"marks": [4, 0, 0, 0, 0, 0], "moves": ["5", "K"]})
    assert list(lines(review(deal, 2))) == ["turning_point", "luck"]


def test_a_seat_with_no_decision_has_no_story():
    assert not story(review(ending("4", "9"), 5))


def test_luck_is_not_judged_before_the_end():
    assert "luck" not in lines(review(ending("4")))


def test_a_swing_is_a_turning_point_only_if_one_move_brings_most_of_it():
    found = review(ending("3", "pass", "pass", "4"))
    value = found.end.value
    lost = replace(found, end=replace(found.end, value=value - 4))
    sudden = lines(replace(lost, turn=Swing(1, 2, value, value - 3)))
    said = Words("en", 0).say(sudden["turning_point"].note)
    assert "move 2 (Seat 3: pass), which left you much worse off" in said
    assert sudden["luck"].note.key == "review.luck.blameless"
    assert lines(replace(lost, turn=Swing(3, 4, value, value - 3)))["turning_point"].note.key.endswith(
        "forced"
    )
    assert "turning_point" not in lines(replace(lost, turn=Swing(1, 2, value, value - 1)))


@pytest.mark.parametrize("name", NAMES)
def test_each_line_of_a_whole_deals_story_agrees_with_its_figures(name):
    history = steps(name, 1)
    found = review(history[-1], next(deal.to_move for deal in history if len(deal.codes) > 1))
    decisions, told = {each.step: each for each in found.decisions}, lines(found)
    assert told and all(Words(lang, 0).say(line.note) for line in told.values() for lang in LANGUAGES)
    luck = told["luck"].note.key.rpartition(".")[2]
    assert luck == "even" or (luck in ("good", "rescued")) == (found.luck > 0)
    if turn := told.get("turning_point"):
        assert (turn.note.key == "review.turning.own") == (turn.step in decisions)
        assert turn.step not in decisions or decisions[turn.step].grade in MISTAKES
    if praise := told.get("well_done"):
        assert decisions[praise.step].grade in ("best", "equal")
    if lesson := told.get("take_away"):
        decision = decisions[lesson.step]
        before = history[lesson.step]
        move, principle = tutor.playbook(name).choose(before)
        assert principle == lesson.principle and decision.grade in FAULTS
        assert decision.evaluation.grade(before.codes[move]) not in FAULTS


def test_the_command_line_tells_the_story(stand_in_playbook, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(reviews, "review", lambda deal, *_: review(deal))  # a child would have the real book
    file = tmp_path / "deal.toml"
    file.write_text(tutor.dumps(ending("4", "9")), encoding="utf-8")
    main(["review", str(file), "--json", "--lang", "zh"])
    found = json.loads(capsys.readouterr().out)
    assert found["story"]["well_done"] is None and found["story"]["turning_point"]["number"] == 1
    assert found["story"]["take_away"]["principle"] == found["decisions"][0]["principle"] == "block"
    main(["review", str(file), "--lang", "zh"])
    text = capsys.readouterr().out
    assert all(line["text"] in text for line in found["story"].values() if line)
