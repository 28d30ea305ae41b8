"""Starting a match, a drill or a quiz, and opening a saved deal."""

import pytest
from lived_in import long_match

from tutor.activities import places
from tutor.activities.menus.history import PAGE, History, open_saved
from tutor.activities.menus.new_drill import DrillSetup
from tutor.activities.menus.new_match import MatchSetup
from tutor.activities.menus.quizzes import QuizResult, QuizSetup, skip_lessons
from tutor.activities.menus.saved_deal import SavedDeal
from tutor.coach.bots import LEVELS
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.registry import NAMES


@pytest.mark.parametrize("game", NAMES)
def test_a_match_starts_with_the_usual_table(student, game):
    play = MatchSetup(student, game).start()
    assert play.match.game.name == game
    assert play.match.deal.players == play.match.game.usual_players
    assert play.table["seating"] == "seat" and play.table["level"] in LEVELS


def test_choices_are_remembered_and_a_stale_one_is_ignored(student):
    student.store.set("table/hearts", {"level": "gone"})
    MatchSetup(student, "hearts").turn("players", 1)
    setup = MatchSetup(student, "hearts")
    assert setup.chosen()["level"] == "auto"
    assert setup.start().match.deal.players == setup.game.usual_players + 1
    assert "seating" not in setup.open_choices()


def test_two_people_are_not_asked_for_a_level(student):
    setup = MatchSetup(student, "dasanjia")
    assert "level" in setup.open_choices()
    setup.turn("seating", -1)
    assert "level" not in setup.open_choices()


def test_a_new_match_replaces_the_unfinished_one(student):
    student.store.save_match(Match.start("hearts", 7), {"level": "strong"})
    setup = MatchSetup(student, "hearts")
    assert setup.unfinished.match.seed == setup.start().replaces.seed == 7


def test_every_game_can_be_drilled_and_only_a_tried_theme_is_rated(student):
    student.store.set_rating("dasanjia.block", 1080)
    setup = DrillSetup(student)
    assert {offer.game for offer in setup.offers} == set(NAMES)
    assert [offer.theme for offer in setup.offers if setup.rating(offer.choice)] == ["kang"]
    choice = setup.offers[setup.index_of("kang")].choice
    assert setup.start(choice, "streak").run.pose().drill.theme == "kang"


def test_a_quiz_is_on_a_lesson_a_course_or_a_mix(student):
    setup = QuizSetup(student, "dasanjia/ranks")
    assert {asked.question.rule for asked in setup.start(exam=False).quiz.questions} == {"dasanjia.ranks"}
    setup.turn_course(1)
    assert setup.lesson is None and setup.subject != "dasanjia"
    assert QuizSetup(student, "no such course").is_mixed


def test_an_exam_is_taken_up_where_it_was_left_unless_restarted(student):
    setup = QuizSetup(student, "hearts")
    setup.start(exam=True).quiz.answer(None)
    assert len(setup.start(exam=True).quiz.answers) == 1
    assert setup.restart_exam().quiz.answers == []


@pytest.mark.parametrize("right", [True, False])
def test_only_a_passed_exam_excuses_lessons(student, right):
    exam = QuizSetup(student, "hearts").start(exam=True).quiz
    for asked in exam.questions:
        exam.answer(asked.question.answer if right else None)
    result = QuizResult(student, exam)
    assert result.passed == bool(result.skippable) == right
    skip_lessons(student, result.skippable)
    assert bool(student.store.lessons()) == right


def test_the_history_is_paged_and_a_deal_opens_from_the_learners_seat(student):
    deals = long_match("hearts", 1).deals
    for seed in range(PAGE + 3):
        student.store.keep_deal(Match(seed, deals), (2,))
    history = History(student.store)
    assert (len(history.deals), history.has_older, history.has_newer) == (PAGE, True, False)
    history.turn_page(1)
    assert (len(history.deals), history.has_older, history.has_newer) == (3, False, True)
    saved = SavedDeal(student, open_saved(history.deals[0]))
    assert saved.offers() == ["replay", "review", "again", "save"]
    assert saved.start("review").seats == (2,)


def test_a_deal_with_unseen_hands_can_be_followed_but_not_played_again(student):
    deal = Deal.start({"game": "dasanjia", "hands": ["?9", "4 5 6 7 8 9 10 J Q", *["?9"] * 4], "lead": 0})
    saved = SavedDeal(student, places.SavedDeal(deal))
    assert saved.seat == 1
    assert saved.offers() == ["replay", "follow", "save"]
