"""Transactions, two copies on one store, and rescues."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from lived_in import played_out
from store_contents import NOW, contents, fill

import tutor
from tutor.progress import schema
from tutor.progress.profiles import FILE
from tutor.progress.store import Store
from tutor.rules.match import Match

PAGE = 4096


@pytest.fixture
def copies(tmp_path):
    with closing(Store(tmp_path)) as one, closing(Store(tmp_path)) as other:
        yield one, other


def moved(match, choice=0):
    return match.with_deal(match.deal.play(match.deal.legal_moves()[-choice]))


def records(store):
    saved = [store.match("dasanjia"), *store.other_matches("dasanjia")]
    return [tutor.dumps(match.deal) for match, _ in saved]


def test_writes_together_are_made_wholly_or_not_at_all(copies):
    one, other = copies
    other.set("a", 0)
    with one.together():
        one.set("a", 1)
        assert (one.get("a", 0), other.get("a", 0)) == (1, 0)
    with pytest.raises(ZeroDivisionError), one.together():
        one.set("a", 2)
        one.set("b", 1 / 0)
    assert (one.get("a", 0), other.get("a", 0)) == (1, 1)


def test_a_commit_waits_for_the_disk(copies):
    copies[0].set("a", 1)
    assert copies[0].database.read("PRAGMA synchronous") == [(2,)]


def test_updates_by_two_copies_add_up(copies):
    assert [store.update("n", 0, lambda n: n + 1) for store in copies * 2] == [1, 2, 3, 4]


def test_a_course_takes_its_progress_to_a_new_name(copies):
    store = copies[0]
    for course in ("old", "older"):
        store.pass_task(f"{course}/a", "task")
        store.record_answer("rule", course, "lesson", f"{course}/a/task", True)
    for key, value in {"exam/old": 90, "course": "old", "place": "lesson:old/a"}.items():
        store.set(key, value)
    store.rename_course("old", "new")
    passed = {id: each.passed for id, each in store.lessons().items()}
    assert passed == {
        "new/a": {"task"},
        "older/a": {"task"},
    }
    assert set(store.skills()) == {("new", "rule"), ("older", "rule")}
    assert store.answered("lesson") == {"new/a/task", "older/a/task"}
    found = [store.get(key, None) for key in ("exam/old", "exam/new", "course", "place")]
    assert found == [None, 90, "new", "lesson:new/a"]


def test_two_copies_that_go_on_with_one_match_each_keep_their_own(copies):
    copies[0].save_match(Match.start("dasanjia", 1), {})
    matches = [store.match("dasanjia")[0] for store in copies]
    for turn in (0, 1, 1, 0, 1, 0):
        earlier, matches[turn] = matches[turn], moved(matches[turn], turn)
        copies[turn].save_match(matches[turn], {}, earlier)
    assert records(copies[1]) == [tutor.dumps(match.deal) for match in matches]
    ends = [match.with_deal(played_out(match.deal)) for match in matches]
    for store, match in zip(copies, ends, strict=True):
        store.keep_deal(match, (0,))
    copies[1].keep_deal(ends[0], (0,), "another screen")  # as when it is opened again
    assert sorted(kept.record for kept in copies[0].deals()) == sorted(tutor.dumps(end.deal) for end in ends)


def test_one_copy_sets_nothing_aside(copies):
    store, match = copies[0], Match.start("dasanjia", 1)
    store.save_match(match, {})
    store.save_match(moved(match), {}, store.match("dasanjia")[0])
    store.save_match(new := Match.start("dasanjia", 2), {}, store.match("dasanjia")[0])
    assert records(store) == [tutor.dumps(new.deal)]


@pytest.mark.parametrize("name", ["a?b", "a#b", "100%25", "file:x", "课 程"])
def test_any_folder_name_will_do_even_for_a_rescue(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with closing(Store(Path(name))) as store:
        store.set("lang", "zh")
    with (tmp_path / name / FILE).open("r+b") as file:
        file.write(b"junk")
    with closing(Store(Path(name))) as store:
        store.set("pace", "fast")
        assert (store.get("lang", ""), store.database.saving) == ("zh", True)


def test_two_copies_that_meet_a_damaged_store_rescue_it_once(tmp_path):
    (tmp_path / FILE).write_bytes(b"junk" * 999)
    with closing(Store(tmp_path)) as one, closing(Store(tmp_path)) as other:
        for number, store in enumerate((one, other) * 2):
            store.record_answer("rule", "dasanjia", "quiz", str(number), True)
        assert one.answered("quiz") == other.answered("quiz") == set("0123")
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [b"junk" * 999]


def rows_of(db):
    return {table: set(db.execute(f"SELECT * FROM {table}")) for table in schema.TABLES}


def test_whichever_page_is_ruined_only_the_rows_on_it_are_lost(tmp_path):
    with closing(Store(tmp_path, lambda: NOW)) as store, store.together():
        fill(store)
        store.add_profile("阿花")
        for number in range(400):
            store.record_answer("rule", "dasanjia", "quiz", str(number), True)
        expected = contents(store)
    whole = (tmp_path / FILE).read_bytes()
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        before = rows_of(db)
    for start in range(0, len(whole), PAGE):
        home = tmp_path / str(start)
        home.mkdir()
        (home / FILE).write_bytes(whole[:start] + b"\xff" * PAGE + whole[start + PAGE :])
        with closing(Store(home)) as store, closing(store.database._file.snapshot()) as rescued:
            after = rows_of(rescued)
        on_the_page = int.from_bytes(whole[start + 3 : start + 5]) if whole[start] == 0x0D else 0
        assert sum(len(before[table] - after[table]) for table in before) == on_the_page, start
        assert all(after[table] <= before[table] for table in schema.OWNED), start
        assert len(after["profiles"]) == 2
    with closing(Store(tmp_path / "0", lambda: NOW)) as store:
        store.set("pace", "fast")
        assert (contents(store), store.profile.name) == (expected, "阿花")
