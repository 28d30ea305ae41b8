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
# Seat 2 could go out, but then Seat 0 would get his fifth mark.
STAYING_IN = """
game = "dasanjia"
hands = ["4 4 5 6", "", "K", "", "", "7"]
out = [3, 4, 1]
marks = [4, 0, 0, 0, 0, 0]
lead = 0
moves = ["5"]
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


def test_a_hint_names_the_move_its_reason_and_every_alternative(stand_in_playbook):
    hint = tutor.hint(tutor.loads(BLOCK), samples=40)
    assert hint.move == "3"
    assert hint.principle == "block" and hint.idea in hint.text
    assert hint.text.startswith("Best: 3. Somebody has one card left. Remember “Top card”: ")
    assert "If you play 4, your opponent Seat 3 will nearly always go out" in hint.text
    assert [(each.move, each.grade, each.chance) for each in hint.ranking] == [
        ("3", "best", 1),
        ("4", "big-mistake", 0),
    ]
    assert "记住「出顶张」" in tutor.hint(tutor.loads(BLOCK), samples=40, lang="zh").text


@pytest.mark.parametrize("name", NAMES)
def test_without_a_search_there_is_a_reason_and_no_figure(name):
    deal = tutor.new_deal(name, seed=3)
    hint = tutor.hint(deal, seconds=0)
    assert sorted(each.move for each in hint.ranking) == sorted(deal.legal_moves())
    assert "%" not in str(hint)
    assert {each.chance for each in hint.ranking} == {None}
    assert hint.idea and hint.text.endswith(hint.idea) and not hint.table


def test_equal_moves_are_said_to_be_equal():
    deal = from_keys({"game": "four-jacks", "hands": ["9c Kc", "7c 8c", "7d 8d", "7h 8h"], "lead": 0})
    assert "hardly matters" in tutor.hint(deal, samples=40).text


def test_a_mark_is_taken_to_save_the_match():
    record = BLOCK + 'moves = ["4", "9"]\nmarks = [4, 3, 1, 3, 0, 3]\nrules = { ting = "declare" }'
    hint = tutor.hint(tutor.loads(record), samples=40)
    take, decline = hint.ranking
    assert (hint.move, hint.tactic) == ("take", "ting")
    assert take.match_chance > decline.match_chance == 0


def test_a_hint_that_overrules_the_playbook_says_so_and_has_no_principle(stand_in_playbook):
    hint = tutor.hint(tutor.loads(STAYING_IN), samples=40)
    assert (hint.move, hint.principle) == ("pass", None)
    assert "“Top card”" in hint.text and "exception" in hint.text


def test_staying_in_is_said_first():
    first_sentence = tutor.hint(tutor.loads(STAYING_IN), samples=40).text.split(". ")[0]
    assert "go out" in first_sentence and "K" in first_sentence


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
def test_the_table_shows_the_losses_that_rank_the_moves_and_says_when_they_are_rough(name):
    view = movers_view(tutor.new_deal(name, seed=3))
    found = evaluate(view, samples=24)
    title, *rows = in_words(view, found, Words("en")).table
    losses = [float(row.split()[0].lstrip("−")) for row in rows]
    assert losses[0] == 0 and losses == sorted(losses) and len(losses) == len(found.ranking)
    rough = in_words(view, replace(found, rough=True), Words("en"))
    assert rough.rough and rough.table[0].startswith("Rough") and not title.startswith("Rough")


def test_a_review_from_no_samples_still_has_figures():
    found = reviews.review(tutor.loads(BLOCK).play("4"), 0, samples=0)
    assert [decision.grade for decision in found.decisions] == ["big-mistake"]


def test_a_move_that_a_hint_could_name_is_not_a_fault():
    found = evaluate(movers_view(tutor.loads(BLOCK)), samples=24)
    best, other = found.ranking
    trailing = replace(found, ranking=(best, replace(other, loss=0.25, error=0.1)))
    assert (trailing.grade(other.move), found.grade(other.move)) == ("unclear", "big-mistake")
