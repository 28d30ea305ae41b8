import random

import librt.random
import pytest
from random_play import speak

import tutor
from tutor.coach.plain import suggest
from tutor.games.fifty_one import bot as fifty_one
from tutor.games.fifty_one.rules.position import CALL, SWAP, taken_by
from tutor.games.fifty_one.rules.values import count_up, value
from tutor.notation.cards import read_cards
from tutor.rules.bits import zeros
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import MOST_MOVES, NOBODY
from tutor.rules.records import from_keys

POSITION = {
    "game": "fifty-one",
    "hands": ["Ah Kh Qh 9h 8h", "As Ks Qs 7s 2c", "2d 3d 4d 5c 6c"],
    "table": "Js 10s 2h 7c 8d",
    "stock": "3c 4c 9d 10d Jh 3s 4s",
}


def deal_of(moves="", **keys):
    keys = POSITION | {"lead": 0, "moves": moves.split(", ") if moves else []} | keys
    return from_keys({key: given for key, given in keys.items() if given is not None})


def bits(text):
    return BY_SUIT.set_of(read_cards(text))


def advice(deal):
    move, reason = suggest(deal.view(deal.to_move))
    speak(reason)
    return deal.game.write_move(move), reason.key.removeprefix("plain-fifty-one.")


@pytest.mark.parametrize(
    ("hand", "worth"),
    [
        ("Ah Kh Qh Jh 10h", 51),
        ("2c 3c 4c 5c 6c", 20),
        ("As Ks Qs Js 10h", 0),
        ("joker Kd Qd Jd 10d", 51),
        ("joker Ad Kd Qd Jd", 51),
        ("joker Ad Kd Qd 9d", 51),
        ("joker 2s 3s 4s 9s", 29),
        ("joker As Ks Qs Jh", 0),
    ],
)
def test_a_hand_is_worth_the_sum_that_is_shown(hand, worth):
    facts = count_up(0, bits(hand)).facts
    assert value(bits(hand)) == facts["total"] == sum(map(int, facts.get("sum", "0").split(" + "))) == worth


def test_the_first_circuit_allows_single_swaps_alone():
    deal = deal_of(lead=None)
    for _ in range(3):
        assert len(deal.legal_moves()) == 25
        deal = deal.play(deal.legal_moves()[0])
    assert {"swap all", "sweep"} <= set(deal.legal_moves())


@pytest.mark.parametrize(
    ("moves", "scores", "key"),
    [
        ("call, pass, pass", (48, 0, 0), "suit.mixed"),
        ("call, swap 2c Js, pass", (48, 48, 0), "beaten.only-tied"),
        ("swap 8h 2h, swap 2c Js, swap 5c 8d, call, pass, pass", (0, 48, 0), "beaten.caller"),
        ("swap 8h 2h, swap 2c Js, swap 5c 8d, call, swap 7s 10s", (0, 51, 0), "stop.made"),
    ],
)
def test_the_showdown(moves, scores, key):
    deal = deal_of(moves)
    assert deal.scores == scores
    assert f"fifty-one.{key}" in [note.key for note in deal.notes]


def test_51_stops_the_deal_even_as_dealt():
    hands = ["Ah Kh Qh Jh 10h", "As Ks Qs 9s joker", "2d 3d 4d 5d 6d"]
    assert deal_of(hands=hands, stock="", lead=None).scores == (51, 51, 20)


def test_a_record_can_start_after_a_call():
    assert deal_of("pass", caller=0, lead=2).scores == (48, 0, 0)


def test_the_winner_is_right_after_undo():
    called = deal_of("swap 8h 2h, swap 2c 7c, swap 5c 8d, call")
    beaten = called.play("swap 7c Js").play("pass")
    assert beaten.scores == (0, 48, 0)
    assert beaten.before.before.play("pass").play("pass").scores == (42, 0, 0)


def test_an_empty_stock_is_remade_and_the_turn_goes_on():
    deal = deal_of("sweep", stock="3c 4c", reshuffles=["Js 2h 7c"])
    assert deal.position.table == bits("3c 4c Js 2h 7c")
    assert (deal.to_move, len(deal.legal_moves()), sorted(map(str, deal.stock))) == (0, 26, ["10s", "8d"])
    assert deal_of("sweep", stock="").position.table == bits(POSITION["table"])


def test_a_view_shows_the_cards_taken_and_no_face_down_card():
    view = deal_of("swap 8h 2h, swap 2c Js, swap all, swap 2h 2d").view(1)
    assert (view.position.hands[0], view.position.hands[2]) == (bits("2d"), bits("10s 7c 8d 8h 2c"))
    assert (view.position.value(0), view.position.seed, any(view.position.stock_cards())) == (0, 0, False)


def test_a_caller_is_imagined_with_one_suit():
    view, rng = deal_of("call").view(1), librt.random.Random(1)
    twins = [twin for twin in (view.position.copy() for _ in range(60)) if twin.deal_unseen(rng)]
    assert twins
    assert all(0 < twin.value(0) < 51 for twin in twins)


REAL = {"hands": ["Ah Kh Qh 9h 8h", "?5", "?5"], "stock": "?33"}


