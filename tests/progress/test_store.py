from random import Random

import pytest

import tutor
from tutor.errors import TutorError
from tutor.progress.memory import DAY
from tutor.progress.store import Store
from tutor.progress.store.lessons import LessonProgress
from tutor.rules.match import Match

BEAT = ("dasanjia", "dasanjia.beat")


class Clock:
    now = 1_900_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    store = Store(tmp_path, clock)
    yield store
    assert store.trouble is None
    store.close()


def finish(match, seed=0):
    rng, deal = Random(seed), match.deal
    while deal.to_move is not None:
        deal = deal.play(rng.choice(deal.legal_moves()))
    return match.with_deal(deal)


def answer(store, right):
    store.record_answer("dasanjia.beat", "dasanjia", "quiz", "beats", right)
    return store.skills()[BEAT]


def test_reading_creates_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "home"))
    store = Store()
    assert (store.get("lang", "en"), store.lessons(), store.match("dasanjia")) == ("en", {}, None)
    assert not list(tmp_path.iterdir())
    store.set("lang", "zh")
    store.close()
    assert {path.name for path in (tmp_path / "home").iterdir()} == {"progress.sqlite", "progress.lock"}
    assert Store().get("lang", "en") == "zh"


def test_lessons_keep_their_step_tasks_and_finish(store, tmp_path):
    store.pass_task("dasanjia/pairs", "king")
    store.finish_lesson("dasanjia/pairs")
    store.reach_step("dasanjia/pairs", 3)
    assert Store(tmp_path).lessons() == {"dasanjia/pairs": LessonProgress(3, frozenset({"king"}), True)}


def test_a_match_comes_back_as_last_saved(store, tmp_path):
    short = Match.start("dasanjia", 2**70, rules={"wild": True})
    for match in (finish(finish(short).next_deal()), short, finish(Match.start("dasanjia", 5)).next_deal()):
        store.save_match(match, {"you": [0]})
        saved, table = Store(tmp_path).match("dasanjia")
        assert (saved.seed, table) == (match.seed, {"you": [0]})
        assert list(map(tutor.dumps, saved.deals)) == list(map(tutor.dumps, match.deals))


def test_a_deal_kept_again_after_an_undo_replaces_itself(store):
    start = Match.start("dasanjia", 1)
    again = finish(start, 2)
    second = finish(again.next_deal())
    for match in (finish(start, 1), again, second):
        store.keep_deal(match, (0,))
    assert [kept.record for kept in store.deals(9, 0)] == [tutor.dumps(second.deal), tutor.dumps(again.deal)]
    assert [(kept.seats, kept.scores) for kept in store.deals(1, 1)] == [((0,), again.deal.scores)]


def test_right_answers_space_a_skill_out_and_a_miss_brings_it_back(store, clock):
    gaps, masteries = [], []
    for _ in range(3):
        memory = answer(store, True)
        assert not memory.is_due(clock.now + DAY / 2)
        gaps.append(memory.due - clock.now)
        masteries.append(memory.mastery(clock.now))
        clock.now = memory.due
    assert gaps[0] < gaps[1] < gaps[2]
    assert masteries[0] < masteries[1] < masteries[2] == 1
    assert answer(store, False).is_due(clock.now + 601)
    assert [(day.asked, day.correct) for day in store.days()] == [(1, 1), (1, 1), (1, 1), (1, 0)]


def test_a_missed_drill_comes_back_until_it_is_right_twice(store, clock):
    store.keep_drill("k12", "tactics.kang", "dasanjia")
    assert store.due_repeats() == []
    for right in (True, False, True, True):
        clock.now += 30 * DAY
        (repeat,) = store.due_repeats()
        assert (repeat.kind, repeat.item) == ("drill", "k12")
        store.review_repeat(repeat, right)
    clock.now += 999 * DAY
    assert store.due_repeats() == []


def test_ratings_keep_their_history(store):
    for rating in (1000, 1020, 1011):
        store.set_rating("kang", rating)
    assert store.ratings() == {"kang": (1011, 3)}
    assert [rating for _, rating in store.rating_history("kang", 2)] == [1020, 1011]


def test_profiles_are_apart_and_the_last_chosen_opens(store, tmp_path):
    first = store.profile
    store.set("lang", "zh")
    answer(store, True)
    ming = store.add_profile("  小明\x1b ")
    assert (ming.name, store.skills(), store.get("lang", "en")) == ("小明", {}, "zh")
    answer(store, False)
    assert Store(tmp_path).profile == ming
    store.reset()
    assert (store.skills(), store.days(), store.get("lang", "en")) == ({}, [], "zh")
    store.switch_profile(first)
    store.delete_profile(ming)
    assert store.profiles() == [first]
    assert store.skills()[BEAT].correct == 1


@pytest.mark.parametrize(("name", "case"), [(" ", "empty"), ("x" * 25, "long"), ("ａｎｎ", "taken")])
def test_a_bad_name_is_refused_with_its_cause(store, name, case):
    store.add_profile("Ann")
    with pytest.raises(TutorError) as refusal:
        store.add_profile(name)
    assert refusal.value.note.key == f"store.profile.{case}"
