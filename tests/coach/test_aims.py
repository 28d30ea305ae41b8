"""The coach plays for what the book calls winning, and never advises a foul."""

import random

import pytest
from coached_deals import layouts

import tutor
from tutor.coach.advice import why_not
from tutor.coach.bots import LEVELS, bot_move
from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate
from tutor.errors import IllegalMove, RecordError
from tutor.rules.deal import Deal, shuffled
from tutor.rules.match import Match
from tutor.rules.registry import find_game
from tutor.table import layout_for
from tutor.words import Words

OTHERS = ["2c 7d 3h 4d Qc", "3c 8d 5h 6d Kc"]
CALL_FROM_49 = {"call_from": 49}


def fifty_one(hand, table, others=OTHERS, **keys):
    keys = {"stock": "Ac Ad Ah Kd Kh Qd Qh Jd Jh Jc", "lead": 0} | keys
    return Deal.start({"game": "fifty-one", "hands": [hand, *others], "table": table, **keys})


@pytest.mark.parametrize(
    "keys", [{}, {"circuit": 1}, {"circuit": 30}, {"swept": True}, {"rules": CALL_FROM_49}]
)
@pytest.mark.parametrize(
    ("hand", "table"),
    [
        ("8s 10s Js Qs As", "Ks 4h 2d 5c 9h"),
        ("9s 10s Js Qs As", "joker 4h 2d 5c 9h"),
        ("9c 10s Js Qs joker", "Ks 4h 2d 5c 9h"),
    ],
)
def test_a_51_is_never_declined(hand, table, keys):
    deal = fifty_one(hand, table, **keys)
    view = deal.view(0)
    found = [evaluate(view, seconds=0), evaluate(view, samples=4)]
    for move in [*(each.best for each in found), *(bot_move(view, level) for level in LEVELS[:-1])]:
        assert deal.play_code(move).scores[0] == 51
    for each in found:
        assert all(deal.play_code(option.move).to_move is None for option in each.ranking if option.equal)


def test_the_joker_is_not_left_for_a_low_card():
    deal = fifty_one("9c 6s 9s Js Ks", "5s joker 2d 5c 9h")
    assert evaluate(deal.view(0), seconds=0).best == deal.read_move("swap 9c joker")


def test_a_deal_is_worth_its_win_and_not_its_points():
    others = ["2c 7d 3h 4d Qc", "6c 7c 8c 9c 10c"]
    for hand, values in (("6s 7s 8s 9s Js", [1, 0, 1]), ("6s 7s 8s 9s As", [1, 0, 0])):
        end = fifty_one(hand, "5s 4h 2d 5c 9h", others).play("call").play("pass").play("pass").position
        assert [coach_for("fifty-one").judge(end).value(end, seat) for seat in range(3)] == values


def ending(first, second):
    return (
        fifty_one(first, "2h 4h 2d 5d 9h", [second, "3d 8d 5h 6d 7h"], stock="")
        .play("call")
        .play("pass")
        .play("pass")
        .position
    )


def test_a_match_goes_to_most_deals_and_then_to_points():
    game = find_game("fifty-one")
    narrow, rout = ending("2s 3s 4s 5s 7s", "2c 3c 4c 5c 6c"), ending("2s 3s 4s 5s 7s", "9c Jc Qc Kc Ac")
    tie = ending("2s 3s 4s 5s 6s", "2c 3c 4c 5c 6c")
    for ends, case, winners in (
        ([narrow] * 3 + [rout] * 2, "over", (0,)),
        ([narrow, narrow, rout, rout, tie], "on-points", (1,)),
        ([tie] * 5, "shared", (0, 1)),
    ):
        verdict = game.verdict({}, ends)
        assert (verdict.key, verdict.facts["winners"]) == (f"fifty-one.match.{case}", winners)
    totals = game.totals(3, [narrow] * 3 + [rout] * 2)
    assert [layout_for("fifty-one").tally(total, None) for total in totals] == [
        "★3 (63)",
        "★2 (160)",
        "★0 (0)",
    ]


def test_call_from_bars_a_low_call_and_is_kept_in_records():
    low = fifty_one("8s 10s Js Qs Ks", "2s 4h 2d 5c 9h", rules=CALL_FROM_49)
    assert "call" not in low.codes
    with pytest.raises(IllegalMove, match="49 or more, and this hand is worth 48"):
        low.play("call")
    called = fifty_one("9s 10s Js Qs Ks", "2s 4h 2d 5c 9h", rules=CALL_FROM_49).play("call")
    assert tutor.loads(tutor.dumps(called)).rules == CALL_FROM_49
    with pytest.raises(RecordError, match="49 or more"):
        fifty_one("8s 10s Js Qs Ks", "2s 4h 2d 5c 9h", rules=CALL_FROM_49, caller=0, lead=1)


def test_a_caller_is_believed_to_hold_what_the_call_took():
    called = fifty_one("9s 10s Js Qs Ks", "2s 4h 2d 5c 9h", rules=CALL_FROM_49).play("call")
    assert {layout.value(0) for layout in layouts(called.view(1)).sample(20)} <= {49, 50}


@pytest.mark.parametrize("players", range(3, 8))
def test_deals_end_when_a_call_takes_49(players):
    for seed in range(4):
        end = Match.start("fifty-one", seed, players, CALL_FROM_49).deal.position.copy()
        coach_for("fifty-one").plain().finish(end)
        assert not end.moves() and end.best_value() >= 49


def test_leaving_out_the_call_is_a_foul_at_any_effort():
    game, coach, met = find_game("page-one"), coach_for("page-one"), 0
    for seed in range(6):
        deal = shuffled(game, 3, {}, random.Random(seed), [])
        while deal.to_move is not None:
            view = deal.view(deal.to_move)
            if fouls := [move for move in view.position.moves() if view.position.forgets_call(move)]:
                met += 1
                assert not {bot_move(view, level, seed) for level in LEVELS[:-1]} & {*fouls}
                for found in (evaluate(view, seconds=0), evaluate(view, samples=24)):
                    assert {option.move for option in found.ranking[-len(fouls) :]} == {*fouls}
                    assert {found.grade(move) for move in fouls} == {"big-mistake"}
                    assert Words("en").say(why_not(view, found, fouls[0])[0]).startswith("A foul")
            deal = deal.play_code(coach.plain().move(deal.position))
    assert met >= 6


def test_a_stock_that_a_position_leaves_out_is_not_shown_as_empty():
    for stock, shown in (("", False), ("Ac Ad", True)):
        view = fifty_one("9c 6s 9s Js Ks", "5s 4h 2d 5c 9h", stock=stock).view(0)
        assert bool(layout_for("fifty-one").scene(view, Words("en"), None).captions) == shown
        view = Deal.start({"game": "page-one", "hands": ["2s 3s", "4s 5s"], "stock": stock}).view(0)
        assert bool(layout_for("page-one").scene(view, Words("en"), None).piles) == shown
