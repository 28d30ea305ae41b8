import subprocess
import sys

import pytest

import tutor

RECORD = """game = "dasanjia"
hands = ["4 7 7 K", "6", "9 9 A", "5 10 2", "J Q", "8 8 BJ"]
lead = 0
moves = ["7 7", "pass", "9 9"]

[rules]
inherit = "partner"
"""


def test_a_record_round_trips():
    deal = tutor.loads(RECORD)
    again = tutor.loads(tutor.dumps(deal))
    assert (again.hands, again.to_move, again.rules) == (deal.hands, 3, deal.rules)
    assert [str(card) for card in deal.hands[0]] == ["4", "K"]
    assert tutor.explain(deal) == ["Seat 2 beat 7 7 with 9 9."]


def test_playing_leaves_the_old_deal_as_it_was():
    deal = tutor.loads(RECORD)
    assert deal.play("pass").to_move == 4
    assert (deal.to_move, deal.legal_moves()) == (3, ["pass"])


def test_a_seed_fixes_the_cards():
    assert tutor.new_deal("hearts", players=4, seed=1).hands == tutor.new_deal("hearts", seed=1).hands
    assert tutor.new_deal("hearts", seed=1).hands != tutor.new_deal("hearts", seed=2).hands


def test_importing_the_package_leaves_textual_alone():
    code = "import sys, tutor; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + RECORD,
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("4 7 7 K", "４７７ｋ"),
        RECORD.replace("dasanjia", "Dasanjia"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(saved):
    assert tutor.dumps(tutor.loads(saved)) == tutor.dumps(tutor.loads(RECORD))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"dasanjia"', "“dasanjia”", "Line 1 has Chinese or curly quotation marks"),
        ('"dasanjia"', '"dasanjai"', 'Did you mean "dasanjia"?'),
        ("lead =", "laed =", 'Did you mean "lead"?'),
        ("inherit", "inherits", 'Did you mean "inherit"?'),
        ('"partner"', '"friend"', '"next" and "partner"'),
        ("lead = 0", "lead = 6", "must be from 0 to 5"),
        ("lead = 0", "lead = true", "must be a whole number"),
        ('"6",', '"7 7 7",', "only 4 cards of rank 7"),
        ('"6",', '"BJ",', "Big Joker is listed twice"),
        ('"6",', '"joker",', "two jokers"),
        ('"6",', "", "needs 6 hands, not 5"),
        ('"6",', '"6x",', 'In "hands": "6x" is not a card'),
        ('"6",', '"?3",', "The counts do not add up"),
        ('"9 9"]', '"A"]', 'Move 3, "A", cannot be played. It takes 2 cards to beat 7 7'),
        ("lead = 0", "lead = 0\nout = [1]", '"out" must list exactly'),
        ("lead = 0", "lead = 0\nprevious = [0, 1, 2, 3]", "not both"),
        ("lead = 0", "previous = [0, 2, 4, 1]", "just three if"),
        ("lead = 0", "lead = 0\nmarks = [5, 0, 0, 0, 0, 0]", "must be from 0 to 4"),
        ("lead = 0", "lead = " + "[" * 5000, "nested too deeply"),
        ("lead = 0", "a" + ".a" * 5000 + " = 1", "nested too deeply"),
        ("lead = 0", "lead = 0x" + "f" * 5000, "over 100 digits"),
        ('"6",', '"6"，', 'Line 2 has a full-width "，"'),
        ("lead = 0", "lead =\u30000", "Line 3 has a full-width or no-break space"),
        ("lead = 0", "#" * 1_100_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_refused_with_its_cause(old, new, message):
    with pytest.raises(tutor.RecordError) as caught:
        tutor.loads(RECORD.replace(old, new))
    assert message in str(caught.value)


def test_unseen_hands_can_be_played_from():
    text = 'game = "dasanjia"\nhands = ["4 7", "?3", "?2", "?2", "?2", "?2"]\nplayed = "BJ ?40"\nlead = 0'
    deal = tutor.loads(text).play("4").play("K")
    assert [str(card) for card in deal.hands[1]] == ["?", "?"]
    assert tutor.loads(tutor.dumps(deal)).hands == deal.hands
    with pytest.raises(tutor.IllegalMove, match="does not hold Big Joker"):
        deal.play("BJ")


def test_no_score_is_told_when_the_record_has_forgotten_who_took_what():
    deal = tutor.loads('game = "four-jacks"\nhands = ["7h", "?", "?", "?"]\nplayed = "?28"\nlead = 0')
    for move in ("7h", "8h", "9h", "10h"):
        deal = deal.play(move)
    told = tutor.explain(deal)
    assert told[-1].startswith("The score cannot be known")
    assert not any("jack" in sentence for sentence in told)
