"""A store that the first release wrote loses nothing when the drills that it names leave the bank."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tutor.course.drills.bank import Bank, shipped_bank
from tutor.progress.drilling import SET_LENGTH, Repeats, due_drills
from tutor.progress.memory import DAY
from tutor.progress.profiles import FILE
from tutor.progress.store import Store

KEPT = ("answers", "skills", "days", "repeats", "ratings", "rating_history")


@pytest.fixture
def store(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "released" / FILE, tmp_path)
    with closing(Store(tmp_path)) as store:
        wait(store, 30)
        yield store


@pytest.fixture
def bank(store, tmp_path):
    """The shipped bank, without any drill that the learner has met."""
    met = store.answered("drill") | {repeat.item for repeat in missed(store)}
    bank = Bank(tmp_path / "bank")
    for theme in shipped_bank().themes():
        bank.add(theme, [drill for drill in shipped_bank().of(theme).values() if drill.id not in met][::5])
    return bank


def wait(store, days):
    ((last,),) = store.read("SELECT max(last) FROM repeats WHERE profile = ?")
    store.clock = lambda: last + days * DAY


def missed(store):
    return store.due_repeats(kind="drill")


def rows(store):
    return {table: store.read(f"SELECT * FROM {table} WHERE profile = ?") for table in KEPT}


def practise(store, bank, right):
    run = Repeats(store, bank, due_drills(store, bank), Random(1))
    while not run.over:
        run.record(run.pose(), right)
    return [tried.posed for tried in run.tries]


def test_each_due_miss_leads_to_another_drill_of_its_skill_and_no_row_changes(store, bank):
    before = rows(store)
    due = due_drills(store, bank)
    assert [each.repeat for each in due] == missed(store)[:SET_LENGTH]
    assert len({each.drill.id for each in due}) == SET_LENGTH
    assert all((drill.rule, drill.game) == (repeat.skill, repeat.game) for repeat, drill in due)
    assert due_drills(store, bank) == due and rows(store) == before and all(before.values())


def test_a_stand_in_is_labelled_and_unrated_and_puts_the_miss_away_once_right_twice(store, bank):
    ratings, answers = store.ratings(), rows(store)["answers"]
    assert len(missed(store)) == 11
    for still_due in (11, 0):
        posed = practise(store, bank, right=True) + practise(store, bank, right=True)
        assert [each.kind for each in posed] == ["stand-in"] * 11
        wait(store, 1000)
        assert len(missed(store)) == still_due
    assert store.ratings() == ratings and set(answers) < set(rows(store)["answers"])


def test_a_missed_stand_in_brings_back_the_one_miss_and_not_two(store, bank):
    before = set(missed(store))
    practise(store, bank, right=False)
    wait(store, 30)
    assert set(missed(store)) == before


def test_a_miss_outlives_its_whole_theme_and_is_dropped_only_with_its_game(store, bank):
    for theme in ("kang", "hearts"):
        bank.replace(theme, [])
    asked = []
    while missed(store):
        asked += practise(store, bank, right=True)
    assert [posed.drill.game for posed in asked] == ["dasanjia"] * 10


def test_every_miss_of_that_store_has_a_drill_in_the_shipped_bank(store):
    count = len(missed(store))
    assert len(practise(store, shipped_bank(), True) + practise(store, shipped_bank(), True)) == count
