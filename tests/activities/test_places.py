from pathlib import Path

import pytest

from tutor.activities import places
from tutor.course.library import shipped
from tutor.course.slips import link_targets
from tutor.rules.registry import NAMES


@pytest.mark.parametrize(
    ("link", "place"),
    [
        ("lesson:dasanjia/wind", places.Lesson("dasanjia/wind")),
        ("lesson:a: b/c", places.Lesson("a: b/c")),
        ("resume:hearts", places.SavedMatch("hearts")),
        ("real:resume", places.SavedRealDeal()),
        ("quiz:hearts", places.NewQuiz("hearts")),
    ],
)
def test_a_stored_link_is_read_and_written_alike(link, place):
    assert places.parse(link) == place
    assert place.link == link


def test_places_of_different_kinds_differ():
    assert places.parse("play:hearts") == places.NewMatch("hearts") != places.SavedMatch("hearts")
    assert places.parse("real:") == places.RealTable() != places.Referee()


@pytest.mark.parametrize("link", ["", ":", "https://example.com", "dasanjia/wind"])
def test_other_text_names_no_place(link):
    assert places.parse(link) is None


def test_only_a_whole_path_opens_a_folder(tmp_path):
    assert places.parse(f"own:{tmp_path}") == places.LessonFolders(Path(tmp_path))
    assert places.parse("own:lessons") == places.LessonFolders()


def test_every_link_that_the_checker_allows_names_a_place():
    targets = link_targets(shipped())
    assert targets
    assert [target for target in targets if places.parse(target) is None] == []


def test_continue_leads_to_what_was_left_or_else_onward(student):
    first, second, *_ = lessons = student.library.courses[NAMES[0]].lessons
    assert student.next_place() == places.Lesson(first.id)
    student.remember(places.Lesson(second.id), NAMES[0])
    assert student.next_place() == places.Lesson(second.id)
    student.store.finish_lesson(second.id)
    assert student.next_place() == places.Lesson(first.id)
    for lesson in lessons:
        student.store.finish_lesson(lesson.id)
    assert student.next_place() == places.NewMatch(NAMES[0])
    student.remember(places.SavedMatch("hearts"), "hearts")
    assert student.store.get("place", "") == "resume:hearts"
    assert student.next_place() == places.SavedMatch("hearts")


def test_a_course_that_is_no_game_leaves_the_default_game(student):
    student.store.set("course", "basics")
    assert (student.last_course, student.last_game) == ("basics", NAMES[0])
    student.store.set("course", "gone")
    assert student.last_course == NAMES[0]
