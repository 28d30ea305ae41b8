"""A store and an export that the first release wrote must open whole. Never write those files again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import tutor
from tutor.activities.score_keeping import read_sheet, saved_sheet
from tutor.progress.profiles import FILE
from tutor.progress.store import Store
from tutor.progress.transfer import import_profile
from tutor.real_table.followed_deal import FollowedDeal
from tutor.rules.registry import NAMES

RELEASED = Path(__file__).parents[1] / "released"
TABLES = json.loads((RELEASED / "export.json").read_bytes())["tables"]


@pytest.fixture(params=["store", "export"])
def store(request, tmp_path):
    if request.param == "store":
        shutil.copy(RELEASED / FILE, tmp_path)
    with closing(Store(tmp_path)) as store:
        if request.param == "export":
            import_profile(store, RELEASED / "export.json")
        yield store
        assert store.trouble is None


def test_every_row_is_there(store):
    assert store.profile.name == "小红"
    for table, written in TABLES.items():
        query = f"SELECT {', '.join(written['columns'])} FROM {table} WHERE profile = ? ORDER BY rowid"
        assert list(map(list, store.read(query))) == written["rows"] != []


def test_every_row_is_understood(store):
    assert sum(memory.asked for memory in store.skills().values()) == len(TABLES["answers"]["rows"]) == 200
    assert store.lessons()["dasanjia/ranks"][:3] == (2, {"king"}, True)
    assert sum(len(store.match(game)[0].deals) for game in NAMES) == len(TABLES["match_deals"]["rows"])
    assert len(store.deals()) == len(TABLES["deals"]["rows"])
    assert all(tutor.loads(kept.record).scores == kept.scores for kept in store.deals())
    assert len(FollowedDeal.load(store.get("sitting", {})).deal.history()) == 13
    tally, names = read_sheet(saved_sheet(store))
    assert (tally.entries, tally.seed, names) == ([0, 1, 2, 3, 4], 9, list("甲乙丙丁戊己"))


def test_going_on_with_a_match_leaves_no_double(store):
    for game in NAMES:
        match, table = store.match(game)
        store.keep_deal(match, (0,))
        store.save_match(match.with_deal(match.deal.before), table, match)
        assert store.other_matches(game) == []
    assert len(store.deals()) == len(TABLES["deals"]["rows"])


def test_the_second_learner_is_there_too(tmp_path):
    shutil.copy(RELEASED / FILE, tmp_path)
    with closing(Store(tmp_path)) as store:
        assert [profile.name for profile in store.profiles()] == ["小明", "小红"]
        store.switch_profile(store.profiles()[0])
        assert (store.get("lang", ""), store.ratings()["kang"].rating) == ("zh", 1012.5)


def test_a_match_begun_without_standings_gains_them_in_its_next_deal(store):
    match, _ = store.match("two-ten-jack")
    assert all(deal.position.standings is None for deal in match.deals)
    while match.deal.to_move is not None:
        match = match.with_deal(match.deal.play(match.deal.legal_moves()[0]))
    assert list(match.next_deal().deal.position.standings.totals) == match.totals
