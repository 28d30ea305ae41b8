import os
import subprocess
import sys
import time
from datetime import datetime
from random import Random

import pytest

from tutor.course.drills.bank import shipped_bank
from tutor.course.library import shipped
from tutor.progress.drilling import Choice, Posed, Run, rating_of
from tutor.progress.exam import best_mark, exam_left
from tutor.progress.examiner import Examiner
from tutor.progress.first_tries import Task, helped_tasks, look_at_drill
from tutor.progress.memory import DAY, Memory
from tutor.progress.store import Store


@pytest.fixture
def store():
    store = Store()
    yield store
    store.close()


@pytest.fixture(params=["Asia/Shanghai", "America/New_York", "Australia/Lord_Howe"])
def zone(request):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("start", [(2030, 1, 5), (2030, 3, 5), (2030, 10, 30)])
def test_practice_a_little_earlier_each_day_grows_like_daily_practice(zone, start):
    def practised(hours):
        memory = Memory()
        for day in range(14):
            memory = Memory.read(
                memory.after(True, datetime(*start, 20).timestamp() + day * hours * 3600).write()
            )
        return memory

    assert practised(23.5)[4:] == practised(24)[4:]
    assert practised(23.5).stability > 14


def test_a_review_is_due_from_midnight_even_if_it_was_stored_with_an_hour(zone):
    evening, midnight = datetime(2030, 3, 9, 21).timestamp(), datetime(2030, 3, 11).timestamp()
    new = Memory().after(True, evening)
    for memory in (new, new._replace(due=evening + 2 * DAY)):
        assert not memory.is_due(midnight - 1) and memory.is_due(midnight)
    miss = Memory().after(False, midnight - 60)
    assert not miss.is_due(midnight) and miss.is_due(midnight + 540)


def test_a_shown_task_is_solved_only_on_a_later_day_and_rated_once(store):
    now = time.time()
    store.reach_step("a/b", 0)
    task = Task(store, "a/b", "a", "one", "rule")
    task.help()
    task.judge(True)
    assert helped_tasks(store) == {"a/b": {"one"}} and not store.lessons()["a/b"].passed
    store.clock = lambda: now + 2 * DAY
    task.judge(True)
    assert helped_tasks(store) == {} and store.lessons()["a/b"].passed == {"one"}
    assert store.skills()["a", "rule"][:2] == (1, 0)


def test_a_drill_met_before_is_not_rated(store):
    first, second, *_ = shipped_bank().of("kang").values()
    runs = [Run(store, shipped_bank(), Choice("kang", ["kang"]), "set", Random(1)) for _ in range(2)]
    runs[0].record(Posed(first), False)
    runs[1].record(Posed(first), True)
    look_at_drill(store, second.id)
    runs[1].record(Posed(second), True)
    assert [day[1:] for day in store.days()] == [(1, 0)] and rating_of(store, "kang").tries == 1


def exam_on(store, subject, seed):
    examiner = Examiner(store, shipped(), Random(seed))
    if lesson := shipped().lesson(subject):
        return examiner.on_lesson(lesson, True)
    return examiner.on_course(subject, True) if subject else examiner.mixed(True)


@pytest.mark.parametrize("subject", ["", "dasanjia/ranks", *shipped().courses])
def test_an_exam_resumes(store, subject):
    exam = exam_on(store, subject, 1)
    for number in range(3):
        exam.answer(exam.questions[number].question.answer if number else None)
    again = exam_on(store, subject, 2)
    assert [each.given for each in again.answers] == [each.given for each in exam.answers]
    while not again.over:
        question = exam.questions[len(again.answers)].question
        assert again.answer(question.answer).right
    assert len(again.misses) == 1 and exam_left(store, subject) is None
    assert best_mark(store, subject) == (again.mark if subject in shipped().courses else -1)


def test_exams_resume_in_another_process(store):
    for course in shipped().courses:
        exam = exam_on(store, course, 1)
        for _ in range(len(exam.questions) - 1):
            exam.answer(None)
    script = """
from random import Random
from tutor.course.library import shipped
from tutor.progress.examiner import Examiner
from tutor.progress.store import Store
for course in shipped().courses:
    assert Examiner(Store(), shipped(), Random()).on_course(course, True).answers, course
"""
    subprocess.run([sys.executable, "-c", script], check=True, env=os.environ | {"PYTHONHASHSEED": "7"})


def test_two_copies_of_an_exam_keep_the_first_answer(store):
    one, other = exam_on(store, "hearts", 1), exam_on(store, "hearts", 2)
    one.answer(None)
    assert not other.answer(other.questions[0].question.answer).right
    assert [day[1:] for day in store.days()] == [(1, 0)]
