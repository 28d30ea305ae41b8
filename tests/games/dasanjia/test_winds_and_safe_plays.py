"""What is said of 顶风, and which plays are called safe, is checked by asking the rules.

`TUTOR_TEST_DEALS=200` makes it a long run.
"""

import os
from collections import Counter
from functools import cache

import pytest
from advice_positions import decisions

from tutor.coach.reasons import reasons_for
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance
from tutor.games.dasanjia.rules.position import PLAYING
from tutor.rules.records import from_keys
from tutor.words import LANGUAGES, Words

DEALS = int(os.environ.get("TUTOR_TEST_DEALS", "20"))


@cache
def deals():
    found = (deal for seed in range(DEALS) for deal in decisions("dasanjia", seed))
    return [deal for deal in found if deal.position.phase == PLAYING]


def test_what_is_said_of_going_out_is_what_the_rules_do():
    checked = Counter()
    for deal in deals():
        reasons = reasons_for(deal.view(deal.to_move))
        if not (last := reasons.going_out()):
            continue
        note, after = reasons.if_out(), deal.play_code(last).position
        case = note.key.rpartition(".")[2]
        checked[case] += 1
        assert all(Words(lang).say(note) for lang in LANGUAGES)
        assert (case == "sweep") == after.is_swept()
        if case == "lead":
            passed = deal.play_code(last)
            while passed.position.top:
                passed = passed.play("pass")
            assert note.facts["who"].facts["seat"] == passed.to_move
        elif case != "sweep":
            assert note.facts["who"].facts["seat"] == after.headwind()
            assert (case == "ends") == (after.finished == 4)
    assert checked["moves"] and checked["ends"] and checked["lead"]


def test_a_partner_who_is_headwind_already_is_not_said_to_become_it():
    hands = ["", "Q Q", "4 10 10", "", "5 8 2", "9"]
    keys = {"game": "dasanjia", "hands": hands, "out": [0, 3], "lead": 2, "moves": ["10 10", "pass", "pass"]}
    note = reasons_for(from_keys(keys).view(1)).if_out()
    assert note.key.endswith("stays") and note.facts["who"].facts["seat"] == 5


def test_no_opponent_can_beat_a_safe_play():
    checked = Counter()
    for deal in deals():
        glance = DasanjiaGlance(deal.position)
        for cards in filter(glance.is_sure, glance.sets if glance.leads else ()):
            checked[deal.rules["wild"]] += 1
            after = deal.play_code(cards)
            while after.to_move is not None and after.position.top:
                assert not glance.is_opponent(after.to_move) or after.legal_moves() == ["pass"]
                after = after.play("pass")
    assert checked[False] and checked[True]


@pytest.mark.parametrize("wild", [False, True])
def test_a_pair_is_beaten_by_pairs_and_not_by_cards(wild):
    hands = ["4 5 3 3", "LJ BJ 6", "7 7", "8 8", "9 9", "J J"]
    deal = from_keys({"game": "dasanjia", "hands": hands, "lead": 0, "rules": {"wild": wild}})
    assert DasanjiaGlance(deal.position).is_sure(deal.codes["3 3"]) == (not wild)
