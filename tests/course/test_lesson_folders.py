"""A teacher's folders: what the check finds in them, what still opens, and whose progress is whose."""

import shutil
from pathlib import Path

import pytest

from tutor.cli import main
from tutor.course.exercise import Outcome
from tutor.course.library import shipped
from tutor.course.slips import link_targets
from tutor.course.teacher import open_folder
from tutor.progress.folders import adopt_remembered, name_for
from tutor.progress.store import Store
from tutor.words.catalogue import has_key

RELEASED = Path(__file__).parents[1] / "released"
CLUB = RELEASED / "lessons" / "club"


def folder_at(path, *lessons):
    path.mkdir(parents=True)
    for number, name in enumerate(lessons or ["intro"], 1):
        (path / f"0{number}-{name}.en.md").write_text(f"# {name}\n\nWords.\n", encoding="utf-8")
    return path


def copied(tmp_path, stem, *changes):
    for path in CLUB.glob(f"{stem}.*"):
        text = path.read_text(encoding="utf-8")
        for old, new in changes:
            text = text.replace(old, new)
        (tmp_path / path.name).write_text(text, encoding="utf-8")
    return tmp_path


def test_a_folder_of_the_first_release_opens_whole():
    course, report = open_folder(CLUB)
    assert report.faults == []
    assert [notice for notice in report.notices if notice.cause.key != "check.judged.unclear"] == []
    assert report.counts == {"lessons": 5, "exercises": 10, "questions": 1, "tours": 1}
    assert sum(bool(step.task) for lesson in course.lessons for step in lesson.steps()) == 12
    assert (len(course.glossary), len(course.rules_card)) == (2, 2)


def test_all_that_a_lesson_of_the_first_release_could_name_is_still_there():
    links = (RELEASED / "links.txt").read_text(encoding="utf-8").splitlines()
    assert set(links) - set(link_targets(shipped())) == set()
    rows = map(str.split, (RELEASED / "rules.txt").read_text(encoding="utf-8").splitlines())
    keys = [key for rule, *events in rows for key in (rule, *(f"{rule}.{event}" for event in events))]
    assert [key for key in keys if not has_key(key)] == []


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("02-b.EN.MD", "# B", "02-b.en.md?"),
        ("03-c.md", "# 对子", "03-c.zh.md?"),
        ("04-d.en.md.txt", "# D", "04-d.en.md?"),
        ("05-e_zh-CN.markdown", "# E", "05-e.zh.md?"),
        ("glossary.toml.txt", "", "glossary.toml?"),
        ("02-b.en.md", "# B\n```excercise x\n```", 'mean "hand"'),
        ("02-b.en.md", "# B\n```qestion x\n```", 'mean "question"'),
        ("02-b.en.md", "# B\n```card\n3 3\n```", 'mean "cards"'),
        ("02-b.en.md", "# B\n```Question x\nnot TOML\n```", "not valid TOML"),
        ("02-b.en.md", "# B\n[[no-such-term]]", "leads nowhere"),
        ("02-b.en.md", "# B\n[[Headwnd]]", 'mean "term:Headwind"'),
        ("02-b.en.md", "# B\n[[顶凤]]", 'mean "term:顶风"'),
        ("02-b.en.md", "# B\n[a](01-intro.en.md)", 'mean "lesson:mine/intro"'),
        ("02-b.en.md", "# B\n[a](lesson:dasanjia/wnd)", 'mean "lesson:dasanjia/wind"'),
        ("02-b.en.md", "# B\n[a]（term:顶风）", "not as a link"),
    ],
)
def test_a_slip_fails_the_check_but_the_folder_opens(tmp_path, capsys, name, text, told):
    folder = folder_at(tmp_path / "mine")
    (folder / name).write_text(text, encoding="utf-8")
    assert main(["check", str(folder), "--lang", "en"]) == 2
    assert told in capsys.readouterr().err
    _, report = open_folder(folder)
    assert (len(report.faults), len(report.notices)) == (0, 1)


def test_litter_and_notes_are_ignored_and_links_take_any_name_of_a_game(tmp_path):
    folder = folder_at(tmp_path / "mine")
    litter = (
        "._01-intro.en.md ._01-intro.toml .DS_Store Thumbs.db desktop.ini ~$-intro.en.md .#01-intro.en.md"
    )
    for name in f"{litter} 01-intro.en.md~ 01-intro.en.md.bak .01-intro.en.md.swp README.md notes.md".split():
        (folder / name).write_bytes(b"\x00\xff")
    (folder / "__MACOSX").mkdir()
    links = "[[顶风]] [[headwind]] [a](play:红心) [a](Rules:Hearts) [a](lesson:打三家/wind) `[[example]]`"
    (folder / "02-b.en.md").write_text(f"# B\n\n{links}", encoding="utf-8")
    _, report = open_folder(folder)
    assert (report.faults, report.notices, report.counts["lessons"]) == ([], [], 2)


