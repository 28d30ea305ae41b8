"""Of moves that are about equal, the hint is the natural, cheap one."""

import pytest
from coached_deals import decisions

from tutor.coach.choosing import THRIFT
from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate
from tutor.rules.records import from_keys, replay
from tutor.rules.registry import NAMES

FIFTY_ONE = {"hands": ["2d 5d 9s Ks As", "?5", "?5"], "table": "Qs 3s 4h 7c 8c", "stock": "?33"}


@pytest.mark.parametrize(
    ("game", "keys", "moves", "pairs"),
    [
        ("fifty-one", FIFTY_ONE, [], {("swap 2d Qs", "swap 5d Qs"), ("swap 2d Qs", "swap 2d 3s")}),
        ("picture-taking", {"hands": ["As 4c", "2s 9s"], "trump": "h"}, ["As"], {("2s", "9s")}),
        (
            "two-ten-jack",
            {"hands": ["Ad 4c", "3d 9d", "4d 5c", "5d 6c"], "trump": "h"},
            ["Ad"],
            {("3d", "9d")},
        ),
        ("hearts", {"hands": ["Ad 4c", "3d 9d", "4d 5c", "5d 6c"]}, ["Ad"], {("9d", "3d")}),
        ("four-jacks", {"hands": ["7d 8c", "8d Kd", "9d 9c", "Qd Kc"]}, ["7d"], {("8d", "Kd")}),
        ("page-one", {"hands": ["Ad 4c 5c", "3d 9d 6c"], "stock": "2c"}, ["Ad"], {("3d", "9d")}),
        ("dasanjia", {"hands": ["9 K 4", "", "", "5 A", "", "6"], "out": [1, 2, 4]}, [], {("9", "K")}),
    ],
)
def test_each_game_knows_the_cheaper_of_two_like_moves(game, keys, moves, pairs):
    deal = replay(from_keys({"game": game, "lead": 0, **keys}), moves)
    for cheap, dear in ((deal.read_move(one), deal.read_move(other)) for one, other in pairs):
        assert coach_for(game).cheaper(deal.position, cheap, dear)
        assert not coach_for(game).cheaper(deal.position, dear, cheap)


def test_a_card_that_changes_who_wins_the_trick_is_not_merely_dearer():
    deal = replay(from_keys({"game": "hearts", "lead": 0, "hands": ["8d 4c", "3d 9d", "4d 5c"]}), ["8d"])
    moves = deal.position.moves()
    assert not any(coach_for("hearts").cheaper(deal.position, one, other) for one in moves for other in moves)
    deal = from_keys(
        {"game": "dasanjia", "hands": ["9 K", "", "", "Q", "", "6"], "out": [1, 2, 4], "lead": 0}
    )
    assert not coach_for("dasanjia").cheaper(deal.position, deal.codes["9"], deal.codes["K"])


@pytest.mark.parametrize("seed", range(3))
def test_noise_does_not_pick_the_card_to_give_up_in_51(seed):
    deal = from_keys({"game": "fifty-one", "lead": 0, **FIFTY_ONE})
    low, high = deal.read_move("swap 2d Qs"), deal.read_move("swap 5d Qs")
    assert evaluate(deal.view(0), samples=24, seed=seed, only=[low, high]).best == low


@pytest.mark.parametrize("game", [name for name in NAMES if name != "fifty-one"])
def test_no_hint_has_a_cheaper_form_that_does_as_well(game):
    coach = coach_for(game)
    for seed in range(3):
        for deal in decisions(game, seed, 2):
            moves, position = deal.position.moves(), deal.view(deal.to_move).position
            if any(coach.cheaper(position, one, other) for one in moves for other in moves):
                found = evaluate(deal.view(deal.to_move), samples=24)
                twins = [each for each in found.ranking if coach.cheaper(position, each.move, found.best)]
                assert all(each.loss > THRIFT * coach.slight or not each.equal for each in twins)
