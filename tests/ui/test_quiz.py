from random import Random

import pytest
from driving import EVERY_LOOK, SMALL, learner, new_app, snapshot
from studying import give

from tutor.activities import places
from tutor.course.prose import speak
from tutor.course.quiz import kinds_of
from tutor.progress.exam import Exam
from tutor.progress.quiz import Asked, Quiz
from tutor.progress.store import Store
from tutor.rules.registry import NAMES
from tutor.ui.screens.lesson import LessonScreen
from tutor.ui.screens.quiz import MissScreen, QuizScreen
from tutor.ui.screens.quiz_result import ResultScreen


def quiz_of(app, game, *names, exam=False):
    rng = Random(1)
    kinds = {kind.name: kind for kind in kinds_of(game)}
    questions = [Asked(game, kinds[name].ask(rng)) for name in names or kinds]
    return (
        Exam(app.store, questions, game, {"seed": 1, "certifies": ""}) if exam else Quiz(app.store, questions)
    )


async def begin(person, *arguments, **options):
    quiz = quiz_of(person.app, *arguments, **options)
    person.app.go(places.Questions(quiz))
    await person.pilot.pause()
    return quiz


@pytest.mark.parametrize("game", NAMES)
async def test_every_kind_is_wholly_in_sight_and_can_be_answered_by_keys(game):
    async with learner() as person:
        quiz = await begin(person, game)
        for _, question in quiz.questions:
            await person.pilot.pause()
            assert not person.screen.coach.overflows, question.name
            await give(person)
            assert quiz.answers[-1].question is question and quiz.answers[-1].right, question.name
            await person.press("enter")
        assert isinstance(person.screen, ResultScreen)
        assert await person.sees("100%")


async def test_a_miss_is_stored_before_it_is_corrected_and_links_to_its_lesson(monkeypatch):
    async with learner(lang="zh") as person:
        quiz = await begin(person, "dasanjia", "headwind")
        stored, display = [], person.app._display

        def read_the_disk_and_display(*frame):
            if quiz.answers:
                stored.append(Store().skills())
            display(*frame)

        monkeypatch.setattr(person.app, "_display", read_the_disk_and_display)
        await give(person, right=False)
        await person.pilot.pause()
        assert stored[0]["dasanjia", "dasanjia.wind"].recent == "0"
        _, question, given = quiz.answers[0]
        assert await person.sees(speak(question.correction(given), person.screen.panel().words))
        await person.press("x")
        assert await person.sees(speak(question.why, person.screen.panel().words))
        await person.press("v")
        assert isinstance(person.screen, LessonScreen)
        assert "dasanjia.wind" in person.screen.lesson.teaches


async def test_each_form_can_be_answered_by_mouse():
    async with learner() as person:
        quiz = await begin(person, "dasanjia", "partners", "sweep", "passes-to-win", "tribute-card")
        choice, seats, number, cards = (asked.question for asked in quiz.questions)
        await person.click(speak(choice.options[0], person.screen.panel().words))
        await person.click("Continue")
        for seat in seats.answer:
            await click_on_table(person, ("seat", seat))
        await person.click("Answer")
        await person.click("Continue")
        await person.click(f"{number.answer[0]} {number.answer[0] + 1}")
        await person.click("Answer")
        await person.click("Continue")
        card = next(card for card in cards.scenario.start.hands[0] if card.rank == cards.answer[0].rank)
        await click_on_table(person, ("hand", card))
        await person.click("Answer")
        assert [answered.right for answered in quiz.answers] == [True] * 4


async def click_on_table(person, spot):
    await person.pilot.pause()
    table = person.screen.table
    region = next(region for region, its in table.painter.spots if its == spot)
    await person.pilot.click(table, offset=(region.x + 1, region.y))
    await person.settle()


async def test_a_doubled_enter_answers_nothing():
    async with learner() as person:
        quiz = await begin(person, "dasanjia", "partners", "headwind", "cards-that-beat", exam=True)
        for answered in range(3):
            await person.press("enter")
            assert len(quiz.answers) == answered
            await give(person)
        assert quiz.mark == 100


async def test_an_exam_holds_its_feedback_to_the_end_and_a_pass_skips_the_lessons():
    async with learner("quiz:four-jacks") as person:
        await person.press("down", "enter")
        quiz = person.screen.quiz
        await give(person, right=False)
        assert not await person.sees("✗")
        await person.press("escape")
        assert await person.sees("Go on with the exam, at question 2 of 20")
        await person.press("enter")
        assert isinstance(person.screen, QuizScreen)
        quiz = person.screen.quiz
        while not quiz.over:
            await give(person)
        assert await person.sees("19 right out of 20: 95%")
        await person.press("end", "enter")
        assert isinstance(person.screen, MissScreen)
        assert await person.sees("Not quite")
        await person.press("enter")
        await person.click("Skip the lessons")
        finished = {id for id, progress in person.app.store.lessons().items() if progress.finished}
        assert finished == {lesson.id for lesson in person.app.library.courses["four-jacks"].lessons}


async def test_a_lesson_or_a_mix_can_be_chosen():
    async with learner("quiz:dasanjia") as person:
        await person.press("end", "right", "right", "home", "enter")
        assert {asked.question.rule for asked in person.screen.quiz.questions} == {"dasanjia.ranks"}
        await person.press("escape", "down", "down", "left", "left", "home", "enter")
        assert len({asked.course for asked in person.screen.quiz.questions}) > 1


@EVERY_LOOK
def test_look_of_choosing(snap_compare, lang, size):
    async def showing(person):
        assert await person.sees("80")

    assert snapshot(snap_compare, new_app("quiz:dasanjia", lang), size, showing=showing)


@EVERY_LOOK
def test_look_of_a_corrected_answer(snap_compare, lang, size):
    async def showing(person):
        await begin(person, "two-ten-jack", "same-two")
        await give(person, right=False)
        assert await person.sees("✗1")

    assert snapshot(snap_compare, new_app("", lang), size, showing=showing)


@EVERY_LOOK
def test_look_of_a_result(snap_compare, lang, size):
    async def showing(person):
        await begin(person, "fifty-one", "worth", "winner", "joker", exam=True)
        for right in (True, False, True):
            await give(person, right)
        assert await person.sees("66")

    assert snapshot(snap_compare, new_app("", lang), size, showing=showing)


def test_look_of_hands_drawn_without_a_table(snap_compare):
    async def showing(person):
        await begin(person, "fifty-one", "winner")
        assert await person.sees("Who wins the deal?")

    assert snapshot(snap_compare, new_app(), SMALL, showing=showing)
