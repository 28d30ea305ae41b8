from pathlib import Path

import pytest
from driving import EVERY_LOOK, ROOMY, SMALL, learner, new_app, snapshot
from studying import NOON, give, study

from tutor.core.paths import LESSONS
from tutor.course.library import Course, Library
from tutor.progress.profiles import FILE
from tutor.progress.store import Store
from tutor.ui.app import TutorApp
from tutor.ui.charts import Chart
from tutor.ui.screens.lesson import LessonScreen


async def after_study(person, target):
    study(person.app.store)
    person.screen.reload()
    person.screen.redraw()
    if target:
        person.app.follow(target)
    await person.pilot.pause()


async def test_today_is_what_is_due_and_then_the_next_lesson():
    async with learner() as person:
        person.app.store.finish_lesson("dasanjia/first-card")
        await after_study(person, "")
        await person.click("Today (2 due)")
        await person.press("enter")
        quiz = person.screen.quiz
        assert {asked.question.rule for asked in quiz.questions} == {"dasanjia.wind", "tricks.follow"}
        for _ in quiz.questions:
            await give(person)
            await person.press("enter")
        await person.press("enter")
        assert await person.sees("Nothing is due")
        await person.press("enter")
        assert isinstance(person.screen, LessonScreen)
        assert person.screen.lesson.id == "dasanjia/ranks"


async def test_a_drilled_tactic_is_reviewed_and_practised_by_new_drills():
    async with learner() as person:
        store = person.app.store
        store.clock = lambda: NOON
        store.record_answer("dasanjia.block", "dasanjia", "drill", "old", False)
        store.set_rating("dasanjia.block", 1080)
        store.clock = lambda: NOON + 3600
        person.screen.reload()
        person.screen.redraw()
        await person.click("Progress")
        await person.press("w")
        assert person.screen.offer.choice.name == "kang"
        await person.press("escape", "escape")
        await person.click("Today (1 due)")
        await person.press("enter")
        drill = person.activity.drill
        assert (drill.rule, person.screen.activity.posed.kind) == ("dasanjia.block", "fresh")
        await person.do("s")
        assert store.skills()["dasanjia", "dasanjia.block"].asked == 2


async def test_one_key_practises_the_weakest_and_a_click_any_skill():
    async with learner() as person:
        await after_study(person, "progress:")
        await person.press("w")
        rules = [asked.question.rule for asked in person.screen.quiz.questions]
        assert rules[:2] == ["tricks.follow", "dasanjia.wind"]
        await person.press("escape", "down", "down", "down")
        await person.click("The clean sweep")
        assert {asked.question.rule for asked in person.screen.quiz.questions} == {"dasanjia.sweep"}


def test_a_chart_draws_to_scale_and_fits_any_number_of_values():
    rows = [row.plain for row in Chart([0, 25, 50, 100], 0, 100, "%", "a", "b", 2).rows(10)]
    assert rows == ["100% │   █", "  0% │▁▄██", "      a  b"]
    assert [row.plain for row in Chart([0] * 999 + [100], 0, 100, "%", "a", "b", 2).rows(10)][
        1
    ] == "  0% │▁▁▁█"


async def test_each_learner_has_their_own_progress_and_language():
    async with learner("profiles:") as person:
        store = person.app.store
        study(store)
        await person.click("Add a learner")
        await person.type("[b]Ann\n")
        assert await person.sees("✓ [b]Ann")
        assert store.skills() == {}
        await person.click("Add a learner")
        await person.type("[B]ann\n")
        assert await person.sees("There is already a learner called [b]Ann")
        assert person.screen.box.value == "[B]ann"
        await person.press("escape", "x", "home", "enter")
        assert (person.app.words.lang, store.profile.name, len(store.skills())) == ("en", "", 9)

        await person.click("Learners")
        await person.do("down", "d", "down", "enter")
        assert store.profiles() == [store.profile]


async def test_export_then_a_confirmed_reset_then_import(tmp_path, home):
    folder = tmp_path / "my files"
    folder.mkdir()
    async with learner("profiles:") as person:
        store = person.app.store
        study(store)
        before = store.skills()
        await person.click("Export to a file")
        person.screen.box.value = "x" * 999
        await person.settle()
        await person.press("enter")
        assert await person.sees("x" * 20) and person.screen.refusal
        person.screen.box.value = f'"{folder}"'
        await person.press("enter", "enter")
        (file,) = folder.iterdir()

        await person.click("Start again")
        await person.press("enter")
        assert store.skills() == before  # the answer that is highlighted is No
        await person.press("enter", "down", "enter")
        assert store.skills() == {}

        await person.click("Import from a file")
        for mistake in ("", str(home / FILE), str(folder / "absent.json"), "x" * 999):
            person.screen.box.value = mistake
            await person.settle()
            await person.press("enter")
            assert person.screen.refusal
        person.screen.box.value = str(folder)
        await person.settle()
        await person.click(file.name)
        assert store.skills() == before


async def test_the_mouse_alone_adds_learners():
    async with learner("profiles:") as person:
        for _ in range(2):
            await person.click("Add a learner")
            await person.click("OK")
        assert [profile.name for profile in person.app.store.profiles()] == ["", "Learner 2", "Learner 3"]


async def test_the_app_names_a_damaged_file_and_goes_on(home):
    home.mkdir()
    (home / FILE).write_bytes(b"junk" * 999)
    app = TutorApp(Store(), "en", "quiz:dasanjia")
    async with app.run_test() as pilot:
        await pilot.pause()
        await pilot.press("enter", "s", "s")
        assert app.screen.quiz.answers
        assert "progress-damaged-1.sqlite" in "".join(
            notice.message for notice in app._notifications
        ).replace("\n", "")
    app.store.close()


def first_lessons():
    """A few courses cut short, so that a new lesson does not change every picture."""
    courses = [Course(name, LESSONS / name) for name in ("basics", "dasanjia", "hearts")]
    for course in courses:
        del course.lessons[7:]
    return Library(courses)


def picture(snap_compare, lang, size, target, keys, text):
    async def showing(person):
        store = person.app.store
        person.app.learner.library = first_lessons()
        store.rename_profile(store.profile, "小明")
        store.database.path = Path(FILE)  # what the screen shows must not depend on the test's folder
        await after_study(person, target)
        await person.press(*keys.split())
        assert await person.sees(text)

    return snapshot(snap_compare, new_app("", lang), size, showing=showing)


@EVERY_LOOK
@pytest.mark.parametrize(
    ("target", "keys", "text"),
    [
        pytest.param("progress:", "", "100%", id="overview"),
        pytest.param("today:", "", "•", id="today"),
        pytest.param("profiles:", "down", "progress.sqlite", id="profiles"),
    ],
)
def test_look(snap_compare, lang, size, target, keys, text):
    assert picture(snap_compare, lang, size, target, keys, text)


@pytest.mark.parametrize(("lang", "size"), [("en", SMALL), ("zh", ROOMY)], ids=["en-80", "zh-120"])
@pytest.mark.parametrize(
    ("target", "keys", "text"),
    [
        pytest.param("progress:", "down", "1100", id="ratings"),
        pytest.param("progress:", "down down down", "●●●●●", id="skills"),
        pytest.param("profiles:", "down enter backspace enter", "✗", id="name"),
        pytest.param("profiles:", "end enter", "小明", id="reset"),
    ],
)
def test_look_further_in(snap_compare, lang, size, target, keys, text):
    assert picture(snap_compare, lang, size, target, keys, text)
