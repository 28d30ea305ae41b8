"""What counts as a drill of each theme, and the miner that finds them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tutor.course.drills.__main__ import main
from tutor.course.drills.bank import Bank
from tutor.course.drills.counting import TRICKS
from tutor.course.drills.drill import Drill, view_of
from tutor.course.drills.mining.fairness import is_believable, is_fair
from tutor.course.drills.mining.habits import HABITS
from tutor.course.drills.mining.miner import Miner
from tutor.course.drills.mining.proof import MINING, confirmed, dispute, solved
from tutor.course.drills.mining.recipe import all_recipes
from tutor.course.drills.mining.verify import disputed, flaw
from tutor.course.drills.replies import next_play
from tutor.course.drills.themes import all_themes
from tutor.games.dasanjia.drills.counting import TributeCount
from tutor.games.dasanjia.mining.positions import other_counts, other_owners
from tutor.rules.records import from_keys
from tutor.words import Words

RECIPES = all_recipes()


def keys(hands, lead=0, moves=(), **more):
    return {"game": "dasanjia", "hands": hands.split("|"), "lead": lead, "moves": list(moves), **more}


def case_of(theme, record, *answers):
    """Which case it is, were these the answers; None if that would be no drill of the theme."""
    deal = from_keys(record)
    codes = [deal.codes[move] for move in answers]
    fitting = [case for case in RECIPES[theme].cases(deal.view(0)) if case.fits(codes)]
    return ("opposite" if fitting[0].opposite else "tactic") if fitting else None


FOLLOWING = keys("6 Q 2|9|7 8 10|4 J K|5 A A|8 10 K", 4, ["5", "pass"])
LEADING = keys("4 9 K|8|7 7 10|5 J Q|6 A A|5 10 3")
HUNGRY = keys("7 K K|4 4 9|6|8 J Q|9 A A|5 10 3", 5, ["5"])
TO_A_PARTNER = {
    "game": "dasanjia",
    "hands": ["4 4 Q 3", "7", "8", "9", "10 BJ", "A"],
    "previous": [0, 2, 1, 3],
}
SHIELDING = keys("9 9||6 7|4 K|5 8|", out=[1, 5], marks=[0, 0, 0, 0, 4, 0])


def paid(hand):
    """Seat 5 pays the learner the Big Joker, and Seat 3 pays a 2 to Seat 2."""
    return {"game": "dasanjia", "hands": f"{hand}|7|8|9 2|10|A BJ".split("|"), "previous": [0, 2, 1, 4]}


@pytest.mark.parametrize(
    ("theme", "record", "answers", "case"),
    [
        ("dian", FOLLOWING, ["6"], "tactic"),
        ("dian", FOLLOWING, ["Q"], "opposite"),
        ("dian", FOLLOWING, ["pass"], "opposite"),
        ("dian", FOLLOWING, ["6", "pass"], None),
        ("dian", LEADING, ["4"], None),
        ("kang", FOLLOWING, ["Q"], "tactic"),
        ("kang", FOLLOWING, ["6"], "opposite"),
        ("kang", FOLLOWING, ["6", "Q"], None),
        ("kang", LEADING, ["9"], "tactic"),
        ("kang", LEADING, ["4"], "opposite"),
        ("kang", keys("4 9 K|6 8 8 J J|7 7 10|5 J Q|6 A A|5 10 3"), ["9"], None),
        ("guo", HUNGRY, ["pass"], "tactic"),
        ("guo", HUNGRY, ["7"], "opposite"),
        ("guo", LEADING, ["4"], None),
        ("feed", keys("4 9 9|5 8|7|5 J Q|6 A A|5 10 3"), ["4"], "tactic"),
        ("feed", keys("4 9 9|5 8|7|5 J Q|6 A A|5 10 3"), ["9 9"], "opposite"),
        ("escape", keys("4 BJ||7 8|5 J|6 A|5 10"), ["BJ"], "tactic"),
        ("escape", keys("4 BJ|7 8||5 J|6 A|5 10"), ["BJ"], None),
        ("ting", SHIELDING, ["9"], "tactic"),
        ("ting", SHIELDING, ["9 9"], "opposite"),
        ("ting", SHIELDING | {"marks": [0] * 6}, ["9"], None),
        ("give", paid("4 4 6 Q 3"), ["give 6"], "tactic"),
        ("give", paid("4 4 6 Q 3"), ["give 6", "give 4"], "tactic"),
        ("give", paid("4 4 6 Q 3"), ["give 6", "give 3"], None),
        ("give", paid("4 4 6 Q 3"), ["give 4"], None),
        ("give", paid("4 4 6 Q 3"), ["give Q"], None),
        ("give", paid("4 4 Q 3"), ["give 4"], "opposite"),
        ("give", paid("4 4 Q 3"), ["give 4", "give 3"], None),
        ("give", paid("4 6 6 Q"), ["give 4"], None),
        ("give", paid("4 4 3"), ["give 4"], None),
        ("give", TO_A_PARTNER, ["give Q"], "tactic"),
        ("give", TO_A_PARTNER, ["give 4"], None),
        ("give", LEADING, ["4"], None),
    ],
)
def test_a_theme_takes_its_tactic_and_the_opposite_and_nothing_else(theme, record, answers, case):
    assert case_of(theme, record, *answers) == case


@pytest.mark.parametrize("theme", ["dian", "kang", "guo", "feed", "escape", "ting"])
def test_a_last_card_is_no_drill(theme):
    record = keys("6||7|4 J K|8 A|5 10", 5, ["5"], marks=[0, 0, 0, 0, 4, 0])
    assert RECIPES[theme].cases(from_keys(record).view(0)) == []


def test_a_gift_is_asked_with_all_of_the_tribute_told():
    theme, words = all_themes()["give"], Words("en", 0)

    def told(record):
        drill = Drill("give-0", "give", theme.rule, record, (), {}, 0)
        return words.paragraph([theme.goal(drill), *theme.background(drill.deal().view(0))])

    assert "An opponent, Seat 5, has paid you the Big Joker" in told(paid("4 4 Q 3"))
    assert "Seat 3's 2, goes to Second: Seat 2" in told(paid("4 4 Q 3"))
    assert "Your partner, Seat 4," in told(TO_A_PARTNER) and "Seat 5 holds no joker" in told(TO_A_PARTNER)


def test_a_slip_that_nothing_tempts_one_from_is_no_drill():
    def fair(record):
        deal = from_keys(record)
        view = deal.view(0)
        return is_fair(view, RECIPES["dian"].cases(view)[0], [deal.codes["6 6"]])

    hands = "4 6 6 A|4 8 9 10 J Q|7 8 9 10 J|9 J Q K 2|{} 7 K A A|{} 8 10 K 3"
    assert fair(keys(hands.format("5 5", ""), 4, ["5 5", "pass"]))
    assert not fair(keys(hands.format("", "5 5"), 5, ["5 5"]))


def test_a_trick_in_which_someone_turned_down_going_out_is_no_drill():
    hands = "4 6 9|7|A|Q 3|4 5 6 6 A|{}"
    assert not is_believable(from_keys(keys(hands.format("8"), 4, ["4", "pass"])))
    assert is_believable(from_keys(keys(hands.format("4"), 4, ["4", "pass"])))


def test_a_twin_changes_one_cue():
    before = from_keys(FOLLOWING).position
    (longer,) = (from_keys(twin).position for twin in other_counts(FOLLOWING, Random(1)))
    assert list(longer.counts) == [3, 4, 3, 3, 2, 3] and longer.owner == before.owner == 4
    twins = [from_keys(twin).position for twin in other_owners(FOLLOWING)]
    assert {twin.owner for twin in twins} == {3, 5}
    for twin in twins:
        assert twin.turn == 0 and twin.top_rank == before.top_rank
        assert list(map(twin.names, twin.hands)) == list(map(before.names, before.hands))


def test_a_closed_proof_goes_by_the_view_and_an_open_one_by_the_cards():
    # The jack stops four of the five cards that Seat 1 may hold. It does not stop the one that he has.
    deal = from_keys(keys("4 5 7 J|K|5 5 9 9|||", out=[4, 3, 5]))
    view, theme = deal.view(0), RECIPES["kang"]
    assert confirmed(view, [deal.codes["J"]], MINING, theme, seed=1)
    assert not confirmed(view, [deal.codes["7"]], MINING, theme, seed=1)
    assert len(solved(view_of(deal, open=True)).answers) == 4


def test_an_exact_answer_that_only_the_open_cards_justify_is_disputed():
    deal = from_keys(keys("4 3|8 8|4 3|6 3|4 10 3|", out=[5]))
    answers = solved(view_of(deal, open=True)).answers
    assert answers == [deal.codes["4"]]
    assert dispute(deal, True, answers) == "the hint advises a wrong move"


def test_the_habits_are_what_they_say():
    deal = from_keys(keys("4 4 9 K|8|7 7 10|5 J Q|6 A A|5 10 3"))
    moves = {name: deal.game.write_move(habit(deal.position)) for name, habit in HABITS.items()}
    assert moves == {"low": "4 4", "second lowest": "9", "high": "K", "pass": "4 4"}
    assert deal.game.write_move(HABITS["pass"](from_keys(FOLLOWING).position)) == "pass"


def test_mining_is_seeded_and_resumes_where_it_stopped(tmp_path, monkeypatch):
    def mine(folder, wanted):
        monkeypatch.setattr(RECIPES["escape"], "wanted", {"open": (0, wanted)})
        Miner(Bank(tmp_path / folder), RECIPES["escape"], seed=3).run(seconds=60)
        return list(Bank(tmp_path / folder).of("escape").values())

    whole = mine("whole", 3)
    assert mine("parts", 1) == whole[:1]
    assert mine("parts", 3) == whole and len(whole) == 3
    assert main(["verify", "escape", "--bank", str(tmp_path / "whole")]) == 0

    path = tmp_path / "whole" / "escape.jsonl"
    path.write_text(path.read_text(encoding="utf-8").replace(whole[0].id, "escape-0"), encoding="utf-8")
    assert main(["verify", "escape", "--bank", str(path.parent)]) == 1
    assert main(["verify", "escape", "--bank", str(path.parent), "--renew"]) == 0
    assert list(Bank(path.parent).of("escape").values()) == whole[1:]


@pytest.fixture
def spoilt(tmp_path):
    """A bank of a closed drill whose answer is its worst move, and a sound open one."""
    closed, open = Bank(Path(__file__).parents[2] / "ui" / "samples").of("kang").values()
    Bank(tmp_path).add("kang", [replace(closed, answers=("4",)), open])
    return closed, open


def test_a_check_resumes_from_its_log_and_still_reports_what_it_found(spoilt, tmp_path, monkeypatch, capsys):
    command = ["agree", "kang", "--bank", str(tmp_path), "--log", str(tmp_path / "log")]
    examined = []

    def stopping(drill):
        examined.append(drill.id)
        if len(examined) == 2:
            raise KeyboardInterrupt
        return disputed(drill)

    monkeypatch.setattr("tutor.course.drills.mining.audit.AT_A_TIME", 1)
    monkeypatch.setattr("tutor.course.drills.__main__.disputed", stopping)
    with pytest.raises(KeyboardInterrupt):
        main(command)
    capsys.readouterr()
    closed, open = spoilt
    assert main(command) == 1 and examined == [closed.id, open.id, open.id]
    assert f"{closed.id}: the hint advises a wrong move" in capsys.readouterr().out
    assert main([*command, "--renew"]) == 0 and list(Bank(tmp_path).of("kang")) == [open.id]


def test_a_renewal_mends_a_closed_drill_under_its_own_id(spoilt, tmp_path):
    assert main(["verify", "kang", "--bank", str(tmp_path), "--renew"]) == 0
    mended = Bank(tmp_path).find(spoilt[0].id)
    assert mended.answers == ("J",) and flaw(mended, RECIPES["kang"]) is None


@pytest.mark.parametrize("tricks", TRICKS)
def test_what_is_counted_is_what_the_other_hands_hold(tricks):
    count = TributeCount(seed=tricks, tricks=tricks)
    deal = count.start()
    while not count.is_watched(deal):
        deal = next_play(deal)
    others = [card.rank for hand in deal.hands[1:] for card in hand]
    for tally in count.tallies(deal.view(0)):
        assert tally.out == others.count(tally.card.rank) == tally.total - tally.held - len(tally.played_by)
