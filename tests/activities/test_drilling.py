from dataclasses import replace
from pathlib import Path

import pytest
from headless import do, places_asked, settle

import tutor
from tutor.activities import counting, places
from tutor.activities.drill import Phase, Ruling
from tutor.activities.drill_run import DrillRun, unrated_drill
from tutor.activities.intents import Digit, Do, Play, Type
from tutor.activities.menus.new_drill import another_run
from tutor.advice import jobs
from tutor.course.drills.bank import Bank, shipped_bank
from tutor.course.drills.briefing import reasons
from tutor.course.drills.drill import view_of
from tutor.progress.drilling import SET_LENGTH, Choice, Posed, Run, rating_of
from tutor.progress.principle_run import PrincipleRun
from tutor.words import Words

SAMPLES = Bank(Path(__file__).parents[1] / "ui" / "samples")
CLOSED = "kang-11b9f5fb"  # the jack is right
OPEN = "kang-c1e7f1e0"  # the little joker, and then both 4s


def look_at(context, id):
    return unrated_drill(context, Posed(SAMPLES.find(id)))


def run_of(context, theme, mode="set"):
    return DrillRun(context, Run(context.store, shipped_bank(), Choice(theme, [theme]), mode, context.rng))


def test_a_closed_drill_is_refuted_and_shown_without_a_search(context):
    drilling = look_at(context, CLOSED)
    do(drilling, Play("4"))
    assert (drilling.state, drilling.verdict.ruling) == (Phase.LINE_PAUSED, Ruling.WRONG)
    do(drilling, Do.PLAY_OUT)
    assert drilling.state is Phase.LINE_ENDED and drilling.deal.scores == (0, 0, 1, 0, 0, 0)
    do(drilling, Do.SHOW_ME, Do.TO_END)
    assert drilling.verdict.ruling is Ruling.SHOWN and drilling.deal.scores == (0, 1, 0, 0, 0, 0)
    do(drilling, Do.RETRY, Play("J"))
    assert (drilling.state, drilling.verdict.ruling) == (Phase.SOLVED, Ruling.COPIED)
    assert set(context.coach.asked) == {jobs.causes}


def said(drilling):
    verdict, view = drilling.verdict, view_of(drilling.verdict.before, drilling.drill.open)
    return Words("en", 0).paragraph(reasons(view, drilling.reasons.evaluation, verdict.move))


def test_a_verdict_does_not_wait_for_its_reasons(context):
    drilling = look_at(context, CLOSED)
    drilling.send(Play("4"))
    assert drilling.verdict and drilling.reasons.evaluation is None and drilling.principle is None


@pytest.mark.parametrize("wrong", ["4", "5", "7"])
def test_a_refutation_says_what_goes_wrong_with_the_move_made(context, stand_in_playbook, wrong):
    drilling = look_at(context, CLOSED)
    do(drilling, Play(wrong))
    assert f"play {wrong}" in said(drilling) and "your opponent Seat 1" in said(drilling)
    assert drilling.principle == "block"


def test_an_answer_has_the_same_kind_of_reason_as_a_hint(context, stand_in_playbook):
    drilling = look_at(context, CLOSED)
    do(drilling, Play("J"))
    assert said(drilling).startswith(tutor.hint(drilling.start, samples=100).idea)
    assert "“Top card”" in said(drilling) and "your opponent Seat 1" in said(drilling)


def test_the_reasons_for_an_earlier_try_are_never_shown_for_a_later_one(context):
    drilling = look_at(context, CLOSED)
    for intent in (Play("7"), Do.RETRY, Play("5")):
        drilling.send(intent)
    settle(drilling)
    assert "play 5" in said(drilling) and "play 7" not in said(drilling)


def test_a_drills_principle_follows_the_playbook(stand_in_playbook):
    drill = Bank(*SAMPLES.folders).find(CLOSED)
    assert drill.principle == "block" and "block" not in drill.write().replace(drill.rule, "")
    assert replace(drill, answers=("5",)).principle is None


