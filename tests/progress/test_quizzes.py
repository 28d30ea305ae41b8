import shutil
from random import Random

import pytest
from studying import NOON, study, wrong_answer

from tutor.course.library import Course, Library, shipped
from tutor.progress.exam import best_mark, lessons_to_skip
from tutor.progress.examiner import EXAM_LENGTH, Examiner
from tutor.progress.memory import DAY
from tutor.progress.quiz import Paper
from tutor.progress.skills import Skill, due_skills, follow_renames, masteries, next_lesson, weakest
from tutor.progress.store import Store
from tutor.progress.store.lessons import LessonProgress
from tutor.rules.registry import NAMES

WIND = Skill("dasanjia", "dasanjia.wind")


@pytest.fixture
def store():
    store = Store(clock=lambda: NOON)
    yield store
    store.close()


@pytest.fixture
def examiner(store):
    return Examiner(store, shipped(), Random(1))


def rules_of(quiz):
    return [asked.question.rule for asked in quiz.questions]


def sit(quiz, misses):
    for number, (_, question) in enumerate(quiz.questions):
        quiz.answer(None if number < misses else question.answer)
    return quiz.mark


@pytest.mark.parametrize("game", [game for game in NAMES if game in shipped().courses])
def test_an_exam_asks_every_rule_that_it_can_and_no_written_question_twice(examiner, game):
    exam, pool = examiner.on_course(game, exam=True), examiner.pool(game)
    assert len(exam.questions) >= EXAM_LENGTH
    assert set(rules_of(exam)) == set(filter(pool.can_ask, pool.skills))
    written = [asked.question.name for asked in exam.questions if "/" in asked.question.name]
    assert len(written) == len(set(written))


def test_a_paper_sets_no_question_before_it_is_reached():
    coming = iter(range(100))
    paper = Paper(coming, 5)
    assert (len(paper), paper[1], paper[0], next(coming)) == (5, 1, 0, 2)
    assert list(paper) == [0, 1, 3, 4, 5]


@pytest.mark.parametrize("course", shipped().courses)
def test_every_lesson_s_quiz_has_as_many_questions_as_it_says(examiner, course):
    for lesson in shipped().courses[course].lessons:
        questions = examiner.on_lesson(lesson).questions
        assert len(list(questions)) == len(questions)


def test_only_a_pass_in_a_whole_game_s_exam_excuses_its_lessons(store, examiner):
    library = shipped()
    lessons = library.courses["page-one"].lessons
    assert sit(examiner.on_course("page-one"), 0) == sit(examiner.on_lesson(lessons[0], exam=True), 0) == 100
    assert sit(examiner.on_course("page-one", exam=True), 5) == 75
    assert lessons_to_skip(store, library, "page-one") == []
    store.finish_lesson(lessons[0].id)
    assert sit(examiner.on_course("page-one", exam=True), 4) == 80
    sit(examiner.on_course("page-one", exam=True), 20)
    assert best_mark(store, "page-one") == 80
    assert lessons_to_skip(store, library, "page-one") == lessons[1:]


def test_a_lesson_s_quiz_keeps_to_what_has_been_taught(examiner):
    first = shipped().courses["dasanjia"].lessons[0]
    for _ in range(10):
        quiz = examiner.on_lesson(first)
        assert set(rules_of(quiz)) == set(first.teaches)
        assert not {"legal-answer", "pairs-that-beat"} & {asked.question.name for asked in quiz.questions}


def test_practice_begins_with_what_is_taught_first_and_goes_on_through_the_course(examiner):
    pool = examiner.pool("dasanjia")
    taught = list(filter(pool.can_ask, pool.skills))
    quiz = examiner.on_course("dasanjia")
    assert rules_of(quiz) == taught[:10]
    sit(quiz, 0)
    again = rules_of(examiner.on_course("dasanjia"))
    assert set(again[:7]) < set(taught[:10]) and again[7:] == taught[10:13]


def test_a_mixed_quiz_keeps_to_the_skills_met_and_leans_to_the_weak(store, examiner):
    assert len({asked.course for asked in examiner.mixed().questions}) > 2
    study(store)
    quizzes = [rules_of(examiner.mixed()) for _ in range(20)]
    assert {rule for rules in quizzes for rule in rules} == {skill.rule for skill in masteries(store)}
    assert sum(WIND.rule in rules[:3] for rules in quizzes) >= 12
    assert weakest(store, masteries(store))[:2] == [Skill("hearts", "tricks.follow"), WIND]


def test_a_miss_comes_back_as_a_fresh_position_and_a_right_answer_puts_it_off(store, examiner):
    quiz = examiner.review([WIND])
    missed = quiz.questions[0].question
    quiz.answer(wrong_answer(missed))
    assert due_skills(store, shipped()) == []
    store.clock = lambda: NOON + 3600
    again = examiner.review(due_skills(store, shipped()))
    assert rules_of(again) == [WIND.rule]
    assert again.questions[0].question.scenario.start.hands != missed.scenario.start.hands
    sit(again, 0)
    assert due_skills(store, shipped()) == []
    store.clock = lambda: NOON + 3 * DAY
    assert due_skills(store, shipped()) == [WIND]


def test_progress_follows_a_renamed_lesson_and_outlives_a_removed_one(store, tmp_path):
    folder = tmp_path / "dasanjia"
    folder.mkdir()
    first, second, *_ = shipped().courses["dasanjia"].lessons
    for path in first.folder.glob(f"{first.stem}.*"):
        shutil.copy(path, folder / path.name.replace(first.stem, "01-renamed"))
    spec = folder / "01-renamed.toml"
    spec.write_text(f'was = ["{first.id.split("/")[1]}"]\n{first.source.text}', encoding="utf-8")
    for lesson in (first, second):
        store.reach_step(lesson.id, 2)
        store.pass_task(lesson.id, "task")
        store.finish_lesson(lesson.id)
    store.record_answer("gone.rule", "gone", "quiz", "gone", False)
    store.clock = lambda: NOON + DAY

    library = Library([Course("dasanjia", folder)])
    follow_renames(store, library)
    done = LessonProgress(2, frozenset({"task"}), True)
    assert store.lessons() == {"dasanjia/renamed": done, second.id: done}
    assert next_lesson(store, library, "dasanjia") is None
    assert due_skills(store, library) == []
