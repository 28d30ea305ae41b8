"""What each seat knows in a trick game, and what a record may leave unknown."""

import random

import librt.random
import pytest
from trick_deals import deal, names, refusal, taken

import tutor
from tutor.rules.records import from_keys, to_keys
from tutor.rules.registry import find_game
from tutor.rules.suits import DIAMONDS, JOKER, SPADES

PICTURES, TWO_TEN = "picture-taking", "two-ten-jack"


def all_that_is_seen(dealt, seat):
    seen = []
    for view in dealt.view(seat).history():
        position = view.position
        piles = (
            position.hands,
            position.shown,
            position.barred,
            position.plays,
            position.taken,
            position.stock,
        )
        figures = (position.unseen, position.gone, position.table, position.stock_top(), position.unplayed())
        points = list(map(position.points, range(position.players)))
        seen.append((list(map(list, piles)), figures, points, view.move, view.notes, position.demand()))
    return seen


@pytest.mark.parametrize(("game", "points"), [(PICTURES, 20), (TWO_TEN, -5)])
def test_no_counter_or_view_shows_a_face_down_card(game, points):
    one, other = (
        deal(game, "Ks 4c / 5d 6d / 7d 8d / 3d 4d", f"down {card}, 5d", lead=None) for card in ("Ks", "4c")
    )
    assert all_that_is_seen(one, 2) == all_that_is_seen(other, 2)
    assert all_that_is_seen(one, 0) != all_that_is_seen(other, 0)
    assert one.play("7d").play("3d").view(1).position.points(2) == points


def test_only_its_drawer_sees_the_first_stock_card_and_nobody_sees_buried_ones():
    one, other = (
        deal(PICTURES, "Ad 4h / 5d 5h", "Ad, 5d", stock=stock, lead=None)
        for stock in ("Ks 7h 8h Qs", "Qs 7h 8h Ks")
    )
    assert all_that_is_seen(one, 1) == all_that_is_seen(other, 1)
    assert names(one, one.view(0).position.hands[0]) == "4h Ks"
    assert names(one, one.view(0).position.hands[1]) == "7h"
    assert names(one, one.view(1).position.stock_top()) == "8h"


@pytest.mark.parametrize("game", [PICTURES, TWO_TEN])
def test_a_joker_is_no_proof_of_a_void(game):
    dealt = deal(game, "Ad 4h / joker 5d / 6h 7h / 8d 9d", "Ad, joker, 6h")
    assert list(dealt.view(3).position.barred) == [0, 0, DIAMONDS, 0]


def test_a_called_joker_shows_who_lacks_it_and_nothing_about_spades():
    dealt = deal(PICTURES, "3s 4h / 5s 5d / joker 7h", "3s call, 5d")
    assert dealt.position.barred[1] == JOKER


def test_a_draw_can_refill_a_void():
    hands, moves = "Ad 4h / 5c 5h", "Ad, 5c"
    assert deal(PICTURES, hands, moves, stock="7d 8h", lead=None).position.barred[1] == 0
    seen = deal(PICTURES, hands, moves, stock="7d 8h").view(0).position
    assert (seen.barred[1], seen.names(seen.shown[1])) == (DIAMONDS, (tutor.Card("7", "d"),))


def test_an_imagined_face_down_card_is_a_trump_or_a_spade():
    view = deal(PICTURES, "Ks 4c / 5d 6d / 7d 8d", "down Ks", lead=None).view(1).position
    rng = librt.random.Random(0)
    twins = [twin for twin in (view.copy() for _ in range(20)) if twin.deal_unseen(rng)]
    assert {str(view.names(twin.plays[0])[0]) for twin in twins} == {"Ks", "4c"}


def test_a_real_table_is_entered_as_it_is_played():
    dealt = deal(PICTURES, "Ad 4h 5h 6h / ?4", "Ad, 5d, 4h", stock="? 7h ?42", lead=None)
    assert [len(hand) for hand in dealt.hands] == [3, 4]
    assert len(dealt.stock) == 42
    assert refusal(dealt, "Ks") == "tricks.follow.must"
    assert refusal(dealt, "5h") == "input.move.not-held"
    assert taken(dealt.play("Kh")) == (1, "tricks.highest")


