from random import Random

import pytest

import tutor
from tutor.games.dasanjia.coach.reading import Reading
from tutor.games.dasanjia.coach.tactics import tactic, tactics
from tutor.games.dasanjia.rules.sets import rank_of
from tutor.rules.records import from_keys

LONG = "5 8 10 Q A"


def named(hands, move, *, lead=0, moves=(), **keys):
    deal = from_keys({"game": "dasanjia", "hands": hands, "lead": lead, "moves": list(moves), **keys})
    return tactic(deal.view(deal.to_move), deal.read_move(move))


@pytest.mark.parametrize(
    ("move", "name"), [("6", "dian"), ("K", "kang"), ("pass", "guo"), ("9", "kang"), ("BJ", "kang")]
)
def test_following_before_an_opponent_with_one_card(move, name):
    hands = ["6 9 9 K BJ", "7", "5 J", LONG, "8 2", "4 Q A"]
    assert named(hands, move, lead=5, moves=["4"]) == name


@pytest.mark.parametrize(("move", "name"), [("4", "shed"), ("9", "kang-lead"), ("J J", "outsize")])
def test_leading_before_an_opponent_with_one_card(move, name):
    assert named(["4 9 J J", "7", "5 J K", LONG, "8 2 3", "4 Q A"], move) == name


def test_a_higher_card_blocks_nobody_when_a_partner_is_next():
    assert named(["6 K", "", "7 9", "", "8 2", "4 Q A"], "K", lead=5, moves=["4"], out=[3, 1]) == "beat"


def test_skipping_a_pair_is_a_slip_and_not_a_block():
    hands = ["6 6 9", "7", "5 J", LONG, "8 2", "4 Q A"]
    assert named(hands, "9", lead=5, moves=["4"]) == "dian"
    assert named(hands, "6", lead=5, moves=["4"]) == "split"


def test_a_pass_makes_room_only_for_a_partner_who_has_yet_to_play():
    hands = ["9 K", "4 7", "5 J", LONG, "8 2", "6 Q A"]
    assert named(hands, "pass", lead=1, moves=["4", *["pass"] * 4]) == "hold"
    assert named(hands, "pass", lead=2, moves=["5", *["pass"] * 3]) == "yield"


def test_a_pass_keeps_a_pair():
    assert named(["9 9", "4 7", "5 J", LONG, "8 2", "6 Q A"], "pass", lead=5, moves=["6"]) == "keep"


def test_feeding_takes_the_size_of_the_partners_hand():
    hands = ["4 6 6 K", "7 9 3", "J J", LONG, "8 2 2", "4 Q A"]
    assert named(hands, "6 6") == "feed"
    assert named(hands, "4") == "shed"


@pytest.mark.parametrize(
    ("marks", "move", "name"), [(4, "pass", "ting"), (0, "pass", "guo"), (4, "K", "escape")]
)
def test_headwind_stays_in_for_the_partner_on_his_right(marks, move, name):
    hands = ["K", "", "5 J", LONG, "8 2", "6 Q A"]
    assert named(hands, move, lead=5, moves=["6"], marks=[0, 0, 0, 0, marks, 0]) == name


def test_nobody_shoulders_for_a_partner_who_will_be_tailwind():
    hands = ["K", "5 J", "7 9", "", "8 2", "6 Q A"]
    assert named(hands, "pass", lead=5, moves=["6"], marks=[0, 0, 0, 0, 4, 0]) != "ting"


@pytest.mark.parametrize("wild", [False, True])
def test_every_move_has_a_name_and_no_real_answer_is_ruled_out(wild):
    rng = Random(1)
    for seed in range(6):
        deal = tutor.new_deal("dasanjia", seed=seed, rules={"wild": wild})
        while deal.to_move is not None:
            view = deal.view(deal.to_move)
            assert all(tactics(view, move) for move in view.position.moves())
            top, owner = deal.position.top, deal.position.owner
            if top and deal.before.to_move == owner and deal.position.counts[owner]:
                expected = Reading(deal.before.view(owner)).answers(deal.to_move, top)
                assert {rank_of(move) for move in deal.position.moves() if move} <= set(expected)
            deal = deal.play(rng.choice(deal.legal_moves()))
