"""The plain players of the trick games: sensible, honest in their reasons, and better than chance."""

import random
import statistics

import pytest
from trick_deals import deal

import tutor
from tutor.coach import plain
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, NOBODY
from tutor.rules.registry import find_game, module_for

GAMES = pytest.mark.parametrize("game", ["four-jacks", "picture-taking", "two-ten-jack", "hearts"])
MOVES = zeros(MOST_MOVES)
SAYS_IT_TAKES = {
    "sure",
    "sure-points",
    "sure-draw",
    "call-joker",
    "call-trumps",
    "stuck",
    "free-trick",
    "lead-stuck",
}
SAYS_IT_CANNOT = {"throw-heart", "throw-high", "give-jack", "lead-void", "lead-short", "pass", "down"}


def choice(game, position):
    return module_for(game, "bot").choose(position, MOVES, position.legal(MOVES))


@pytest.mark.parametrize(
    ("game", "hands", "moves", "keys", "move", "reason"),
    [
        ("hearts", "9h 2d 3d / 4h 8h Kh / 5d 6d 7d", "9h", {}, "8h", "duck"),
        ("hearts", "9c 2d 3d / 4h Kh As / 5d 6d 7d", "9c", {}, "Kh", "throw-heart"),
        ("hearts", "9c 2d / 4c 3d / 5c Ac", "9c, 4c", {}, "Ac", "free-trick"),
        ("four-jacks", "8d 7h / Jd Ad / 9d 8h / 10d 9h", "8d", {}, "Jd", "give-jack"),
        ("picture-taking", "Kd 4h 5h / 3c As 6h", "Kd", {}, "3c", "sure-points"),
        ("picture-taking", "Ad 4h / Kd 5d", "Ad", {}, "5d", "cannot-win"),
        ("picture-taking", "8d 4h / 9d 5d", "8d", {"stock": "joker 6h"}, "9d", "sure-draw"),
        ("picture-taking", "Ks 4c / 9d 5d", "", {"lead": None}, "down 4c", "down"),
        ("two-ten-jack", "Ad 4h / As 5h / 5d 6h / 6d 7h", "Ad", {}, "As", "dump"),
        ("two-ten-jack", "Js 4h / 5s 5h / 6s 6h / As joker", "Js, 5s, 6s", {}, "joker", "pass"),
        (
            "two-ten-jack",
            "Qs 4h / 5s 5h / 6s 6h / 3c 7h",
            "Qs, 5s, 6s",
            {"taken": ["", "", "", "As 2s 10s Js Ks"]},
            "3c",
            "chase",
        ),
    ],
)
def test_the_plain_player_does_what_a_person_would(game, hands, moves, keys, move, reason):
    dealt = deal(game, hands, moves, **keys)
    advice = plain.suggest(dealt.view(dealt.to_move))
    assert (dealt.game.write_move(advice.move), advice.reason.key.split(".")[1]) == (move, reason)


def takes_it(position, move, rng):
    """Whether a move takes the trick, when the rest of it is played at random."""
    after = position.copy()
    after.play(move)
    while after.round == position.round and after.turn != NOBODY:
        after.play(rng.choice(after.moves()))
    return after.taken[position.turn] != position.taken[position.turn]


@GAMES
def test_reasons_are_true_and_hidden_cards_change_no_choice(game):
    rng = random.Random(game)
    found = find_game(game)
    promises = 0
    for seed in range(24):
        rules = {name: rng.choice(values) for name, values in found.house_rules.items()}
        dealt = tutor.new_deal(game, rng.choice(found.players), seed, rules)
        while dealt.to_move is not None:
            move, reason = plain.suggest(dealt.view(dealt.to_move))
            assert choice(game, dealt.position) == move
            case = reason.key.split(".")[1]
            if case in SAYS_IT_TAKES | SAYS_IT_CANNOT or (case == "duck" and not dealt.position.trumps):
                promises += 1
                outcomes = {takes_it(dealt.position, move, rng) for _ in range(3)}
                assert outcomes == {case in SAYS_IT_TAKES}, tutor.dumps(dealt)
            dealt = dealt.play_code(move if rng.random() < 0.7 else rng.choice(dealt.position.moves()))
    assert promises > 50


@GAMES
def test_the_plain_player_beats_random_play(game):
    rng = random.Random(game)
    leads = []
    for seed in range(200):
        position = tutor.new_deal(game, 4, seed).position.copy()
        seat = seed % 4
        while position.turn != NOBODY:
            position.play(choice(game, position) if position.turn == seat else rng.choice(position.moves()))
        leads.append(position.score(seat) - sum(map(position.score, range(4))) / 4)
    assert statistics.mean(leads) > 3 * statistics.stdev(leads) / len(leads) ** 0.5
