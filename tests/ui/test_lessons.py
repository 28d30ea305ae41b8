import pytest
from driving import ROOMY, SMALL, learner

from tutor.activities.exercise import Exercising, Phase
from tutor.activities.question import Asking
from tutor.activities.tour import Touring
from tutor.course.library import shipped
from tutor.ui.screens.lesson import LessonScreen

LESSONS = [lesson for course in shipped().courses.values() for lesson in course.lessons]


async def answer(person):
    asking = person.activity
    question = asking.question
    if question.form == "choice":
        await person.type(str(asking.form.order.index(question.answer[0]) + 1))
    else:
        await person.type(("" if question.form == "seats" else " ").join(map(str, question.answer)) + "\n")
    assert asking.closed, question.name


async def solve(person):
    playing = person.activity
    while not playing.ended:
        before = playing.deal
        await person.make(playing.exercise.best(before))
        assert playing.deal is not before, (playing.exercise.name, playing.table.refusal)
    assert playing.state is Phase.PASSED


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=[lesson.id for lesson in LESSONS])
async def test_a_lesson_can_be_finished_by_keys(number):
    lesson = LESSONS[number]
    async with learner(
        f"lesson:{lesson.id}", ("zh", "en")[number % 2], (SMALL, SMALL, ROOMY)[number % 3]
    ) as person:
        screen = person.screen
        assert isinstance(screen, LessonScreen)
        for _ in range(400):
            if screen.activity.index == screen.activity.steps:
                break
            if isinstance(person.activity, Exercising):
                await solve(person)
            elif isinstance(person.activity, Asking):
                await answer(person)
            elif isinstance(person.activity, Touring):
                assert not person.activity.table.refusal
            await person.press("enter")
        assert person.app.store.lessons()[lesson.id].finished


@pytest.mark.parametrize("size", [SMALL, ROOMY])
async def test_a_first_run_has_a_card_to_play_after_one_key(size):
    async with learner(size=size, lang="zh", first_run=True) as person:
        await person.press("down", "enter")
        assert person.app.store.get("lang", None) == "en"
        assert person.activity.my_turn
        assert person.screen.table.display


async def test_enter_alone_answers_nothing():
    lesson = shipped().courses["dasanjia"].lessons[0]
    async with learner(f"lesson:{lesson.id}", size=ROOMY) as person:
        for step in range(person.screen.activity.steps):
            if person.screen.activity.task:
                await person.press("enter", "enter")
                assert person.screen.activity.index == step
            await person.press("]")
        assert person.app.store.days() == []


async def test_skipping_every_exercise_does_not_finish_a_lesson():
    lesson = shipped().courses["dasanjia"].lessons[0]
    async with learner(f"lesson:{lesson.id}") as person:
        await person.type("]" * person.screen.activity.steps)
        assert await person.sees("Exercises that you skipped")
        assert not person.app.store.lessons()[lesson.id].finished
        await person.press("enter")
        assert person.screen.activity.index == 0


async def test_mistake_hint_undo_retry_and_show_me():
    lesson = shipped().courses["dasanjia"].lessons[0]
    async with learner(f"lesson:{lesson.id}", size=ROOMY) as person:
        playing = person.activity
        exercise = playing.exercise
        for mistake in exercise.mistakes:
            await person.make(mistake.moves[0])
            assert await person.sees(mistake.answer["en"])
            await person.do("r")
        await person.press("p", "u")
        assert playing.deal is exercise.start
        await person.do("h")
        assert await person.sees(exercise.hint["en"])
        await person.press("x")
        assert await person.sees(exercise.hint["zh"])
        await person.do("s")
        assert playing.state is Phase.SHOWN
        assert await person.sees(exercise.done["zh"])
        (memory,) = person.app.store.days()
        assert (memory.asked, memory.correct) == (1, 0), "only the first try counts"


async def test_a_closed_hand_shows_the_cards_that_it_is_judged_on():
    async with learner("lesson:dasanjia/blocking", size=SMALL) as person:
        await person.press("enter")
        assert await person.sees("A×1 Q×1 J×1")


@pytest.mark.parametrize("lesson", ["cards", "tricks", "trumps"])
async def test_the_opening_course_shows_no_scores(lesson):
    async with learner(f"lesson:basics/{lesson}", size=ROOMY) as person:
        assert await person.sees("Seat 2")
        assert not [sign for sign in ("●", "♥×", "pts") if await person.sees(sign)]


async def test_a_stray_figure_does_not_stop_the_skipping_key():
    async with learner("lesson:dasanjia/first-card") as person:
        await person.press("1", "]")
        assert person.screen.activity.index == 1
