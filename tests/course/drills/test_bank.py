"""The shipped bank: every drill replays, a seeded sample is proved again, and no blind habit beats it."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tutor
from tutor.coach import results
from tutor.coach.evaluation import FAULTS
from tutor.course.drills.bank import shipped_bank
from tutor.course.drills.briefing import reasons, typicality
from tutor.course.drills.drill import LEARNER, Drill, view_of
from tutor.course.drills.mining.habits import habit_scores
from tutor.course.drills.mining.recipe import STAGES, all_recipes
from tutor.course.drills.mining.sampling import leanings_of
from tutor.course.drills.mining.verify import disputed, flaw, proved_again
from tutor.course.library import shipped
from tutor.rules.records import replay
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words

BANK, RECIPES = shipped_bank(), all_recipes()
COMPILED = not results.__file__.endswith(".py")
AT_LEAST = {"dian": 400, "kang": 400, "guo": 200, "ting": 60, "feed": 50, "escape": 50, "give": 30}
AT_LEAST |= dict.fromkeys(NAMES[1:], 50)


def is_small(drill):
    return 0 < drill.samples * len(drill.figures) < 2000 and sum(drill.deal().position.counts) < 14


def drills_of(theme):
    return list(BANK.of(theme).values())


def sample(theme, count, test=lambda drill: True):
    drills = [drill for drill in drills_of(theme) if test(drill)]
    return Random(theme).sample(drills, min(count, len(drills)))


@pytest.mark.parametrize("theme", RECIPES)
def test_there_are_enough(theme):
    """Of a 打三家 tactic, without counting its opposite cases."""
    assert sum(theme in NAMES or not drill.opposite for drill in drills_of(theme)) >= AT_LEAST[theme]


@pytest.mark.parametrize("theme", ["dian", "kang"])
def test_the_two_main_tactics_have_five_hundred_each(theme):
    assert len(drills_of(theme)) >= 500


def test_no_position_is_there_twice():
    marks = [drill.id.rpartition("-")[2] for drill in tutor.drills() if drill.game == "dasanjia"]
    assert len(set(marks)) == len(marks) >= 2000


@pytest.mark.parametrize("theme", RECIPES)
def test_every_drill_replays_and_has_a_wrong_move(theme):
    for drill in drills_of(theme):
        deal = drill.deal()
        assert deal.to_move == LEARNER and len(deal.hands[LEARNER]) > 1, drill.id
        assert {*drill.answers} < {*deal.legal_moves()} == drill.figures.keys(), drill.id


@pytest.mark.parametrize("theme", RECIPES)
def test_a_sample_fits_its_theme_and_refutes_every_wrong_move(theme):
    assert [(drill.id, fault) for drill in sample(theme, 12) if (fault := flaw(drill, RECIPES[theme]))] == []


@pytest.mark.parametrize("theme", RECIPES)
def test_the_figures_are_those_of_the_shipped_weights(theme):
    """After a training, run `python -m tutor.course.drills verify --renew`."""
    for drill in sample(theme, 12):
        deal = drill.deal()
        stored = {deal.codes[move]: found.leaning for move, found in drill.figures.items()}
        assert stored == pytest.approx(leanings_of(view_of(deal, drill.open)), abs=0.011), drill.id


@pytest.mark.parametrize("theme", RECIPES)
def test_a_sample_is_proved_again(theme):
    # Plain Python, at a twentieth of the speed, can afford only a small closed drill.
    closed = sample(
        theme, 2 if COMPILED else 1, lambda drill: not drill.open and (COMPILED or is_small(drill))
    )
    for drill in [*closed, *sample(theme, 6, lambda drill: drill.open)]:
        assert proved_again(drill, RECIPES[theme], seed=7), drill.id


@pytest.mark.parametrize("theme", RECIPES)
def test_the_default_hint_agrees_with_a_sample(theme):
    """`python -m tutor.course.drills agree` does this for them all."""
    for drill in sample(theme, 6 if COMPILED else 1, lambda drill: COMPILED or is_small(drill)):
        hint = tutor.hint(tutor.loads(drill.record))
        grades = {each.move: each.grade for each in hint.ranking}
        assert hint.move in drill.answers and not any(grades[move] in FAULTS for move in drill.answers), (
            drill.id
        )
        assert disputed(drill) is None, drill.id


@pytest.mark.parametrize("open", [False, True])
def test_the_verifier_rejects_a_wrong_answer(open):
    drill = min((drill for drill in drills_of("kang") if drill.open == open), key=lambda drill: drill.samples)
    spoilt = replace(drill, answers=(list(drill.figures)[-1],))
    assert flaw(spoilt, RECIPES["kang"]) and not proved_again(spoilt, RECIPES["kang"], seed=7)
    assert "advises a wrong move" in disputed(spoilt)


def test_the_verifier_rejects_a_layout_that_the_learner_could_rule_out():
    drill, other = sample("dian", 2, lambda drill: not drill.open)
    assert flaw(replace(drill, layouts=other.layouts), RECIPES["dian"])
    assert flaw(replace(drill, layouts=()), RECIPES["dian"]) == "a wrong move has no refutation"


@pytest.mark.parametrize("theme", [theme for theme in RECIPES if theme not in NAMES])
def test_a_move_that_often_lets_the_other_side_off_is_refuted_by_a_mark_for_yours(theme):
    for drill in sample(theme, 25, lambda drill: not drill.open):
        answer = drill.figures[drill.answers[0]]
        for move, found in drill.figures.items():
            if move not in drill.answers and answer.chance - found.chance > 0.2:
                layout = drill.layout_against(move)
                assert any(replay(drill.deal(layout), [move, *layout.after(move)]).scores[::2]), drill.id


def test_a_wrong_move_that_more_often_gains_is_said_to_lose_more():
    drill = sample("dian", 1, lambda drill: not drill.open)[0]
    move, found = list(drill.figures.items())[-1]
    for better in (0.1, 0.5):
        other = replace(drill, figures={move: found._replace(worse=0.3, better=better)})
        assert ("losses are larger" in Words("en").say(typicality(other, move))) == (better > 0.3)


@pytest.mark.parametrize("theme", ["dian", "kang", "guo"])
def test_a_third_are_the_opposite_case_so_that_no_habit_pays(theme):
    drills = drills_of(theme)
    assert 0.28 < sum(drill.opposite for drill in drills) / len(drills) < 0.39
    assert max(habit_scores(sample(theme, 200)).values()) < 0.75


def test_there_are_three_difficulties_and_three_stages():
    drills = sample("dian", 200)
    assert min(Counter(drill.level for drill in drills)[level] for level in (1, 2, 3)) >= 10
    assert {RECIPES["dian"].stage(drill.deal().view(LEARNER)) for drill in drills} == {*STAGES}


def test_twins_have_the_same_hand_and_no_answer_in_common():
    paired = [drill for drill in tutor.drills() if drill.twin]
    assert {drill.cue for drill in paired} == {"count", "owner", "marks"}
    for drill in paired:
        twin = BANK.find(drill.twin)
        assert twin.twin == drill.id and twin.opposite != drill.opposite
        assert twin.figures.keys() == drill.figures.keys() and not {*twin.answers} & {*drill.answers}


@pytest.mark.parametrize("theme", RECIPES)
def test_every_move_has_a_reason_and_every_drill_a_lesson(theme):
    for drill in sample(theme, 8):
        deal = drill.deal()
        for move in list(deal.codes.values())[:8]:
            notes = reasons(view_of(deal, drill.open), drill.evaluation(deal), move)
            assert all(Words(lang, LEARNER).paragraph(notes) for lang in LANGUAGES), drill.id
    for rule in {drill.rule for drill in drills_of(theme)}:
        assert shipped().teacher_of(rule, RECIPES[theme].game), rule


def test_a_drill_is_as_the_interface_promises():
    drill = sample("ting", 1)[0]
    deal = tutor.loads(drill.record)
    assert drill.theme == "ting" and all(deal.play(move) for move in drill.answers)
    assert Drill.read(drill.write()) == drill
    assert BANK.find(drill.id) is drill and BANK.find("ting-0") is BANK.find("../x-0") is None


def test_the_bank_adds_nothing_to_start_up():
    code = "import sys, tutor, tutor.ui.app; print([name for name in sys.modules if 'drill' in name])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
