import pytest

from tutor.activities.menus.real_table import RealTable
from tutor.activities.score_keeping import ScoreKeeping, read_names
from tutor.errors import TutorError
from tutor.real_table.score_sheet import NEW_MATCH


def enter(keeping, *entries):
    for entry in entries:
        keeping.enter(entry)


def test_every_entry_is_saved_and_can_be_undone(student):
    keeping = ScoreKeeping(student)
    keeping.rename("A B C D E F")
    enter(keeping, 0, 1, 2)
    assert keeping.deal_in_play
    enter(keeping, 3, NEW_MATCH)
    later = ScoreKeeping(student)
    assert later.names == list("ABCDEF")
    assert later.sheet.marks == [0] * 6
    later.undo()
    assert ScoreKeeping(student).sheet.marks == [0, 0, 0, 0, 0, 1]
    assert later.deal_in_play is None


def test_a_refused_entry_is_explained_until_the_next(student):
    keeping = ScoreKeeping(student)
    enter(keeping, 1, 1)
    assert keeping.refusal.key == "tally.wrong.out"
    assert keeping.sheet.entries == [1]
    enter(keeping, 2)
    assert keeping.refusal is None


def test_a_sheet_begun_in_mid_match_asks_about_a_fifth_mark(student):
    keeping = ScoreKeeping(student)
    keeping.turn_starting_marks(5, -1)
    assert keeping.sheet.prompt().key == "tally.ask.first"
    assert keeping.sheet.decisions() == []
    enter(keeping, 0, 1, 2, 3)
    take, _ = keeping.sheet.decisions()
    enter(keeping, take.entry)
    assert keeping.sheet.marks == [0, 1, 0, 0, 0, 4]


def test_names_with_spaces_are_parted_by_commas():
    assert read_names("Li Ming，老王、C; D,E,F,", 6) == ["Li Ming", "老王", "C", "D", "E", "F"]


@pytest.mark.parametrize(
    ("text", "fault"), [("A B C", "six"), ("A B C D E a", "twice"), ("A B C D E " + "长" * 9, "long")]
)
def test_bad_names_change_nothing(student, text, fault):
    keeping = ScoreKeeping(student)
    with pytest.raises(TutorError) as refusal:
        keeping.rename(text)
    assert refusal.value.note.key == f"tally.wrong.{fault}"
    assert keeping.names == []


def test_a_second_copys_sheet_is_offered_until_it_is_deleted(student):
    first = ScoreKeeping(student)
    second = ScoreKeeping(student)
    enter(first, 0)
    enter(second, 4)
    menu = RealTable(student.store)
    (other,) = menu.others
    assert ScoreKeeping(student, other.place.saved).sheet.entries == [0]
    menu.delete(other)
    assert menu.others == []
    assert ScoreKeeping(student).sheet.entries == [4]
