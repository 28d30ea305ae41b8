"""The moves that the 51 policy will not consider."""

from tutor.coach.game_coach import coach_for
from tutor.rules.deal import Deal

STOCK = "Ac Ad Kd Qd Jd Jc 2s 3s"


def considered(hand, table, next_hand="2c 7d 3h 4d Qc", shown="", **keys):
    hands = [hand, next_hand, "3c 8d 5h 6d Kc"]
    deal = Deal.start(
        {
            "game": "fifty-one",
            "hands": hands,
            "shown": ["", shown, ""],
            "table": table,
            "stock": STOCK,
            "lead": 0,
        }
        | keys
    )
    leanings = coach_for("fifty-one").leanings(deal.view(0))
    return {move for move, code in deal.codes.items() if leanings[code]}


def test_only_the_swap_that_makes_51_is_considered():
    assert considered("8s 10s Js Qs As", "Ks 4h 2d 5c 9h") == {"swap 8s Ks"}


def test_the_next_player_is_not_left_the_card_for_a_51_that_all_can_see():
    moves = considered("6s 7s 8s 9s Js", "10h 4s 2d 5c 9d", "Ah Kh Qh Jh 4d", "Ah Kh Qh Jh")
    assert moves == {"sweep", "swap 6s 10h", "swap all"}


def test_no_call_is_made_against_a_better_hand_that_all_have_seen():
    better = "Kh Qh Jh 9h 8h"
    assert "call" in considered("6s 7s 8s 9s Js", "4c 4s 2d 5c 9d", better)
    assert "call" not in considered("6s 7s 8s 9s Js", "4c 4s 2d 5c 9d", better, better)


def test_a_last_turn_takes_the_most_points():
    keys = {"next_hand": "Kh Qh Jh 9h 8h", "caller": 1}
    assert considered("6s 7s 8s 9s Js", "Ks 4s 2d 5c 9d", **keys) == {"swap 6s Ks"}
    assert considered("6s 7s 8s 9s Js", "4c 4s 2d 5c 9d", **keys) == {"pass"}
