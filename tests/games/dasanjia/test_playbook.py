"""打三家's principles: for each, a position that it decides, and a near twin that another does."""

from typing import NamedTuple

import pytest

import tutor
from tutor.rules.records import from_keys

BOOK = tutor.playbook("dasanjia")
# With these about, no ace is a big card, and no pair below the 3s is safe.
OTHERS = {1: "4 8 J A 2", 2: "5 9 Q K 3", 3: "6 10 Q A 2", 4: "7 10 J K 3", 5: "5 8 K A LJ"}
BRINK = [1, 0, 0, 0, 4, 0]
WINNER = [0, 1, 3, 4]  # of the deal before, so that Seats 2 and 5 pay tribute


def table(mine, on="", by=5, holds=None, out=(), **keys):
    """Seat 0 is to lead, or to follow the cards `on` the table, on which those between have passed."""
    hands = {0: mine} | OTHERS | (holds or {}) | dict.fromkeys(out, "")
    if on:
        hands[by] += f" {on}"
        keys |= {"lead": by, "moves": [on, *["pass" for seat in range(by + 1, 6) if hands[seat]]]}
    elif "previous" not in keys:
        keys["lead"] = 0
    if out:
        keys["out"] = out
    return from_keys({"game": "dasanjia", "hands": list(hands.values()), **keys})


class Case(NamedTuple):
    move: str
    position: dict
    change: dict  # what makes the twin
    instead: tuple[str, str]  # the twin's principle and move


def at(mine, **keys):
    return {"mine": mine, **keys}


CASES = {
    "ting": Case(
        "pass",
        at("Q", on="8", out=[1, 2, 5], by=4, marks=BRINK),
        {"marks": [1, 0, 0, 0, 3, 0]},
        ("go-out", "Q"),
    ),
    "wait": Case("pass", at("10", on="6", out=[3, 4], holds={2: "8"}), {"out": [1, 4]}, ("go-out", "10")),
    "go-out": Case("9 9", at("9 9", on="6 6"), {"mine": "4 9 9"}, ("dian", "9 9")),
    "run-out": Case("BJ", at("6 BJ"), {"mine": "6 2"}, ("shed", "6")),
    "kang": Case("2", at("4 4 6 2", on="5", holds={1: "9"}), {"mine": "4 6 2"}, ("dian", "6")),
    "dian": Case("9", at("4 7 7 9 2", on="6", by=4), {"mine": "4 7 7 9 9 2"}, ("yield", "pass")),
    "guo": Case("pass", at("4 5 6 7 Q", on="J"), {"mine": "4 5 6 6 Q"}, ("cover", "Q")),
    "race": Case("3", at("6 9 3 3", on="A"), {"mine": "4 6 9 3 3"}, ("hold", "pass")),
    "yield": Case("pass", at("4 6 Q", on="J", by=4), {"by": 3}, ("cover", "Q")),
    "cover": Case("K", at("4 6 9 K 3", on="Q"), {"mine": "4 6 9 Q 3"}, ("hold", "pass")),
    "notch": Case("2", at("6 9 2", on="A"), {"mine": "6 9 3"}, ("hold", "pass")),
    "last": Case("3", at("6 9 3", on="A", by=1), {"by": 3}, ("hold", "pass")),
    "hold": Case("pass", at("4 6 9 3", on="A", by=1), {"mine": "6 6 9 3"}, ("last", "3")),
    "triple": Case(
        "9 9 9", at("4 6 9 9 9 2", holds={3: "10 10 10 A"}), {"mine": "4 6 7 9 9 9 2"}, ("shed", "4")
    ),
    "pairs": Case("9 9", at("6 9 9"), {"mine": "6 9 9 2"}, ("shed", "6")),
    "singles": Case("Q", at("4 Q BJ"), {"mine": "4 Q 3"}, ("shed", "4")),
    "kang-lead": Case("9", at("4 9 2", holds={3: "6"}), {"mine": "4 9 Q"}, ("shed", "4")),
    "dodge": Case("9", at("4 4 9 Q", out=[2], holds={3: "6 10"}), {"out": []}, ("shed", "4 4")),
    "shed": Case("4", at("4 6 9 9 Q"), {"mine": "4 9 9"}, ("pairs", "9 9")),
    "give": Case("give 9", at("4 4 9 Q", previous=WINNER), {"previous": None}, ("shed", "4 4")),
}


def chosen(position):
    move, principle = BOOK.choose(
        table(**{key: value for key, value in position.items() if value is not None})
    )
    return principle, move


def test_every_principle_has_a_case():
    assert list(CASES) == [principle.id for principle in BOOK]


@pytest.mark.parametrize("id", CASES)
def test_a_principle_decides_where_it_should(id):
    assert chosen(CASES[id].position) == (id, CASES[id].move)


@pytest.mark.parametrize("id", CASES)
def test_a_small_change_leaves_it_to_another(id):
    case = CASES[id]
    assert chosen(case.position | case.change) == case.instead
    assert case.instead[0] != id


def test_with_no_small_single_the_lowest_card_goes_back():
    assert chosen(at("4 4 9 9 2", previous=WINNER)) == ("give", "give 4")


def test_a_declared_mark_is_taken():
    hands = ["Q K", "", "", "A", "4 9", ""]
    keys = {"hands": hands, "out": [5, 1, 2], "lead": 3, "moves": ["A"], "marks": BRINK}
    deal = from_keys({"game": "dasanjia", "rules": {"ting": "declare"}} | keys)
    assert BOOK.choose(deal) == ("take", "ting")
