import pytest

from tutor.activities.form_filling import Keystroke, PositionFilling, TrickFilling, keystroke
from tutor.errors import TutorError
from tutor.rules.registry import NAMES


def filling_for(student, game):
    student.store.set("course", game)
    return PositionFilling(student)


def test_answers_are_kept_for_each_game(student):
    filling = filling_for(student, NAMES[0])
    filling.answer("hand", "4 7 7 K")
    filling.turn_game(1)
    assert filling.form.answers == {}
    filling.turn_game(-1)
    assert PositionFilling(student).form.answers == {"hand": "4 7 7 K"}


def test_the_forms_own_game_holds_until_another_is_taken_up(student):
    filling_for(student, NAMES[0]).turn_game(1)
    assert PositionFilling(student).game == NAMES[1]
    assert filling_for(student, "hearts").game == "hearts"


def test_the_referee_opens_on_a_game_that_has_tricks(student):
    student.store.set("course", "fifty-one")
    filling = TrickFilling(student)
    assert "fifty-one" not in filling.games
    assert filling.game == NAMES[0]


def test_clearing_keeps_the_table_and_can_be_taken_back_at_once(student):
    filling = filling_for(student, "hearts")
    filling.answer("players", 5)
    filling.answer("hand", "Ah")
    filling.clear()
    assert filling.form.answers == {"players": 5}
    filling.clear()
    assert filling.form.answers == {"players": 5, "hand": "Ah"}
    filling.clear()
    filling.answer("hand", "Kh")
    assert not filling.can_restore


def test_a_refusal_names_its_field_and_stands_until_the_form_changes(student):
    filling = filling_for(student, "dasanjia")
    filling.answer("hand", "BJ BJ")
    assert filling.submit() is None
    assert filling.refusal.field == "hand"
    filling.answer("hand", "4 7 7 K 5 6 8 9 10")
    assert filling.refusal is None
    assert filling.submit().followed.deal.position.counts[0] == 9


def test_a_typed_number_must_be_one_of_the_fields(student):
    filling = filling_for(student, "picture-taking")
    stock = filling.answer("hand", "Ah 4h 5d 6d").fields["stock"]
    with pytest.raises(TutorError):
        filling.type_number(stock, "25")
    filling.type_number(stock, " ２４")
    assert filling.form.answers["stock"] == 24


@pytest.mark.parametrize(
    ("field", "key", "meaning"),
    [
        ("hand", "k", Keystroke.BEGINS_CARDS),
        ("hand", "大", Keystroke.BEGINS_CARDS),
        ("hand", "n", None),
        ("hand", "enter", None),
        ("stock", "2", Keystroke.BEGINS_NUMBER),
        ("players", "4", Keystroke.WHOLE_NUMBER),
        ("players", "0", Keystroke.WRONG_NUMBER),
        ("players", "k", None),
    ],
)
def test_what_a_key_means_depends_on_the_field(student, field, key, meaning):
    form = filling_for(student, "picture-taking").answer("hand", "Ah 4h 5d 6d")
    assert keystroke(form.fields[field], key) is meaning