def test_a_lesson_may_be_written_as_players_write(tmp_path):
    changes = [('game = "dasanjia"', 'Game = "打三家"'), ("[hand.beat", "[Hand.Beat"), ("```hand", "```Hand")]
    changes += [("goal =", "Goal ="), ("[wrong]", "[Wrong]"), ('low = ["5 5"]', 'Low = ["一对5"]')]
    course, report = open_folder(copied(tmp_path, "01-pairs", *changes))
    assert report.faults == []
    exercise = course.lessons[0].step(0).task
    assert exercise.answer_to(exercise.start, "5 5")["en"] == "That is a pair, but a lower one."


def test_a_disputed_answer_is_noticed_and_still_passes(tmp_path):
    changes = [('best = ["J J"]', 'best = ["一个J"]'), ('["4", "J"]', '["4"]')]
    course, report = open_folder(copied(tmp_path, "2-endings", *changes))
    assert (report.faults, [each.cause.key for each in report.notices]) == ([], ["check.judged.unclear"])
    exercise = course.lessons[0].step(1).task
    assert exercise.outcome(exercise.start.play("J")) is Outcome.PASSED


def test_an_exercise_that_the_engine_finds_unpassable_is_left_out(tmp_path):
    course, report = open_folder(copied(tmp_path, "2-endings", ("seat = [1, 3, 5]", "seat = 3")))
    assert report.faults == []
    assert [bool(step.task) for step in course.lessons[0].steps()] == [False, True]


def finished(store, folder):
    adopt_remembered(store)
    course, _ = open_folder(folder, name_for(store, folder))
    done = store.lessons()
    return [lesson.stem[3:] for lesson in course.lessons if lesson.id in done and done[lesson.id].finished]


def test_namesakes_share_nothing_and_each_links_to_itself(tmp_path):
    store, first, second = Store(), folder_at(tmp_path / "a/lessons"), folder_at(tmp_path / "b/lessons")
    store.finish_lesson(f"{name_for(store, first)}/intro")
    assert (finished(store, second), finished(store, first)) == ([], ["intro"])
    (second / "02-b.en.md").write_text("# B\n[a](lesson:lessons/intro)", encoding="utf-8")
    course, report = open_folder(second, name_for(store, second))
    assert report.notices == []
    assert "(lesson:lessons%20%28b%29/intro)" in course.lessons[1].step(0).prose["en"]


@pytest.mark.parametrize("place", ["b/lessons", "a/renamed"])
def test_a_moved_folder_keeps_its_progress_and_a_stranger_does_not_get_it(tmp_path, place):
    store, folder = Store(), folder_at(tmp_path / "a/lessons", "intro", "pairs")
    store.finish_lesson(f"{name_for(store, folder)}/intro")
    (tmp_path / "b").mkdir()
    shutil.move(folder, tmp_path / place)
    name_for(store, folder)  # the learner tries the old place first
    assert finished(store, folder_at(tmp_path / "c/lessons", "intro", "trumps")) == []
    assert finished(store, tmp_path / place) == ["intro"]


def test_progress_kept_by_name_alone_stays_with_its_folder(tmp_path):
    first = folder_at(tmp_path / "a/lessons", "intro", "pairs")
    second = folder_at(tmp_path / "b/lessons", "intro", "trumps")
    store = Store()
    store.set("folders", [str(first), str(second)])
    for name in ("intro", "pairs", "trumps"):
        store.finish_lesson(f"lessons/{name}")
    assert finished(store, folder_at(tmp_path / "c/lessons", "intro", "pairs")) == []
    assert (finished(store, second), finished(store, first)) == (["intro", "trumps"], ["intro", "pairs"])


@pytest.mark.parametrize("remembered", [[], ["gone/lessons"]])
def test_progress_whose_folder_is_forgotten_or_gone_waits_for_its_lessons(tmp_path, remembered):
    store = Store()
    store.set("folders", [str(tmp_path / each) for each in remembered])
    store.finish_lesson("lessons/pairs")
    assert finished(store, folder_at(tmp_path / "a/lessons")) == []
    assert finished(store, folder_at(tmp_path / "b/lessons", "pairs")) == ["pairs"]
