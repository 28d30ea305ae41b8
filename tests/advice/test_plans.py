"""The plan for a hand, in Python and on the command line."""

import json
import pickle

import pytest
from advice_positions import twins
from coached_deals import steps

import tutor
from tutor.cli import main
from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.plan.futures import Future, Play
from tutor.games.dasanjia.plan.order import order_of
from tutor.rules.records import from_keys
from tutor.words import LANGUAGES

pytestmark = pytest.mark.usefixtures("stand_in_coach")

STRONG, WEAK = "4 3 3 LJ BJ", "4 5 6 7 9"
MIDDLING = ["5 6 8 10 Q", "5 7 8 J K", "6 7 9 10 A", "4 8 J Q 2", "9 10 J Q K"]


def position(hands, lead=0, **keys):
    return from_keys({"game": "dasanjia", "hands": hands, "lead": lead} | keys)


def test_a_plan_sorts_the_hand_and_names_the_lead_after_a_play_that_holds():
    plan = tutor.plan(position(["4 3", "", "", "9", "", "Q K A"], out=[1, 2, 4]))
    assert (plan.winners, plan.losers, plan.move, plan.then) == (("3",), ("4",), "3", "4")
    assert plan.role == "escape" and "If that holds, go out with 4." in plan.text
    assert "Big cards: 3\nSmall cards: 4" in plan.text
    assert "Big cards" not in tutor.plan(position(["4 3", "", "", "9", "", "K"], out=[1, 2, 4])).text
    assert pickle.loads(pickle.dumps(plan)) == plan


@pytest.mark.parametrize(
    ("role", "hands", "out"),
    [
        ("race", [STRONG, *MIDDLING], []),
        ("support", [WEAK, MIDDLING[0], "3 BJ", *MIDDLING[1:4]], []),
        ("hold", ["K A 2", "4 6 7", "", "", "5 9", ""], [2, 3, 5]),
        ("help", ["4 A 2", "6 7 8", "5", "", "", ""], [3, 4, 5]),
        ("sweep", ["4 3", "6 7", "", "8 9", "", "J Q"], [2, 4]),
        ("stop-sweep", ["4 5", "", "6 7", "", "8 9", "J 3"], [1, 3]),
    ],
)
def test_the_role_fits_the_hand_and_the_table(role, hands, out):
    deal = position(hands, out=out)
    assert {tutor.plan(deal, lang=lang).role for lang in LANGUAGES} == {role}


def test_the_order_is_lowest_first_unless_the_playouts_clearly_differ():
    low, high = ranks_in(hand := position(["5 9", "6", "", "", "7", ""], out=[2, 3, 5]).position.hands[0])
    high_first = Future([Play(high, hand, leads=True)], False, set(), set(), end=None)
    assert order_of(hand, 0, [high_first] * 3).leads == (low, high)
    assert order_of(hand, 0, [high_first] * 30).leads == (high, low)


def test_a_plan_to_stay_in_says_so():
    deal = position(["4 4 5 6", "", "K", "", "", "7"], out=[3, 4, 1], marks=[4, 0, 0, 0, 0, 0], moves=["5"])
    plan = tutor.plan(deal)
    assert (plan.role, plan.move) == ("stay", "pass") and "You could go out, but stay in." in plan.text


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_agrees_with_the_hints_and_accounts_for_every_card(seed):
    history = steps("dasanjia", seed)[:-1]
    for deal in (*history[:2], *history[5::25], history[-1]):
        if not deal.hands[deal.to_move]:
            continue
        plan = tutor.plan(deal, lang=LANGUAGES[seed % 2])
        held = sorted(card.rank for card in deal.hands[plan.seat])
        assert sorted(" ".join((*plan.winners, *plan.losers)).split()) == held
        assert plan.move == tutor.hint(deal).move
        if plan.then:
            after = deal.play(plan.move)
            while after.position.top:
                after = after.play("pass")
            assert (after.to_move, tutor.hint(after).move) == (plan.seat, plan.then)
        if plan.role != "settle":
            named = " ".join(filter(None, (plan.move, plan.then, *plan.order, *plan.keep))).split()
            no_cards = 2 if plan.move.startswith("lead") else plan.move.startswith(("pass", "give"))
            assert sorted(named[no_cards:]) == held


@pytest.mark.parametrize("seed", range(2))
def test_a_seat_that_is_waiting_gets_a_plan_with_no_move(seed):
    for deal in steps("dasanjia", seed)[:60:20]:
        seat = next(seat for seat in range(6) if seat != deal.to_move and deal.hands[seat])
        plan = tutor.plan(deal, seat)
        assert (plan.seat, plan.move, plan.then) == (seat, None, None) and (plan.order or plan.keep)


@pytest.mark.parametrize("seed", range(2))
def test_a_plan_does_not_turn_on_hidden_cards(seed):
    first, second = map(tutor.plan, twins("dasanjia", seed))
    assert first == second


@pytest.mark.parametrize(
    ("deal", "seat", "cause"),
    [
        (tutor.new_deal("hearts", seed=1), None, "no plan for a whole hand in Hearts"),
        (position(["4", "", "", "9", "", "K"], out=[1, 2, 4], moves=["4"]), None, "deal is over"),
        (position(["4 3", "", "", "9", "", "K"], out=[1, 2, 4]), 1, "Seat 1 has no cards left"),
        (position(["4 5 6 7 8 9 10 J Q", *["?9"] * 5]), 1, "needs all of its cards"),
        (position([STRONG, *MIDDLING]), 6, "no seat 6"),
        (position([STRONG, *MIDDLING]), "0", "seat"),
        ("4 3", None, "Deal"),
    ],
    ids=range(7),
)
def test_what_has_no_plan_gets_the_cause(deal, seat, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        tutor.plan(deal, seat)


def test_the_command_line_gives_the_same_plan(tmp_path, capsys):
    deal, file = position(["4 5 6 7 8 9 10 J Q", *["?9"] * 5]), tmp_path / "deal.toml"
    file.write_text(tutor.dumps(deal), encoding="utf-8")
    plan = tutor.plan(deal, lang="zh")
    assert main(["plan", str(file), "--lang", "zh"]) == 0
    assert capsys.readouterr().out == f"{plan}\n"
    assert main(["plan", str(file), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["move"], printed["order"]) == (plan.move, list(plan.order))
