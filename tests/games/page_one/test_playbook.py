"""第一张's principles, each in a position that it decides."""

from pathlib import Path
from random import Random

import pytest

import tutor
from tutor.coach.playbook import playbook_for
from tutor.rules.deal import shuffled
from tutor.rules.position import NOBODY
from tutor.rules.registry import find_game
from tutor.words import Words

BOOK = playbook_for("page-one")
LONG = "2d 3d 8c 9h"
DREW = 'voids = ["", "h", ""]'
SEEN = 'aside = "2s 3s 4s 5s"'
CASES = [
    ("block", "4h 8h Ac", "2d", DREW, "8h", "不是红桃", "no hearts"),
    ("count", "8s Js Ac Kc", "2d", SEEN, "Js", "黑桃已经见了 6 张", "seen 6 of the spades"),
    ("count", "Ah joker", "2d", "", "Ah call", "红桃已经见了 1 张", "seen 1 of the hearts"),
    ("two", "4c Ah", LONG, "", "Ah call", "两张", "two cards"),
    ("two", "5c joker", LONG, "8c,7c", "joker call", "两张", "two cards"),
    ("three", "4c 10h As", LONG, "", "10h", "♠A", "♠"),
    ("long-suit", "4c 6s Ks Qh", LONG, "", "6s", "黑桃有 2 张", "2 spades"),
    ("long-suit", "4c 6s Qh", LONG, "", "4c", "最多只有一张", "no more than one"),
    ("overtake", "3c Jc Ac 5s", "2d 8c", "8c call,7c", "Jc", "♣8 最大", "holds the trick"),
    ("overtake", "3c joker 4h 5s", "2d 8c", "8c call,7c", "joker", "♣8 最大", "holds the trick"),
    ("race", "3c Jc Ac", LONG, "8c,7c", "Jc", "只剩 3 张", "down to 3"),
    ("low", "3c Jc Ac 5s", LONG, "8c,7c", "3c", "还有 4 张", "With 4 cards"),
    ("low", "3c 5c", LONG, "8c,7c", "3c call", "压不住 ♣8", "None of your clubs"),
    ("low", "4h 5s joker", LONG, "8c,7c", "joker", "有飞牌", "have the Joker"),
    ("low", "4h 5s", LONG, "8c,7c", "draw", "没有梅花", "no clubs"),
]


def deal_of(hand, rival, more):
    """`more` is a line of the record, or the cards that the other two have played to this trick."""
    is_trick = more and "=" not in more
    record = f'game = "page-one"\nhands = ["{hand}", "{rival}", "7c 6d 7d 7s"]\nstock = "Qd Kh"\n'
    deal = tutor.loads(record + ("lead = 1" if is_trick else f"lead = 0\n{more}"))
    for move in more.split(",") if is_trick else ():
        deal = deal.play(move)
    return deal


@pytest.mark.parametrize(("principle", "hand", "rival", "more", "move", "zh", "en"), CASES)
def test_a_principle_decides_and_says_what_calls_for_it(principle, hand, rival, more, move, zh, en):
    deal = deal_of(hand, rival, more)
    assert tutor.playbook("page-one").choose(deal) == (move, principle)
    note = BOOK.situation(principle, deal.position)
    assert zh in Words("zh", 0).say(note) and en in Words("en", 0).say(note)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_course_teaches_every_principle_by_name(lang):
    pages = (Path(__file__).parents[3] / "lessons" / "page-one").glob(f"0*.{lang}.md")
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert [each.name for each in tutor.playbook("page-one", lang) if each.name not in text] == []


def test_every_principle_has_a_case():
    assert {case[0] for case in CASES} == {each.id for each in BOOK.principles}


@pytest.mark.parametrize("players", range(2, 11))
def test_a_table_of_playbooks_finishes_and_no_principle_leaves_out_the_call(players):
    rng = Random(players)
    for _ in range(3):
        position = shuffled(find_game("page-one"), players, {}, rng, []).position.copy()
        while position.turn != NOBODY:
            assert position.round < 300
            moves = [choice.move for choice in BOOK.choices(position)]
            assert not any(map(position.forgets_call, moves))
            position.play(moves[0])
