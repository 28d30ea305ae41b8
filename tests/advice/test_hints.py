import json
from dataclasses import replace

import pytest

import tutor
from tutor.advice import reviews
from tutor.advice.hints import in_words, movers_view
from tutor.cli import main
from tutor.coach.search import evaluate
from tutor.core.cards import RANKS
from tutor.errors import TutorError
from tutor.rules.records import from_keys
from tutor.rules.registry import NAMES
from tutor.words import Words

BLOCK = """
game = "dasanjia"
hands = ["4 3", "", "", "9", "", "K"]
out = [1, 2, 4]
lead = 0
"""
GONE = [rank + suit for rank in RANKS for suit in "cdhs" if suit != "h" or rank in "34567"]
REAL_TABLE = f"""
game = "hearts"
hands = ["2h Kh", "?2", "?2", "?2"]
played = "{" ".join(GONE)}"
lead = 3
moves = ["9h"]
"""


pytestmark = pytest.mark.usefixtures("stand_in_coach")


def run(tmp_path, capsys, record, *arguments):
    file = tmp_path / "deal.toml"
    file.write_text(record, encoding="utf-8")
    status = main([arguments[0], str(file), "--lang", "en", *arguments[1:]])
    return status, *capsys.readouterr()


def test_a_hint_names_the_move_its_reason_and_every_alternative():
    hint = tutor.hint(tutor.loads(BLOCK), samples=40)
    assert hint.move == "3"
    assert "No opponent can beat 3, and with the lead you go out on 4." in hint.text
    assert [(each.move, each.grade, each.chance) for each in hint.ranking] == [
        ("3", "best", 1),
        ("4", "big-mistake", 0),
    ]
    assert "对方谁也管不上" in tutor.hint(tutor.loads(BLOCK), samples=40, lang="zh").text


@pytest.mark.parametrize("name", NAMES)
def test_without_a_search_there_is_a_reason_and_no_figure(name):
    deal = tutor.new_deal(name, seed=3)
    hint = tutor.hint(deal, seconds=0)
    assert sorted(each.move for each in hint.ranking) == sorted(deal.legal_moves())
    assert "%" not in str(hint)
    assert {each.chance for each in hint.ranking} == {None}
    assert hint.text.count(".") >= 2


def test_equal_moves_are_said_to_be_equal():
    deal = from_keys({"game": "four-jacks", "hands": ["9c Kc", "7c 8c", "7d 8d", "7h 8h"], "lead": 0})
    assert "hardly matters" in tutor.hint(deal, samples=40).text


def test_shouldering_is_shown_by_the_chance_of_the_match():
    record = BLOCK + 'moves = ["4", "9"]\nmarks = [4, 3, 1, 3, 0, 3]\nrules = { ting = "declare" }'
    hint = tutor.hint(tutor.loads(record), samples=40)
    assert (hint.move, hint.tactic, hint.table[0]) == ("take", "ting", "Chance of winning the match:")


def test_a_record_with_unseen_hands(tmp_path, capsys):
    status, out, _ = run(tmp_path, capsys, REAL_TABLE, "hint", "--json", "--samples", "100")
    assert (status, len(json.loads(out)["ranking"])) == (0, 2)
    status, out, _ = run(
        tmp_path, capsys, REAL_TABLE.replace('"9h"]', '"9h", "2h"]'), "review", "--samples", "40"
    )
    assert status == 0
    assert "Move 2: 2♥" in out


@pytest.mark.parametrize(
    ("record", "arguments", "cause"),
    [
        (BLOCK + 'moves = ["4", "9"]', ["hint"], "This deal is over"),
        (REAL_TABLE.replace('["9h"]', "[]"), ["hint"], "It is Seat 3's turn"),
        (BLOCK, ["hint", "--seconds", "nan"], "must be numbers"),
        (BLOCK, ["hint", "--seconds", "inf"], "must be numbers"),
        (BLOCK, ["review", "--samples", "-1"], "not below 0"),
        (BLOCK, ["review", "--seat", "6"], "no seat 6"),
        (REAL_TABLE, ["review", "--seat", "1"], "Seat 1's hand"),
    ],
    ids=range(7),
)
def test_what_cannot_be_advised_on_gets_one_message(tmp_path, capsys, record, arguments, cause):
    status, out, err = run(tmp_path, capsys, record, *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    with pytest.raises(TutorError, match="over"):
        tutor.hint(tutor.loads(BLOCK).play("4").play("9"))


def test_a_review_blames_the_decision_and_not_the_luck(tmp_path, capsys):
    _, out, _ = run(tmp_path, capsys, BLOCK + 'moves = ["4", "9"]', "review", "--json", "--samples", "40")
    found = json.loads(out)
    assert found["cards"] > 1 > -1 > found["result"]
    assert found["cost"] == pytest.approx(found["cards"] - found["result"])
    assert (found["luck"], found["worst"]) == (pytest.approx(0, abs=1e-9), [1])
    assert found["decisions"][0]["best"] == "3"


def test_a_move_that_names_a_suit_which_means_nothing_is_graded_as_its_rank():
    deal = tutor.loads(BLOCK.replace('"4 3"', '"4h 4s 3c"')).play("4s")
    assert [choice.move for choice in reviews.choices(deal, [0])] == [deal.before.codes["4"]]


@pytest.mark.parametrize("name", NAMES)
def test_rough_chances_go_in_tens_and_state_their_margin(name):
    view = movers_view(tutor.new_deal(name, seed=3))
    hint = in_words(view, replace(evaluate(view, samples=24), rough=True), Words("en"))
    assert hint.rough and hint.table[0].endswith("give or take 20 points:")
    assert {row.split()[0] for row in hint.table[1:]} <= {f"{tens}0%" for tens in range(1, 10)}


def test_a_review_from_no_samples_still_has_figures():
    found = reviews.review(tutor.loads(BLOCK).play("4"), 0, samples=0)
    assert [decision.grade for decision in found.decisions] == ["big-mistake"]


def level_pair(chances, carried):
    view = tutor.loads(BLOCK).view(0)
    found = evaluate(view, samples=120)
    ranking = tuple(
        replace(option, equal=True, loss=0.0, chance=chance, match_chance=0.5, carried=later)
        for option, chance, later in zip(found.ranking, chances, carried, strict=True)
    )
    return in_words(view, replace(found, ranking=ranking), Words("en", 0))


def test_equal_moves_with_unlike_chances_are_explained_by_tribute_only_if_that_is_the_cause():
    traded = "(4) has the better chance of marking the other side, 60% against 30%; the other (3) makes up"
    assert traded in level_pair((0.3, 0.6), (0.6, 0.0)).text
    assert "makes up" not in level_pair((0.3, 0.6), (0.0, 0.0)).text


def test_chances_that_are_out_of_order_say_what_ranks_them():
    assert "ranked by" in level_pair((0.3, 0.6), (0.0, 0.0)).table[0]
    assert "ranked by" not in level_pair((0.6, 0.3), (0.0, 0.0)).table[0]


def test_a_move_that_a_hint_could_name_is_not_a_fault():
    found = evaluate(movers_view(tutor.loads(BLOCK)), samples=24)
    best, other = found.ranking
    trailing = replace(found, ranking=(best, replace(other, loss=0.25, error=0.1)))
    assert (trailing.grade(other.move), found.grade(other.move)) == ("unclear", "big-mistake")
