from pathlib import Path

import pytest
from headless import do, places_asked, settle

from tutor.activities import counting, places
from tutor.activities.drill import Phase, Ruling
from tutor.activities.drill_run import DrillRun, unrated_drill
from tutor.activities.intents import Digit, Do, Play, Type
from tutor.course.drills.bank import Bank, shipped_bank
from tutor.progress.drilling import Choice, Posed, Run, rating_of

SAMPLES = Bank(Path(__file__).parents[1] / "ui" / "samples")
CLOSED = "kang-11b9f5fb"  # the jack is right
OPEN = "kang-c1e7f1e0"  # the little joker, and then both 4s


def look_at(context, id):
    return unrated_drill(context, Posed(SAMPLES.find(id)))


def run_of(context, theme, mode="set"):
    return DrillRun(context, Run(context.store, shipped_bank(), Choice(theme, [theme]), mode, context.rng))


def test_a_closed_drill_is_refuted_and_shown_without_the_coach(context):
    drilling = look_at(context, CLOSED)
    do(drilling, Play("4"))
    assert (drilling.state, drilling.verdict.ruling) == (Phase.LINE_PAUSED, Ruling.WRONG)
    do(drilling, Do.PLAY_OUT)
    assert drilling.state is Phase.LINE_ENDED and drilling.deal.scores == (0, 0, 1, 0, 0, 0)
    do(drilling, Do.SHOW_ME, Do.TO_END)
    assert drilling.verdict.ruling is Ruling.SHOWN and drilling.deal.scores == (0, 1, 0, 0, 0, 0)
    do(drilling, Do.RETRY, Play("J"))
    assert (drilling.state, drilling.verdict.ruling) == (Phase.SOLVED, Ruling.COPIED)
    assert not context.coach.asked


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
