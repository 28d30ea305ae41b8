import random
from itertools import permutations

import pytest

import tutor
from tutor.errors import TutorError
from tutor.games.dasanjia.score_sheet import Tally
from tutor.real_table import real_game_for
from tutor.real_table.form import FormError
from tutor.real_table.score_sheet import NEW_MATCH
from tutor.rules.registry import NAMES, find_game
from tutor.words import Words


def rulings(game, answers):
    return real_game_for(game).trick_form(find_game(game), answers).rulings()


@pytest.mark.parametrize("game", [game for game in NAMES if game not in ("dasanjia", "fifty-one")])
def test_the_referee_gives_each_trick_to_the_seat_that_took_it(game):
    judged, players = 0, find_game(game).players
    for seed in range(8):
        rng = random.Random(seed)
        deal = tutor.new_deal(game, players=players[seed % len(players)], seed=seed)
        trick = []
        while deal.to_move is not None and len(deal.history()) < 60:
            before, deal = deal, deal.play(rng.choice(deal.legal_moves()))
            trick += [] if deal.move == "draw" else [(before.to_move, deal.move)]
            verdict = next(
                (n for n in deal.notes if n.key.endswith((".took", ".won")) and not n.routine), None
            )
            if verdict and verdict.key != "page-one.out.won":
                cards = " ".join(move.removeprefix("down ").removesuffix(" call") for _, move in trick)
                answers = {"trick-cards": cards, "first-down": "down" in trick[0][1]}
                first, *others = rulings(game, answers | {"called": "3s call" in [m for _, m in trick]})
                assert first.note.key == verdict.key
                assert trick[first.numbers[first.note.facts["seat"]] - 1][0] == verdict.facts["seat"]
                assert sum(each.note.routine for each in others) == len(trick)
                judged += 1
            trick = trick if deal.position.round == before.position.round else []
    assert judged > 10


def test_a_trick_of_dasanjia_goes_to_the_last_play_if_each_beats_the_one_before():
    plays = {"play0": "77", "play2": "AA", "play3": "对2"}
    verdict = rulings("dasanjia", plays)[0]
    assert verdict.numbers[verdict.note.facts["leader"]] == 4
    with pytest.raises(FormError, match=r"Player 5 — .* ranks as K"):
        rulings("dasanjia", plays | {"play4": "大王 K", "rule.wild": True})


@pytest.mark.parametrize(
    ("game", "cards", "cause"),
    [
        ("hearts", "2h 3h", "at least 3"),
        ("hearts", "2c 3c 4c", "not in the pack when 3 play"),
        ("four-jacks", "8h 9h 10h Jh Qh Kh Ah", "6 cards at most"),
        ("page-one", "8h 8h", "listed twice"),
    ],
)
def test_a_trick_that_cannot_be(game, cards, cause):
    with pytest.raises(FormError, match=cause):
        rulings(game, {"trick-cards": cards})


def test_every_finishing_order_marks_the_right_seats():
    for order in permutations(range(6), 4):
        swept = len({seat % 2 for seat in order[:3]}) == 1
        out = order[: 4 - swept]
        left = [seat for step in range(1, 6) if (seat := (order[0] - step) % 6) not in out]
        tally = Tally(out)
        marked = left if swept else left[:1]
        assert tally.marks == [int(seat in marked) for seat in range(6)]
        dealing, tribute = tally.next_deal()
        assert dealing.facts["seat"] in marked and list(tribute.facts["owers"]) == left


def test_a_fifth_mark_may_be_shouldered_and_a_new_match_undone():
    tally = Tally([0, 1, 2, 3] * 5)
    assert tally.shouldering and tally.marks == [0, 0, 0, 0, 0, 4]
    tally.enter("take")
    assert tally.marks == [0, 1, 0, 0, 0, 4] and tally.next_deal()[0].facts["seat"] == 1
    tally = tally.undone()
    tally.enter("pass")
    assert Words("en").say(tally.verdict).startswith("Seat 5 has five marks")
    with pytest.raises(TutorError, match="match is over"):
        tally.enter(0)
    tally.enter(NEW_MATCH)
    assert tally.marks == [0] * 6 and tally.undone().marks[5] == 5