def test_a_real_table_is_entered_as_it_happens():
    moves = "sweep 2c 3c 4c 5c Jh, swap 8h Jh, 全换 2s 3s 4s 5s 6d, swap 9d 2s, call, pass, pass"
    deal = deal_of(moves, **REAL)
    assert deal.scores is None and deal.position.score(0) == 50
    assert "cannot be known" in tutor.explain(deal)[-1]
    assert tutor.loads(tutor.dumps(deal)).hands == deal.hands


def test_a_real_table_can_sweep_through_a_reshuffle():
    real = REAL | {"stock": "2c ?1", "aside": "?31"}
    deal = deal_of("sweep 2c 3c Js 10s 9d", **real)
    assert tutor.loads(tutor.dumps(deal)).position.table == bits("2c 3c Js 10s 9d")
    with pytest.raises(tutor.RecordError, match="must all come first"):
        deal_of("sweep 4c 3c Js 10s 9d", **real)


@pytest.mark.parametrize("text", ["换 ♥8 ♠J", "用红桃8换黑桃J", "8h for Js", "JS 8H", "swap 8h->js"])
def test_a_swap_is_read_as_people_type_it(text):
    assert deal_of().play(text).move == "swap 8h Js"


def test_the_other_moves_are_read_in_chinese():
    deal = deal_of("摊牌, 放弃, 全换")
    assert [step.move for step in deal.history()[1:]] == ["call", "pass", "swap all"]
    assert deal_of("流掉").move == "sweep"


@pytest.mark.parametrize(
    ("moves", "keys", "text", "key"),
    [
        ("", {"lead": None}, "sweep", "swap.first-sweep"),
        ("", {"lead": None}, "swap all", "swap.first-all"),
        ("", {"lead": None}, "call", "swap.first-call"),
        ("", {}, "swap 8h 3c", "swap.not-on-table"),
        ("", {}, "swap 8h", "swap.two-cards"),
        ("", {}, "pass", "turn.no-pass"),
        ("", {}, "draw", "turn.no-draw"),
        ("", {}, "stop", "stop.not-yet"),
        ("", {"lead": 1}, "call", "call.mixed"),
        ("sweep", {}, "sweep", "sweep.no-sweep"),
        ("sweep", {}, "call", "sweep.no-call"),
        ("call", {}, "sweep", "last-turn.no-sweep"),
        ("call", {}, "call", "last-turn.no-call"),
        ("", {}, "sweep 2c 3c 4c 5c 6c", "typed.known-sweep"),
        ("", REAL, "sweep", "typed.name-table"),
        ("", REAL, "sweep 2c", "typed.five"),
        ("call", REAL, "swap all", "typed.name-hand"),
    ],
)
def test_each_misuse_has_its_own_refusal(moves, keys, text, key):
    with pytest.raises(tutor.IllegalMove) as error:
        deal_of(moves, **keys).play(text)
    assert error.value.note.key == f"fifty-one.{key}"
    speak(error.value.note)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"hands": ["Ah", "As", "Ad"]}, "has five"),
        ({"table": "Js 10s"}, "five face-up"),
        ({"caller": 0}, "which other seat"),
        ({"caller": 1}, "one suit"),
    ],
)
def test_an_impossible_record_names_its_cause(keys, cause):
    with pytest.raises(tutor.RecordError, match=cause) as error:
        deal_of(**keys)
    speak(error.value.note)


def test_the_bot_takes_the_card_that_another_wants():
    hands = ["Ah Kh Qh 9h 8h", "As Ks Qs 7s 2c", "Ad Kd Qd 5c 6h"]
    deal = deal_of("sweep", lead=2, hands=hands, stock="9s 3s 3h 4h 3c", shown=["", "As Ks", ""])
    assert advice(deal) == ("swap 5c 9s", "deny")


def test_the_bot_does_not_call_into_a_better_hand_that_it_has_seen():
    hands = ["Ah Kh Qh 9h 8h", "As Ks Qs 9s Js", "2d 3d 4d 5c 6c"]
    keys = {"hands": hands, "table": "2s 3h 2h 7c 8d"}
    assert advice(deal_of(**keys))[0] == "call"
    assert advice(deal_of(**keys, shown=["", hands[1], ""])) == ("sweep", "sweep-behind")
    assert advice(deal_of(hands=hands, table="2s 7h 2h 7c 8d", shown=["", hands[1], ""])) == (
        "swap 8h 7h",
        "wait",
    )


@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.parametrize("spoiler", [False, True])
def test_bots_end_every_deal_though_the_learner_never_calls(players, spoiler):
    rng, moves = random.Random(players), zeros(MOST_MOVES)
    for seed in range(12):
        position = tutor.new_deal("fifty-one", players, seed).position.copy()
        while position.turn != NOBODY:
            assert position.round < 40
            if position.turn:
                position.play(fifty_one.choose(position, moves, position.legal(moves)))
                continue
            choices = [move for move in position.moves() if move != CALL]
            # The spoiler peeks, and takes whatever would help the next player most.
            wanted = max(
                (0x1FFF << 13 * n for n in range(4)), key=lambda s: (s & position.hands[1]).bit_count()
            )
            spoiling = [move for move in choices if spoiler and move & SWAP and taken_by(move) & wanted]
            position.play(rng.choice(spoiling or choices))
