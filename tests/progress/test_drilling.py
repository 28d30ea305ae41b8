"""Which drill comes next, and what a try at it changes."""

from contextlib import closing
from random import Random

import pytest

from tutor.course.drills.bank import shipped_bank
from tutor.course.drills.rating import START, rerated
from tutor.progress.drilling import (
    PENALTY,
    SECONDS,
    Choice,
    Posed,
    Repeats,
    Run,
    best_run,
    due_drills,
    rating_of,
)
from tutor.progress.memory import DAY
from tutor.progress.store import Store

BANK, KANG = shipped_bank(), Choice("kang", ["kang"])


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


def run_of(store, mode="set", choice=KANG, seed=1):
    return Run(store, BANK, choice, mode, Random(seed))


def test_a_rating_moves_most_on_a_surprise_and_less_when_the_theme_was_named():
    def change(drill, right, announced=False, tries=20):
        return rerated(1200, tries, drill, right, announced) - 1200

    assert change(1500, True) > change(1200, True) == 12 > change(900, True) > 0 > change(1500, False)
    assert change(1200, False, announced=True) == -6 and change(1200, True, tries=0) == 24


def test_only_a_first_try_at_a_new_drill_is_rated(store):
    run = run_of(store)
    posed = run.pose()
    run.record(posed, True)
    rated = rating_of(store, "kang")
    assert rated.rating > START and rated.tries == 1
    run.record(posed._replace(kind="repeat"), True)
    run_of(store, "timed").record(run.pose(), True)
    assert rating_of(store, "kang") == rated


def test_difficulty_follows_the_rating_and_opposites_come_at_any(store):
    def posed_at(rating):
        store.set_rating("dasanjia.block", rating)
        run = run_of(store)
        drills = [run.pose().drill for _ in range(60)]
        assert 10 <= sum(drill.opposite for drill in drills) <= 30
        return sum(drill.rating for drill in drills) / 60

    assert posed_at(1100) + 100 < posed_at(1450) < posed_at(1800) - 100


def test_no_drill_comes_again_until_all_are_met_and_then_it_is_labelled(store):
    choice, kinds = Choice("four-jacks", ["four-jacks"]), []
    for _ in range(len(BANK.of("four-jacks")) + 1):
        run = run_of(store, choice=choice)
        run.record(posed := run.pose(), True)
        kinds.append(posed.kind)
    assert kinds == ["fresh"] * len(BANK.of("four-jacks")) + ["repeat"]


def test_a_twin_follows_its_drill_in_a_set_alone(store):
    drill = next(drill for drill in BANK.of("kang").values() if drill.twin)
    run, streak = run_of(store), run_of(store, "streak")
    for each in (run, streak):
        each.record(Posed(drill), True)
    assert streak.pose().kind == "fresh"
    assert run.pose() == Posed(BANK.find(drill.twin), "twin")
    run.record(run.pose(), True)
    assert run.pose().kind == "fresh"


def test_a_streak_ends_at_a_miss_and_keeps_only_a_better_score(store):
    for score in (3, 1):
        run = run_of(store, "streak")
        for right in [True] * score + [False]:
            assert not run.over
            run.record(run.pose(), right)
        assert run.over and best_run(store, KANG, "streak") == 3


def test_a_timed_run_has_no_open_hands_and_a_miss_costs_time(store):
    run = run_of(store, "timed")
    while not run.over:
        run.record(run.pose(), False)
    assert len(run.tries) == SECONDS // PENALTY
    assert not any(tried.posed.drill.open for tried in run.tries)


def test_a_miss_comes_back_until_it_is_right_twice(store):
    now = store.clock()
    run = run_of(store)
    run.record(posed := run.pose(), False)
    assert due_drills(store, BANK) == []
    for days, due in ((1, [posed.drill]), (100, [posed.drill]), (10_000, [])):
        store.clock = lambda days=days: now + days * DAY
        found = due_drills(store, BANK)
        assert [each.drill for each in found] == due
        if due:
            repeats = Repeats(store, BANK, found, Random(1))
            repeats.record(repeats.pose(), True)
    assert store.due_repeats() == [] and rating_of(store, "kang").tries == 1
