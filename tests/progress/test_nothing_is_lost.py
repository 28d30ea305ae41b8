"""The store under the accidents of real life, with real processes and real files."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from store_contents import NOW, contents, fill

from tutor.progress import database, schema
from tutor.progress.memory import DAY
from tutor.progress.profiles import FILE
from tutor.progress.store import Store
from tutor.words import Words

SAMPLES = Path(__file__).parent / "samples"
BEAT = ("dasanjia", "dasanjia.beat")
PRELUDE = """
import os, sys, fsrs
from tutor.rules.match import Match
from tutor.progress.store import Store
def answer(store):
    store.record_answer("dasanjia.beat", "dasanjia", "quiz", "beats", True)
def asked(store):
    return store.skills()["dasanjia", "dasanjia.beat"].asked
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


def start(home, script):
    return subprocess.Popen(
        [sys.executable, "-u", "-c", PRELUDE + script],
        env={**os.environ, "TUTOR_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def run(home, script):
    process = start(home, script)
    output, _ = process.communicate(timeout=60)
    assert process.returncode == 0
    return output.split()


def filled(home):
    with closing(Store(home, lambda: NOW)) as store:
        fill(store)
        store.clock = lambda: NOW + 3600
        return contents(store)


def asked(home):
    """How many answers are stored, by each of the three tables that count them."""
    with closing(Store(home)) as store:
        (rows,) = store.read("SELECT count(*) FROM answers WHERE profile = ?")[0]
        assert rows == store.skills()[BEAT].asked == sum(day.asked for day in store.days())
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        assert store.trouble is None
        return rows


def test_a_kill_at_any_moment_loses_no_answer_that_was_acknowledged(tmp_path):
    script = """
store, match = Store(), Match.start("dasanjia", 1)
while True:
    deal = match.deal
    match = match.with_deal(deal.play(deal.legal_moves()[-1]) if deal.scores is None else deal.history()[0])
    store.save_match(match, {"moves": len(match.deal.history())})
    answer(store)
    print("stored")
"""
    rng, before = Random(1), 0
    for _ in range(8):
        process = start(tmp_path, script)
        assert process.stdout.readline()
        time.sleep(rng.uniform(0, 0.08))
        process.kill()
        with process:
            acknowledged = before + 1 + process.stdout.read().count("stored")
        before = asked(tmp_path)
        assert before - acknowledged in (0, 1)
        with closing(Store(tmp_path)) as store:
            match, table = store.match("dasanjia")
        assert len(match.deal.history()) == table["moves"]


def test_copies_that_start_at_once_keep_every_answer(tmp_path):
    script = """
store = Store()
print("ready")
input()
for _ in range(150):
    answer(store)
store.close()
print(store.trouble)
"""
    copies = [start(tmp_path / "new", script) for _ in range(3)]
    assert all(copy.stdout.readline() for copy in copies)
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate(timeout=60)[0].strip() for copy in copies] == ["None"] * 3
    assert asked(tmp_path / "new") == 450


@posix
@pytest.mark.parametrize("used", [False, True])
def test_a_read_only_folder_is_still_read_and_the_app_goes_on(used):
    # pytest's own folders are closed to other users, and root, who may write anywhere, must become one.
    with tempfile.TemporaryDirectory() as home:
        if used:
            filled(Path(home))
        before = {path.name: path.read_bytes() for path in Path(home).iterdir()}
        Path(home).chmod(0o555)
        script = """
if os.getuid() == 0:
    # Python loads this late, and it may lie where only root can read.
    import tutor.progress.salvage
    os.setuid(65534)
store = Store()
answer(store)
print(asked(store), store.get("lang", "en"), store.trouble.key)
store.close()
print(asked(Store()))  # from the journal in the temporary folder
"""
        count, lang = ("3", "zh") if used else ("1", "en")
        with tempfile.TemporaryDirectory() as spare:
            Path(spare).chmod(0o777)
            found = run(home, f"os.environ['TMPDIR'] = {spare!r}{script}")
        assert found == [count, lang, "store.trouble.not-saving", count]
        assert {path.name: path.read_bytes() for path in Path(home).iterdir()} == before


@posix
def test_answers_that_a_full_disk_refused_are_saved_once_it_has_room(tmp_path):
    script = """
import resource
store = Store()
answer(store)
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (1, most))
for _ in range(5):
    answer(store)
print(asked(store), store.trouble.key)
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
store.close()
print(store.trouble)
"""
    assert run(tmp_path, script) == ["6", "store.trouble.not-saving", "None"]
    assert asked(tmp_path) == 6


def test_a_file_locked_for_a_while_catches_up(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    monkeypatch.setattr(database, "RETRY", 0)
    filled(tmp_path)
    with closing(Store(tmp_path)) as store, closing(sqlite3.connect(tmp_path / FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.set("theme", "light")
        assert (store.get("theme", ""), store.trouble.key) == ("light", "store.trouble.not-saving")
        other.rollback()
        store.set("pace", 2)
        assert store.trouble is None
        assert (Store(tmp_path).get("theme", ""), Store(tmp_path).get("pace", 0)) == ("light", 2)


def test_a_damaged_file_is_kept_aside_and_named_each_time(tmp_path):
    script = """
store = Store()
answer(store)
print(os.path.basename(store.trouble.facts["path"]))
store.close()
"""
    for junk in (b"not a database" * 99, b"nor this" * 99):
        (tmp_path / FILE).write_bytes(junk)
        reader = Store(tmp_path)
        assert str(tmp_path / FILE) in Words("zh").say(reader.trouble)
        assert (tmp_path / FILE).read_bytes() == junk  # reading alone moves nothing
        (aside,) = run(tmp_path, script)
        assert (tmp_path / aside).read_bytes() == junk
        assert asked(tmp_path) == 1
    assert len(list(tmp_path.glob("*damaged*"))) == 2


def test_what_a_damaged_file_still_holds_is_carried_over(tmp_path):
    before = filled(tmp_path)
    path = tmp_path / FILE
    damaged = path.read_bytes()[:-4096]
    path.write_bytes(damaged)
    with closing(Store(tmp_path)) as store:
        store.set("pace", 2)
    assert Path(store.trouble.facts["path"]).read_bytes() == damaged
    assert contents(Store(tmp_path, lambda: NOW + 3600)) == before


def test_no_garbled_byte_makes_the_store_raise(tmp_path):
    filled(tmp_path)
    whole, rng, troubles = (tmp_path / FILE).read_bytes(), Random(2), set()
    used = [place for place, byte in enumerate(whole) if byte]
    for trial in range(int(os.environ.get("TRIALS", 60))):
        home, garbled = tmp_path / str(trial), bytearray(whole)
        for place in rng.sample(used, rng.choice([1, 3, 20])):
            garbled[place] = rng.randrange(256)
        home.mkdir()
        (home / FILE).write_bytes(garbled)
        with closing(Store(home)) as store:
            contents(store)
            store.record_answer("dasanjia.wind", "dasanjia", "quiz", "wind", True)
            store.set_rating("kang", 900)
            assert store.skills()["dasanjia", "dasanjia.wind"].asked == 1
            troubles.add(store.trouble and store.trouble.key)
    assert "store.trouble.kept-aside" in troubles


def test_a_newer_version_s_file_is_left_untouched(tmp_path):
    filled(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    script = "store = Store(); answer(store); print(asked(store), store.trouble.key); store.close()"
    assert run(tmp_path, script) == ["1", "store.trouble.newer"]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_clock_set_back_hides_no_review(tmp_path):
    script = """
import time
store = Store(clock=lambda: time.time() + 3650 * 86400)
answer(store)
store.keep_drill("k1", "dasanjia.beat", "dasanjia")
"""
    run(tmp_path, script)
    store, now = Store(tmp_path), time.time()
    assert store.skills()[BEAT].is_due(now)
    assert [repeat.item for repeat in store.due_repeats()] == ["k1"]
    store.record_answer("dasanjia.beat", "dasanjia", "quiz", "beats", True)
    assert now + DAY < store.skills()[BEAT].due < now + 10 * DAY
    assert asked(tmp_path) == 2


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_sample_of_each_schema_version_opens_whole(tmp_path, version):
    shutil.copy(SAMPLES / f"version-{version}.sqlite", tmp_path / FILE)
    store = Store(tmp_path, lambda: NOW + 3600)
    found, expected = contents(store), filled(tmp_path / "fresh")
    # A later FSRS may schedule the same answers otherwise.
    assert found.pop("skills")[BEAT][:3] == expected.pop("skills")[BEAT][:3]
    assert (found, store.profile.name, store.trouble) == (expected, "小明", None)
