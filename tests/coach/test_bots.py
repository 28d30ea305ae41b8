import pytest
from coached_deals import decisions

import tutor
from tutor.coach.bots import LEVELS, bot_move
from tutor.coach.search import evaluate
from tutor.rules.registry import NAMES

ABOVE_BEGINNER = LEVELS[1:]


def dasanjia(hands, *moves, **keys):
    deal = tutor.Deal.start({"game": "dasanjia", "hands": hands, "lead": 0, **keys})
    for move in moves:
        deal = deal.play(move)
    return deal


def moves_of(deal, level):
    seeds = range(6 if level == "casual" else 1)
    return {deal.game.write_move(bot_move(deal.view(deal.to_move), level, seed)) for seed in seeds}


@pytest.mark.parametrize("game", NAMES)
def test_every_level_moves_legally_and_the_same_again(game):
    for deal in decisions(game, 2, 5):
        for level in LEVELS[:-1]:
            move = bot_move(deal.view(deal.to_move), level, 1)
            assert move in deal.position.moves()
            assert move == bot_move(deal.view(deal.to_move), level, 1)


def test_the_expert_plays_the_hint(stand_in_coach):
    for deal in decisions("dasanjia", 2, 3):
        view = deal.view(deal.to_move)
        assert bot_move(view, "expert", seed=7) == evaluate(view).best


@pytest.mark.parametrize("level", ABOVE_BEGINNER)
@pytest.mark.parametrize(("partners", "own"), [("LJ", "BJ"), ("3", "BJ"), ("3", "LJ"), ("2 2", "3 3")])
def test_no_high_card_is_spent_on_a_partners_for_nothing(level, partners, own):
    hands = [
        f"4 6 8 10 Q {partners}",
        "5 7 9 J K A",
        f"4 5 7 9 J Q {own}",
        "4 6 8 10 K 2",
        "5 6 8 J A 3",
        "7 9 10 Q K A",
    ]
    assert moves_of(dasanjia(hands, partners, "pass"), level) == {"pass"}


@pytest.mark.parametrize("level", ABOVE_BEGINNER)
def test_a_headwind_takes_his_last_chance_to_go_out(level):
    deal = dasanjia(["4 5", "K", "", "", "", "6"], "4", out=[2, 4, 3])
    assert deal.position.headwind() == 1
    assert moves_of(deal, level) == {"K"}


@pytest.mark.parametrize("level", ABOVE_BEGINNER)
def test_a_joker_is_not_thrown_at_a_low_card_that_a_low_card_beats(level):
    hands = ["4 6 8 10 Q 2", "5 7 9 J K BJ", "4 5 7 9 J 3", "4 6 8 10 K 2", "5 6 8 J A 3", "7 9 10 Q K A"]
    assert "BJ" not in moves_of(dasanjia(hands, "4"), level)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="beginner, casual"):
        bot_move(tutor.new_deal("hearts", seed=1).view(0), "master")
