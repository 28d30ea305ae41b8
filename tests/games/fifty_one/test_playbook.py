"""51's principles, each in a position that it decides."""

from pathlib import Path
from random import Random

import pytest

import tutor
from tutor.coach.playbook import playbook_for
from tutor.games.fifty_one.rules.values import PERFECT, value
from tutor.rules.deal import shuffled
from tutor.rules.position import NOBODY
from tutor.rules.registry import find_game
from tutor.words import Words

BOOK = playbook_for("fifty-one")
POOR = "2c 3d 4h 5s 6c"
SHARED = 'shown = ["", "Js Qs", ""]'
CASES = [
    ("stop", "9s 10s Js Ks As", "2c 3d 4h Qs 6c", "", "swap 9s Qs", "只差一手", "one turn from 51"),
    ("stop", "9s 10s Js Ks As", "10h Jh Qh Kh Ah", "", "swap all", "只差一手", "one turn from 51"),
    ("last-turn", "Ac 9s 10s Ks As", POOR, "caller = 2", "swap Ac 5s", "算 0 分", "counts 0"),
    ("last-turn", "8s 9s 10s Ks As", POOR, "caller = 2", "pass", "算 48 分", "counts 48"),
    ("call-high", "9s 10s Js Ks As", POOR, "", "call", "有 50 分", "have 50"),
    (
        "take-all",
        "2h 3h 4d Ks As",
        "2c 3d 9c Qc Kc",
        "",
        "swap all",
        "梅花有 3 张大牌",
        "3 high cards in clubs",
    ),
    ("collect", "2h 3h 4h Ks As", "2c 3d 8h 9s Kc", "", "swap 2h 9s", "你的黑桃", "your spades"),
    ("collect", "2h Kc 4h Ks Ac", "2c 3d 9c 10c Qc", "", "swap 2h Qc", "梅花", "clubs"),
    ("collect", "2h 3h 4h Ks As", "2c 3d 8h 9s joker", "", "swap 2h joker", "飞牌", "Joker"),
    ("call-shared", "7s 8s 9s Ks As", POOR, SHARED, "call", "♠J ♠Q", "holds spades too"),
    ("sweep", "7s 8s 9s Ks As", POOR, "", "sweep", "45 分还不算高", "45 is not high yet"),
    ("sweep", "2h 9s 10s Ks As", POOR, "", "sweep", "黑桃的大牌", "for your spades"),
    ("keep", "2h 9s 10s Ks As", POOR, "swept = true", "swap 2h 5s", "流掉以后", "After a sweep"),
    ("keep", "2h 7h 10s Ks As", "2c 3d 4h Kc 6c", "circuit = 1", "swap 2h Kc", "第一圈", "first circuit"),
]


def deal_of(hand, table, more):
    rival = "? ? ? Js Qs" if more == SHARED else "? ? ? ? ?"
    hands = f'["{hand}", "{rival}", "? ? ? ? ?"]'
    return tutor.loads(
        f'game = "fifty-one"\nhands = {hands}\ntable = "{table}"\nstock = "?33"\nlead = 0\n{more}'
    )


@pytest.mark.parametrize(("principle", "hand", "table", "more", "move", "zh", "en"), CASES)
def test_a_principle_decides_and_says_what_calls_for_it(principle, hand, table, more, move, zh, en):
    deal = deal_of(hand, table, more)
    assert tutor.playbook("fifty-one").choose(deal) == (move, principle)
    note = BOOK.situation(principle, deal.position)
    assert zh in Words("zh", 0).say(note) and en in Words("en", 0).say(note)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_course_teaches_every_principle_by_name(lang):
    pages = (Path(__file__).parents[3] / "lessons" / "fifty-one").glob(f"0*.{lang}.md")
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert [each.name for each in tutor.playbook("fifty-one", lang) if each.name not in text] == []


def test_every_principle_has_a_case():
    assert {case[0] for case in CASES} == {each.id for each in BOOK.principles}


@pytest.mark.parametrize("call_from", [0, 49])
@pytest.mark.parametrize("players", range(3, 8))
def test_a_table_of_playbooks_finishes_and_never_declines_51_or_points_on_a_last_turn(players, call_from):
    rng = Random(f"{players}/{call_from}")
    for _ in range(4):
        position = shuffled(
            find_game("fifty-one"), players, {"call_from": call_from}, rng, []
        ).position.copy()
        while position.turn != NOBODY:
            assert position.round < 200
            move = BOOK.choose(position).move
            most = max(value(position.hand_after(each)) for each in position.moves())
            if most == PERFECT or position.caller != NOBODY:
                assert value(position.hand_after(move)) == most
            position.play(move)