def test_a_run_by_principle_trains_it_and_moves_no_rating(context, stand_in_playbook):
    running = DrillRun(context, PrincipleRun(context.store, shipped_bank(), "dasanjia", "block", context.rng))
    drills = []
    for _ in range(SET_LENGTH):
        drills.append(running.current.drill)
        running.send(Play(drills[-1].answers[0]))
        running.send(Do.ONWARD)
    assert {drill.principle for drill in drills} == {"block"}
    assert running.run.over and not context.store.ratings()
    again = another_run(running.run).run
    assert len({drill.id for drill in (*drills, *again.drills)}) == 2 * SET_LENGTH


def test_a_principle_with_no_drills_gets_a_set_of_others(context, stand_in_playbook):
    run = PrincipleRun(context.store, Bank(*SAMPLES.folders), "dasanjia", "cheap", context.rng)
    assert run.is_short and not run.drills and run.pose().kind == "fresh"


def test_a_later_move_of_an_open_drill_waits_for_the_solver(context):
    drilling = look_at(context, OPEN)
    do(drilling, Play("LJ"))
    turning_point = drilling.deal
    do(drilling, Play("4"))
    assert drilling.verdict.ruling is Ruling.SLIP
    drilling.send(Do.RETRY)
    assert drilling.deal is turning_point
    drilling.send(Play("4 4"))
    assert drilling.state is Phase.JUDGING and drilling.awaits_coach
    settle(drilling)
    assert drilling.state is Phase.SOLVED and drilling.deal.scores[1] == 1


@pytest.mark.parametrize("way", [Do.PLAY_OUT, Do.TO_END])
def test_an_open_drills_answer_is_played_out_by_the_solver(context, way):
    drilling = look_at(context, OPEN)
    do(drilling, Do.SHOW_ME, way)
    assert drilling.state is Phase.LINE_ENDED and drilling.deal.scores[1] == 1


def test_a_retry_drops_the_line_that_was_being_worked_out(context):
    drilling = look_at(context, OPEN)
    for intent in (Do.SHOW_ME, Do.TO_END, Do.RETRY):
        drilling.send(intent)
    settle(drilling)
    assert drilling.state is Phase.CHOOSING and drilling.deal is drilling.start


def test_an_illegal_move_is_no_try_and_only_the_first_try_is_stored(context):
    run = run_of(context, "kang")
    drill = run.current.drill
    do(run, Type("4 5"), Do.CONFIRM, Do.ONWARD)
    assert context.store.answered("drill") == set() and run.number == 1
    do(run, Play(list(drill.figures)[-1]))
    assert context.store.answered("drill") == {drill.id}
    do(run, Do.RETRY, Play(drill.answers[0]))
    rating = rating_of(context.store, "kang")
    assert rating.tries == 1 and rating.rating < 1100


def test_the_clock_stops_for_the_reasons_and_ends_the_run(context):
    run = run_of(context, "dian", "timed")
    do(run, Play(run.current.drill.answers[0]))
    run.tick(1000)
    assert places_asked(run) == []
    do(run, Do.ONWARD)
    run.tick(1000)
    assert places_asked(run) == [places.DrillSummary(run.run)]


def test_a_count_is_asked_only_once_the_workers_tricks_are_watched(context):
    run = run_of(context, "count")
    count = run.current
    start = count.deal
    run.send(Do.GO_ON)
    assert count.awaits_coach and count.deal is start
    do(run, Digit(1))
    assert count.deal is not start and not count.given
    while count.state is counting.Phase.WATCHING:
        do(run, Do.GO_ON)
    assert count.count.is_watched(count.deal)
    do(run, Do.CONFIRM)
    assert count.state is counting.Phase.ASKING
    do(run, *(Digit(tally.out) for tally in count.tallies), Do.CONFIRM)
    assert count.state is counting.Phase.MARKED and run.run.score == 1
