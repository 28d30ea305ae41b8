"""Lessons and quizzes."""

from collections import Counter
from random import Random

import pytest
from headless import do, places_asked, settle

from tutor.activities import exercise, places
from tutor.activities.exercise import Exercising
from tutor.activities.intents import Choose, Digit, Do, Numeral, Play, Toggle, Type
from tutor.activities.lesson import Phase, Studying
from tutor.activities.question import Asking
from tutor.activities.quiz import QuizQuestion, Quizzing
from tutor.activities.tour import Touring
from tutor.course.library import shipped
from tutor.course.quiz import kinds_of
from tutor.progress.exam import Exam
from tutor.progress.quiz import Asked, Quiz

LESSONS = shipped().courses["dasanjia"].lessons


def right_answer(asking):
    question = asking.question
    match question.form:
        case "choice":
            return [Choose(asking.form.order.index(question.answer[0]))]
        case "seats":
            entry = [Toggle(("seat", seat)) for seat in question.answer]
        case "cards":
            entry = [Type(" ".join(map(str, question.answer)))]
        case "number":
            entry = [Numeral.MINUS if sign == "-" else Digit(int(sign)) for sign in str(question.answer[0])]
    return [*entry, Do.CONFIRM]


def asked(*names):
    kinds = {kind.name: kind for kind in kinds_of("dasanjia")}
    return [Asked("dasanjia", kinds[name].ask(Random(1))) for name in names]


@pytest.mark.parametrize("lesson", LESSONS[:6], ids=lambda lesson: lesson.id)
def test_a_finished_lesson_leads_to_the_next(context, lesson):
    studying = Studying(context, lesson)
    while studying.state is not Phase.CLOSING:
        settle(studying)
        match task := studying.current:
            case Exercising(my_turn=True):
                do(studying, Play(task.exercise.best(task.deal)))
            case Asking(closed=False):
                do(studying, *right_answer(task))
                assert task.closed
            case Touring() if task.made < len(task.tour.line) - 1:
                do(studying, Do.GO_ON)
            case _:
                index = studying.index
                studying.send(Do.ONWARD)
                assert studying.index == index + 1
    assert context.store.lessons()[lesson.id].finished
    do(studying, Do.ONWARD)
    assert places_asked(studying) == [places.Lesson(LESSONS[LESSONS.index(lesson) + 1].id)]


def test_a_later_run_continues_at_the_same_step(context):
    do(Studying(context, LESSONS[2]), Do.SKIP, Do.SKIP)
    assert Studying(context, LESSONS[2]).index == 2


def test_skipping_every_exercise_does_not_finish_a_lesson(context):
    studying = Studying(context, LESSONS[0])
    do(studying, *[Do.SKIP] * studying.steps)
    assert studying.state is Phase.CLOSING and not context.store.lessons()[LESSONS[0].id].finished
    do(studying, Do.ONWARD)
    assert studying.index == 0


def test_an_answer_that_was_shown_is_not_a_pass(context):
    studying = Studying(context, LESSONS[0])
    task = studying.current
    do(studying, Do.ONWARD, Do.SHOW_ME)
    assert task.state is exercise.Phase.SHOWN
    do(studying, Do.RETRY, Play(task.exercise.best(task.exercise.start)))
    assert task.state is exercise.Phase.PASSED
    assert not context.store.lessons()[LESSONS[0].id].passed


def test_a_quiz_gives_one_try_at_each_form_of_question(context):
    quiz = Quiz(context.store, asked("partners", "sweep", "passes-to-win", "tribute-card"))
    quizzing = Quizzing(context, quiz)
    for number in range(1, 5):
        do(quizzing, Do.ONWARD, *right_answer(quizzing.current), Do.SKIP)
        assert len(quiz.answers) == number
        do(quizzing, Do.ONWARD)
    assert quiz.mark == 100 and places_asked(quizzing) == [places.QuizResult(quiz)]


def test_an_exam_goes_straight_on_and_a_late_click_answers_nothing(context):
    exam = Exam(context.store, asked("partners", "partners"), "dasanjia", {"seed": 1, "certifies": ""})
    quizzing = Quizzing(context, exam)
    do(quizzing, Do.SKIP)
    assert quizzing.number == 2 and not quizzing.current.closed
    do(quizzing, Choose(0), Choose(1))
    assert len(exam.answers) == 2 and places_asked(quizzing) == [places.QuizResult(exam)]


def test_the_right_option_may_be_in_any_place(context):
    (question,) = asked("partners")
    orders = (QuizQuestion(context, question, print, print, seed).form.order for seed in range(400))
    counts = Counter(order.index(0) for order in orders)
    assert all(70 <= counts[place] <= 130 for place in range(4))