def test_an_unknown_face_down_card_is_entered_when_it_is_shown():
    dealt = deal(PICTURES, "?4 / Ad 4h 5h 6h", "down ?, Ad", stock="?44", lead=None)
    assert (dealt.to_move, dealt.position.demand().key) == (0, "tricks.down.show")
    assert refusal(dealt, "joker") == "tricks.down.show"
    dealt = dealt.play("Ks")
    assert (dealt.to_move, dealt.position.points(1), list(dealt.position.counts)) == (1, 20, [4, 4])
    assert tutor.loads(tutor.dumps(dealt)).position.points(1) == 20


def test_a_void_that_the_unseen_cards_rule_out_is_refused():
    played = "7c 8c 9c 10c Jc Qc Kc Ac 7h 8h 9h 10h Jh Qh Kh Ah 7s 8s 9s 10s Js Qs Ks 7d"
    dealt = deal("four-jacks", "8d 9d / ?2 / ?2 / ?2", "8d", played=played)
    assert refusal(dealt, "As") == "tricks.misuse.impossible"


def test_a_record_can_say_who_has_shown_a_void():
    dealt = deal("hearts", "4d 5d / ?2 / ?2", voids=["", "♠ d", ""], played="?45")
    assert dealt.position.barred[1] == SPADES | DIAMONDS
    assert dealt.position.round == 16
    assert refusal(dealt.play("4d"), "9d") == "input.move.not-held"


@pytest.mark.parametrize(
    ("game", "hands", "keys", "cause"),
    [
        ("hearts", "4d 5d/6d/7d", {}, "tricks.record.uneven"),
        ("hearts", "//", {}, "tricks.record.no-cards"),
        ("hearts", "2c/6d/7d", {}, "input.place.removed"),
        ("hearts", "joker/6d/7d", {}, "input.place.removed"),
        ("hearts", "5d/6d/7d", {"counters": [0, 9, 9]}, "input.value.range"),
        ("hearts", "5d/6d/7d", {"taken": ["Ah", "", ""], "lead": None}, "tricks.record.needs-lead"),
        ("hearts", "5d/6d/7d", {"taken": ["5d", "", ""]}, "input.place.twice"),
        ("hearts", "5d/6d/7d", {"voids": ["d", "", ""]}, "input.voids.held"),
        ("hearts", "5d/6d/7d", {"voids": ["x", "", ""]}, "input.voids.suit"),
        ("hearts", "5d/?/?", {"voids": ["", "shdc", ""], "played": "?48"}, "input.voids.impossible"),
        ("four-jacks", "7d/8d/9d/10d/Jd/Qd/Kd", {}, "tricks.record.sits-out"),
        ("four-jacks", "6d/8d/9d/10d", {}, "input.place.removed"),
        (PICTURES, "5d/6d", {"stock": "7d"}, "tricks.record.stock"),
        (PICTURES, "3d 4d 5d 6d 7d/3h 4h 5h 6h 7h", {}, "input.place.long-hand"),
        (PICTURES, "5d/6d", {"trump": "s"}, "input.value.choice"),
        ("two-ten-jack", "2c/5d/6d/7d", {"trump": "d"}, "input.place.removed"),
    ],
)
def test_an_impossible_record_is_refused_with_its_cause(game, hands, keys, cause):
    with pytest.raises(tutor.RecordError) as caught:
        deal(game, hands, **keys)
    assert caught.value.note.key == cause
    assert all(tutor.Words(lang).say(caught.value.note) for lang in ("zh", "en"))


@pytest.mark.parametrize("game", ["four-jacks", PICTURES, "two-ten-jack", "hearts"])
@pytest.mark.parametrize("seed", range(5))
def test_any_deal_can_be_followed_from_one_hand_alone(game, seed):
    rng = random.Random(seed)
    real = tutor.new_deal(game, rng.choice(find_game(game).players), seed)
    keys = to_keys(real)
    keys["hands"][1:] = [f"?{len(hand)}" for hand in real.hands[1:]]
    if real.stock:
        keys["stock"] = " ".join(rng.choice([str(card), "?"]) for card in real.stock)
    entered = from_keys(keys)
    while real.to_move is not None:
        move = rng.choice(real.legal_moves())
        real, entered = real.play(move), entered.play(move)
        assert entered.to_move == real.to_move
    assert entered.scores == real.scores
