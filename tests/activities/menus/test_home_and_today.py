from studying import NOON, study

from tutor.activities import places
from tutor.activities.menus.home import Home, LessonState
from tutor.activities.menus.progress import Progress
from tutor.activities.menus.today import Chore, Today


def miss_an_hour_ago(store, rule, source):
    store.clock = lambda: NOON
    store.record_answer(rule, "dasanjia", source, "old", False)
    store.clock = lambda: NOON + 3600


def rules_asked(place):
    return [asked.question.rule for asked in place.quiz.questions]


def test_the_map_points_at_the_first_unfinished_lesson(student):
    student.store.finish_lesson(student.library.courses["dasanjia"].lessons[1].id)
    states = [state for _, state in Home(student).lessons()]
    assert states[:3] == [LessonState.NEXT, LessonState.FINISHED, LessonState.WAITING]


def test_the_map_follows_the_highlight_and_only_games_have_modes(student):
    home = Home(student)
    home.point_at("hearts")
    home.point_at("settings")
    assert home.modes()["play"] == places.NewMatch("hearts")
    home.point_at("basics")
    assert home.modes() == {}
    home.point_at("continue")
    assert home.course.name == student.last_course


def test_home_counts_what_today_lists_but_not_before_it_is_asked(student):
    study(student.store)
    home = Home(student)
    assert home.needs_count and home.due == 0
    home.count_due()
    today = Today(student)
    assert home.due == sum(today.due.values()) == 2
    assert today.chores == [Chore.REVIEW, Chore.LESSON, Chore.MIXED]
    assert set(rules_asked(today.start(Chore.REVIEW))) == {"dasanjia.wind", "tricks.follow"}


def test_with_nothing_due_today_offers_the_next_lesson(student):
    student.store.finish_lesson("dasanjia/first-card")
    today = Today(student)
    assert today.chores == [Chore.LESSON, Chore.MIXED]
    assert today.start(Chore.LESSON) == places.Lesson("dasanjia/ranks")


def test_a_drilled_tactic_is_reviewed_and_practised_by_new_drills(student):
    miss_an_hour_ago(student.store, "dasanjia.block", "drill")
    student.store.set_rating("dasanjia.block", 1080)
    assert Progress(student).practise_weakest() == places.Drills("kang")
    posed = Today(student).start(Chore.TACTICS).run.pose()
    assert (posed.drill.rule, posed.kind) == ("dasanjia.block", "fresh")


def test_a_skill_that_is_no_longer_taught_does_not_stay_due(student):
    miss_an_hour_ago(student.store, "dasanjia.removed", "quiz")
    assert Progress(student).practise_weakest() is None
    assert Today(student).due == {}
    assert not Home(student).needs_count
    assert student.store.skills()["dasanjia", "dasanjia.removed"].asked == 1


def test_the_weakest_skills_are_practised_first(student):
    study(student.store)
    progress = Progress(student)
    assert rules_asked(progress.practise_weakest())[:2] == ["tricks.follow", "dasanjia.wind"]
    assert set(rules_asked(progress.practise_weakest("hearts"))) == {"tricks.follow"}
    assert progress.mastery_of("dasanjia") > progress.mastery_of("page-one") == 0
