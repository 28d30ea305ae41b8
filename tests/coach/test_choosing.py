"""Of moves that are about equal, the hint is the natural, cheap one."""

from random import Random

import pytest
from coached_deals import decisions

from tutor.coach.choosing import chosen, contested, natural_order
from tutor.coach.game_coach import coach_for
from tutor.coach.results import Candidate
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


def test_a_cheaper_form_comes_first_unless_the_policy_is_well_against_it():
    deal = from_keys(
        {"game": "dasanjia", "hands": ["9 K 4", "", "", "5 A", "", "6"], "out": [1, 2, 4], "lead": 0}
    )
    four, nine, king = (deal.codes[move] for move in ("4", "9", "K"))
    for odds, first in ((0.3, nine), (0.001, king)):
        leanings = {four: 0.0, nine: odds, king: 1 - odds}
        assert natural_order(deal.position, coach_for("dasanjia"), leanings)[0] == first


def test_the_natural_move_gives_way_only_to_one_that_is_clearly_better():
    assert chosen({1: 0.50, 2: 0.55, 3: 0.40}, margin=0.07) == 1
    assert chosen({1: 0.50, 2: 0.58, 3: 0.62}, margin=0.07) == 2


def test_more_work_goes_only_to_the_moves_between_which_the_choice_lies():
    def candidate(move, mean):
        rng, found = Random(move), Candidate(move)
        for _ in range(50):
            noise = rng.gauss()
            found.add([mean + noise, 0.0, 0.0], 0)
            found.add([mean - noise, 0.0, 0.0], 0)
        return found

    natural, rival, hopeless = candidate(1, 0.0), candidate(2, 0.1), candidate(3, -2.0)
    assert contested([natural, rival, hopeless], margin=0.07) == [natural, rival]
    assert contested([natural, hopeless], margin=0.07) == []


@pytest.mark.parametrize("game", NAMES)
def test_the_natural_move_is_advised_wherever_it_does_as_well(game):
    for deal in decisions(game, 0, 2):
        view = deal.view(deal.to_move)
        natural, found = evaluate(view, seconds=0).best, evaluate(view, samples=48)
        most = max(option.value for option in found.ranking if not option.lapse)
        assert (found.best == natural) == (found.option(natural).value >= most - coach_for(game).slight)
