import random

import pytest

import tutor
from tutor.games.dasanjia.coach.solver import solve
from tutor.games.dasanjia.coach.stakes import Stakes
from tutor.rules.registry import find_game

GAME = find_game("dasanjia")


def minimax(position, stakes):
    """For seats 0, 2 and 4, with no pruning and no memory."""
    if position.turn < 0:
        return stakes.value(position, 0)
    values = [minimax(after(position, move), stakes) for move in position.moves()]
    return min(values) if position.turn % 2 else max(values)


def after(position, move):
    twin = position.copy()
    twin.play(move)
    return twin


def small_deal(seed):
    rng = random.Random(seed)
    tribute = seed % 4 == 0
    cards = rng.sample([str(card) for card in GAME.pack.cards(GAME.pack.all)[-26:]], 7 if tribute else 9)
    keys = {
        "game": "dasanjia",
        "hands": [" ".join(cards[seat::6]) for seat in range(6)],
        "marks": [rng.randrange(5) * (seed % 2) for _ in range(6)],
        "rules": {name: rng.choice(values) for name, values in GAME.house_rules.items()},
    }
    opening = {"previous": rng.choice([[0, 1, 2, 3], [0, 2, 4]])} if tribute else {"lead": rng.randrange(6)}
    return tutor.Deal.start(keys | opening)


@pytest.mark.parametrize("seed", range(24))
def test_the_solver_agrees_with_plain_minimax(seed):
    position = small_deal(seed).position
    stakes, sign = Stakes(position), -1 if position.turn % 2 else 1
    assert solve(position) == {
        move: sign * minimax(after(position, move), stakes) for move in position.moves()
    }


def test_the_solver_gives_up_when_told_to():
    position = tutor.new_deal("dasanjia", seed=1).position
    assert solve(position, steps=100) is None
    assert solve(position, stop=lambda: True) is None


def test_the_solver_refuses_unseen_hands():
    with pytest.raises(ValueError, match="every hand"):
        solve(tutor.new_deal("dasanjia", seed=1).view(0).position)
